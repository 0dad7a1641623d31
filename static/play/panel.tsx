// A card that stands over a board: for a pause, or for a result.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../../game/room/match.ts";
import { playSound } from "../audio/mod.ts";
import { Confetti } from "../ui/confetti.tsx";
import { announce } from "../ui/notices.tsx";
import { useFirstFocus } from "../ui/page.tsx";

type Props = { title: string; outcome?: Outcome; children: ComponentChildren };

const SOUNDS = { won: "win", lost: "lose", drawn: "draw" } as const;

/** A result waits a moment before it shows and takes taps, so that the last move is seen and can't press a button. */
export function Panel({ title, outcome, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    announce(title);
    if (outcome) playSound(SOUNDS[outcome]);
  }, []);
  return (
    <>
      <div class={`panel ${outcome ? `result ${outcome}` : ""}`}>
        <section class="card stack" aria-label={title}>
          <h2 tabIndex={-1} ref={useFirstFocus<HTMLHeadingElement>()}>{title}</h2>
          {children}
        </section>
      </div>
      {outcome === "won" && <Confetti />}
    </>
  );
}
