// One side of a card outside a game, painted as it is on a board.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Face, Side } from "../../../../game/decks/deck.ts";
import { letterTile, paintCard } from "./card_art.ts";
import { faceName } from "./card_tiles.ts";
import { arrivals, fetchPictures, pictureOf } from "./face_pictures.ts";

/** A photo has no name, so `number` is read out for it. */
type Props = { face: Face; side: Side; width: number; height: number; number?: number };

const LARGEST_TEXT = 24;

export function CardTile({ face, side, width, height, number = 1 }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = JSON.stringify(face);
  useLayoutEffect(() => void fetchPictures([{ front: face }]), [shown]);
  useLayoutEffect(() => {
    const ratio = Math.min(devicePixelRatio, 3);
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    const context = Object.assign(canvas.current!, pixels).getContext("2d")!;
    const size = { ...pixels, ratio };
    const text = "text" in face ? face.text : "…";
    paintCard(context, size, side, pictureOf(face) ?? letterTile(context, size, text, LARGEST_TEXT * ratio));
  }, [shown, side, width, height, arrivals.value]);
  return (
    <canvas
      ref={canvas}
      class="card-tile"
      style={{ width, height }}
      role="img"
      aria-label={faceName(face, number)}
    />
  );
}
