// A hand as the tiles of a board: what each shows and is called, and the room that they need.
import { computed } from "@preact/signals";
import type { Face, Side } from "../../../../game/decks/deck.ts";
import { kindOf } from "../../../../game/link/board.ts";
import { type Answers, sideOf } from "../../../../game/link/cards/answers.ts";
import { needsOf } from "../../../../game/decks/fit.ts";
import type { Hand } from "../../../../game/decks/hand.ts";
import { language, t } from "../../../core/language.ts";
import type { Context } from "../../../ui/canvas/paint.ts";
import type { Painter, TileSize } from "../../../puzzles/link/tile_art.ts";
import type { TileSet } from "../../../puzzles/link/tile_set.ts";
import { letterTile, paintCard } from "./card_art.ts";
import { arrivals, pictureOf } from "./face_pictures.ts";
import { readAloud } from "./speech.ts";

/** No text is more than this much larger than the smallest on its side of the cards. */
const TEXT_RANGE = 1.5;

type Shown = { face: Face; side: Side; kind: number };

/** The boards of a race have equal hands, and with one painter they share their sprites. */
let latest: { key: string; painter: TileSet["painter"] } | undefined;

export function cardTiles(hand: Hand, answers: Answers): TileSet {
  // Face 1 is the first card's front and face 2 its back.
  const shown = hand.cards.flatMap(({ front, back = front }, i): Shown[] => [
    { face: front, side: "front", kind: i + 1 },
    { face: back, side: "back", kind: i + 1 },
  ]);
  const key = JSON.stringify(shown);
  if (latest?.key !== key) latest = { key, painter: computed(() => (arrivals.value, painterOf(shown))) };
  const hasText = shown.some(({ face }) => "text" in face);
  return {
    painter: latest.painter,
    faceOf: (tile) => 2 * kindOf(tile) - (sideOf(answers, tile) === "back" ? 0 : 1),
    nameOf: (number) => faceName(shown[number - 1].face, shown[number - 1].kind),
    fit: { cell: needsOf(hand.cards)[hand.rows - 1], stretch: hasText ? 1.7 : 1 },
    onMatch: (tile) => readAloud(hand.cards[kindOf(tile) - 1], hand.languages),
  };
}

/** A photo has no name, so it goes by its card's number. */
export function faceName(face: Face, number: number): string {
  return "text" in face ? face.text : pictureOf(face)?.names?.[language.value] ?? t.pictureN(number);
}

function painterOf(shown: Shown[]): Painter {
  const largest = new Map<string, number>();
  function largestText(context: Context, size: TileSize, side: Side): number {
    const key = JSON.stringify([size, side]);
    if (!largest.has(key)) {
      const texts = shown.flatMap((each) =>
        each.side === side && "text" in each.face ? [each.face.text] : []
      );
      largest.set(key, Math.min(...texts.map((text) => letterTile(context, size, text).size)) * TEXT_RANGE);
    }
    return largest.get(key)!;
  }
  return (context, size, number) => {
    const { face, side, kind } = shown[number - 1];
    // Its number stands in for a picture that has not come, so that the board can still be cleared.
    const text = "text" in face ? face.text : `#${kind}`;
    paintCard(
      context,
      size,
      side,
      pictureOf(face) ?? letterTile(context, size, text, largestText(context, size, side)),
    );
  };
}
