// A few of a deck's cards as the tiles that they will be.
import type { JSX } from "preact";
import { type Card, SIDES } from "../../../game/decks/deck.ts";
import { FaceContent } from "./face_picture.tsx";
import { t } from "./wording/mod.ts";

const CARDS_SHOWN = 4;

export function TilePreview({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <div class="deck-preview" role="img" aria-label={t.tilePreview}>
      {cards.slice(0, CARDS_SHOWN).flatMap((card, index) =>
        SIDES.map((side) => (
          <span key={`${index}${side}`} class={`deck-tile ${card.back ? side : "front"}`}>
            <FaceContent face={card[side] ?? card.front} />
          </span>
        ))
      )}
    </div>
  );
}
