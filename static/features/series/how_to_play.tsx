// The rule, for those who wait in the lobby. Many have never played, and a round leaves no time to ask.
import type { JSX } from "preact";
import { LinkExamples } from "../../puzzles/link/link_examples.tsx";
import { plannedIn } from "../room/lobby/planning.ts";
import type { InRoom } from "../room/session/presence.ts";
import { t } from "../../core/language.ts";

export function HowToPlay({ presence }: InRoom): JSX.Element | null {
  const first = plannedIn(presence, 0);
  if (first.puzzle !== "link") return null;
  return (
    <section class="how-to-play card stack" aria-label={t.seriesHowTo}>
      <h2>{t.seriesHowTo}</h2>
      <p>{first.deck ? t.seriesHowToCards : t.seriesHowToTiles}</p>
      <LinkExamples />
    </section>
  );
}
