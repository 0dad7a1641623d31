// A card that stands over a board: for a pause, or for a result.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../../../game/room/match.ts";
import { playSound } from "../../core/audio/mod.ts";
import { Animal } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Icon } from "../../ui/icon.tsx";
import { announce } from "../../ui/notices.tsx";
import { useFirstFocus } from "../../ui/page.tsx";

/** `crest` is for a result that has no picture or podium of its own. */
type Props = { title: string; outcome?: Outcome; crest?: boolean; children: ComponentChildren };

const SOUNDS = { won: "win", lost: "lose", drawn: "draw" } as const;

/** A result waits a moment before it shows and takes taps, so that the last move is seen and can't press a button. */
export function Panel({ title, outcome, crest, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    announce(title);
    if (outcome) playSound(SOUNDS[outcome]);
  }, []);
  return (
    <>
      <div class={`panel ${outcome ? `result ${outcome}` : ""}`}>
        <section class="card stack" aria-label={title}>
          {outcome && crest && <Crest outcome={outcome} />}
          <h2 tabIndex={-1} ref={useFirstFocus<HTMLHeadingElement>()}>{title}</h2>
          {children}
        </section>
      </div>
      {outcome === "won" && <Confetti />}
    </>
  );
}

function Crest({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <div class="crest" aria-hidden="true">
      <Animal index={0} />
      <span class="medallion">
        <Icon name={outcome === "won" ? "trophy" : "clock"} />
      </span>
      <Animal index={outcome === "won" ? 0 : 3} />
    </div>
  );
}
