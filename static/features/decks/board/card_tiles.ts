// A hand as the tiles of a board: what each shows and is called, and the room that they need.
import { computed } from "@preact/signals";
import type { Face, Side } from "../../../../game/decks/deck.ts";
import { kindOf } from "../../../../game/link/board.ts";
import { type Answers, sideOf } from "../../../../game/link/cards/answers.ts";
import { cellsFor } from "../../../../game/decks/fit.ts";
import type { Hand } from "../../../../game/decks/hand.ts";
import { language, t } from "../../../core/language.ts";
import type { Painter } from "../../../puzzles/link/tile_art.ts";
import type { TileSet } from "../../../puzzles/link/tile_set.ts";
import { type Ear, isHidden, type Sound, soundOf } from "../listening/ear.ts";
import { paintCard } from "./card_art.ts";
import { arrivals, pictureOf } from "./face_pictures.ts";
import { Sizing } from "./sizing.ts";
import { readAloud } from "./speech.ts";

/** How far a tile with words may depart from the shape that they need, in order to fill the board's box. */
const TEXT_STRETCH = 2.2;

type Shown = { face: Face; side: Side; kind: number; sound: Sound | null };

/** The boards of a race have equal hands, and with one painter they share their sprites. */
let latest: { key: string; sizing: Sizing; painter: TileSet["painter"] } | undefined;

export function cardTiles(hand: Hand, answers: Answers, ear?: Ear): TileSet {
  // Face 1 is the first card's front and face 2 its back.
  const shown = hand.cards.flatMap(({ front, back = front }, i): Shown[] => [
    { face: front, side: "front", kind: i + 1, sound: ear ? soundOf(hand, i, "front", ear) : null },
    { face: back, side: "back", kind: i + 1, sound: ear ? soundOf(hand, i, "back", ear) : null },
  ]);
  const key = JSON.stringify(shown);
  if (latest?.key !== key) {
    const sizing = new Sizing(shown.map(({ face }) => face));
    latest = { key, sizing, painter: computed(() => (arrivals.value, painterOf(shown, sizing))) };
  }
  const { sizing } = latest;
  const hasText = shown.some(({ face }) => "text" in face);
  return {
    painter: latest.painter,
    faceOf: (tile) => 2 * kindOf(tile) - (sideOf(answers, tile) === "back" ? 0 : 1),
    nameOf(number) {
      const { face, kind, sound } = shown[number - 1];
      return isHidden(sound) ? t.soundN(sound.number) : faceName(face, kind);
    },
    fit: {
      cell: cellsFor(hand.cards)[hand.rows - 1],
      stretch: hasText ? TEXT_STRETCH : 1,
      meritOf: hasText ? (cell) => sizing.meritOf(cell) : undefined,
    },
    onMatch: (tile) => readAloud(hand.cards[kindOf(tile) - 1], hand.languages),
  };
}

/** A photo has no name, so it goes by its card's number. */
export function faceName(face: Face, number: number): string {
  return "text" in face ? face.text : pictureOf(face)?.names?.[language.value] ?? t.pictureN(number);
}

function painterOf(shown: Shown[], sizing: Sizing): Painter {
  // Asked here, so that the tiles are painted anew when voices arrive.
  const speakers = shown.map(({ sound }) => isHidden(sound) ? { number: sound.number } : null);
  return (context, size, number) => {
    const { face, side, kind } = shown[number - 1];
    // Its number stands in for a picture that has not come, so that the board can still be cleared.
    const text = "text" in face ? face.text : `#${kind}`;
    paintCard(
      context,
      size,
      side,
      speakers[number - 1] ?? pictureOf(face) ?? sizing.letter(context, size, text),
    );
  };
}
