// What stands round the table in a match, for players and spectators alike: standings, chat and tools.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../../game/room/match.ts";
import { type Tool, Toolbar } from "../../board/toolbar.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { isCompact } from "../../ui/media.ts";
import type { Phase } from "../../ui/page.tsx";
import { Chat, ChatLog, Composer, Ticker } from "./chat.tsx";
import type { Presence } from "./presence.ts";
import { statusOf } from "./readiness.tsx";
import { StandingsList } from "./rivals.tsx";
import { t } from "./wording/mod.ts";

/** Standings shown as bars, on a phone and beside the board. */
const BARS = { compact: 4, roomy: 8 };

type Props = {
  presence: Presence;
  match: Match;
  phase: Phase;
  bar: JSX.Element;
  tools: Tool[];
  /** Shown in place of the standings' bars where there is room. */
  rivals?: JSX.Element;
  children: ComponentChildren;
};

export function MatchFrame({ presence, match, phase, bar, tools, rivals, children }: Props): JSX.Element {
  const compact = isCompact();
  const [composing, setComposing] = useState(false);
  const [reading, setReading] = useState(false);
  // The lobby's chat box is taken off the page only after this has been drawn, so it can be asked for no sooner.
  useLayoutEffect(() => void (compact && presence.session.wasTyping && setComposing(true)), []);
  /** Some phones shrink the page when the keyboard comes up. The board keeps its size, so taps keep their aim. */
  const [heldHeight, setHeldHeight] = useState<number>();
  const isComposing = compact && composing;
  const status = match.verdict ? undefined : statusOf(presence);
  const chatTool: Tool = { icon: "chat", label: t.chat, key: "c", run: () => setComposing(true) };

  function stopComposing(): void {
    (document.activeElement as HTMLElement | null)?.blur();
    setComposing(false);
    setHeldHeight(undefined);
  }

  return (
    <main
      data-phase={phase}
      class={`play match ${match.rounds[0].position.puzzle}`}
      style={{ height: heldHeight }}
      onFocusIn={({ target, currentTarget }) => {
        const raisesKeyboard = (target as Element).matches("input[type=text]") &&
          matchMedia("(pointer: coarse)").matches;
        setHeldHeight(raisesKeyboard ? currentTarget.offsetHeight : undefined);
      }}
      onFocusOut={() => setHeldHeight(undefined)}
    >
      {bar}
      {compact && <StandingsList presence={presence} match={match} most={BARS.compact} />}
      <div class="table">{children}</div>
      {compact ? <Ticker presence={presence} idle={status} spoken /> : (
        <p class="caption">
          <span>{status}</span>
        </p>
      )}
      <Toolbar tools={compact ? [...tools, chatTool] : tools} />
      {isComposing && (
        <div class="compose-bar" ref={focusFirstPhrase}>
          <Composer presence={presence} onSent={stopComposing} />
          <IconButton
            icon="clock"
            label={t.allMessages}
            onClick={() => (stopComposing(), setReading(true))}
          />
          <IconButton icon="close" label={t.close} onClick={stopComposing} />
        </div>
      )}
      {reading && (
        <Dialog title={t.messages} onClose={() => setReading(false)}>
          <ChatLog presence={presence} />
        </Dialog>
      )}
      {!compact && (
        <div class="side">
          {rivals ?? <StandingsList presence={presence} match={match} most={BARS.roomy} />}
          <Chat presence={presence} />
        </div>
      )}
    </main>
  );
}

/** Not the text field: on a phone that would raise the keyboard over the board. */
function focusFirstPhrase(bar: HTMLElement | null): void {
  if (!bar?.contains(document.activeElement)) bar?.querySelector("button")?.focus({ preventScroll: true });
}
