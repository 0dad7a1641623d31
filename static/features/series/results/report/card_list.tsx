// Each card, the most missed first: how often it was missed, and for what.
import type { JSX } from "preact";
import type { Card } from "../../../../../game/decks/deck.ts";
import type { ClassReport } from "../../../../../game/series/report.ts";
import { FaceContent } from "../../../decks/face_picture.tsx";
import { t } from "../../../../core/language.ts";

export function CardList({ report: { cards } }: { report: ClassReport }): JSX.Element {
  return (
    <ul class="report-cards" aria-label={t.reportCards}>
      {cards.map((card, index) => (
        <li key={index} class="card">
          <BothFaces card={card} />
          <span class="meter">
            <span style={{ width: `${100 * card.pupils / (card.seenBy || 1)}%` }} />
          </span>
          <small>
            {card.misses > 0
              ? t.reportMissedTimes(card.misses, card.pupils, card.seenBy)
              : t.reportNeverMissed}
          </small>
          {card.misses > 0 && (
            <ul class="missed-cards-of">
              <li class="label">{t.reportMistakenFor}</li>
              {card.mistakenFor.map(({ card: other, count }) => (
                <li key={other}>
                  <FaceContent face={cards[other].back ?? cards[other].front} /> <b>×{count}</b>
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ul>
  );
}

export function BothFaces({ card: { front, back } }: { card: Card }): JSX.Element {
  return (
    <b class="both-faces">
      <FaceContent face={front} />
      {back && <span class="muted">=</span>}
      {back && <FaceContent face={back} />}
    </b>
  );
}
