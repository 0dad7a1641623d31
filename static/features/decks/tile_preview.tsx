// A deck's first cards, painted as they will be on a board.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, SIDES } from "../../../game/decks/deck.ts";
import { cellsFor } from "../../../game/decks/fit.ts";
import { CardTile } from "./board/card_tile.tsx";
import { t } from "../../core/language.ts";

const CARDS_SHOWN = 4;
/** A tile is at least this high for its width, unless that would make it taller than `TALL` pixels. */
const SHAPE = 0.9;
const TALL = 76;

export function TilePreview({ cards }: { cards: Card[] }): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    setRoom(felt.current!.clientWidth);
    const observer = new ResizeObserver(([{ contentRect }]) =>
      requestAnimationFrame(() => setRoom(contentRect.width))
    );
    observer.observe(felt.current!);
    return () => observer.disconnect();
  }, []);

  const first = cards.slice(0, CARDS_SHOWN);
  const cells = cellsFor(first);
  const across = cells[3].width <= room / 4 && cells[3].height <= 1.5 * TALL ? 4 : 2;
  const width = Math.floor(room / across);
  const height = Math.ceil(Math.max(cells[across - 1].height, Math.min(TALL, width * SHAPE)));
  return (
    <div class="deck-preview" role="img" aria-label={t.tilePreview}>
      <div ref={felt}>
        {width > 0 && first.slice(0, across).flatMap((card, index) =>
          SIDES.map((side) => (
            <CardTile
              key={`${index}${side}`}
              face={card[side] ?? card.front}
              side={card.back ? side : "front"}
              width={width}
              height={height}
            />
          ))
        )}
      </div>
    </div>
  );
}
