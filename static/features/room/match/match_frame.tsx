// What stands round the table in a match, for players and spectators alike: standings, chat and tools.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../../../game/room/match.ts";
import { type Tool, Toolbar } from "../../../board/toolbar.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { isCompact } from "../../../ui/media.ts";
import type { Phase } from "../../../ui/page.tsx";
import { Chat, ChatLog, Composer, Ticker } from "../chat.tsx";
import { ModeFeed } from "./mode_parts.tsx";
import type { Presence } from "../session/presence.ts";
import { statusOf } from "../lobby/readiness.tsx";
import { StandingsList } from "./rivals.tsx";
import { t } from "../../../core/language.ts";

/** How many players' bars fit above the board on a phone, and beside it elsewhere. */
const BARS_ABOVE = 4;
const BARS_BESIDE = 8;

type Props = {
  presence: Presence;
  match: Match;
  phase: Phase;
  bar: JSX.Element;
  tools: Tool[];
  /** Stands in the toolbar before the tools. */
  controls?: JSX.Element;
  /** Shown in place of the standings' bars where there is room. */
  rivals?: JSX.Element;
  /** Stands under the bar. */
  strip?: ComponentChildren;
  /** In place of what the room is waiting for. */
  caption?: string;
  children: ComponentChildren;
};

export function MatchFrame(
  { presence, match, phase, bar, tools, controls, rivals, strip, caption, children }: Props,
): JSX.Element {
  const compact = isCompact();
  const { kind } = presence.session;
  const hasChat = !presence.me.needs && (presence.room.settings.chat || kind.showsClosedChat);
  const [composing, setComposing] = useState(false);
  const [reading, setReading] = useState(false);
  // The lobby's chat box is taken off the page only after this has been drawn, so it can be asked for no sooner.
  useLayoutEffect(() => void (compact && presence.session.wasTyping && setComposing(true)), []);
  /** Some phones shrink the page when the keyboard comes up. The board keeps its size, so taps keep their aim. */
  const [heldHeight, setHeldHeight] = useState<number>();
  const isComposing = compact && composing && hasChat;
  const status = match.verdict ? undefined : caption ?? statusOf(presence);
  const feed = <ModeFeed presence={presence} match={match}>{status}</ModeFeed>;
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
      {strip && <div class="strip">{strip}</div>}
      {compact && <StandingsList presence={presence} match={match} most={BARS_ABOVE} />}
      <div class="table">{children}</div>
      {compact ? <Ticker presence={presence} idle={feed} spoken /> : (
        <p class="caption">
          <span>{feed}</span>
        </p>
      )}
      <Toolbar tools={compact && hasChat ? [...tools, chatTool] : tools}>{controls}</Toolbar>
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
      {reading && hasChat && (
        <Dialog title={t.messages} onClose={() => setReading(false)}>
          <ChatLog presence={presence} />
        </Dialog>
      )}
      {!compact && (
        <div class="side">
          {rivals ?? <StandingsList presence={presence} match={match} most={BARS_BESIDE} />}
          {hasChat && <Chat presence={presence} />}
        </div>
      )}
    </main>
  );
}

/** Not the text field: on a phone that would raise the keyboard over the board. */
function focusFirstPhrase(bar: HTMLElement | null): void {
  if (!bar?.contains(document.activeElement)) bar?.querySelector("button")?.focus({ preventScroll: true });
}
