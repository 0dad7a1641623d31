// Decides whether a deck from outside can be kept and played, and says why not.
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { readText } from "../core/text.ts";
import {
  type Card,
  CardSchema,
  type DeckContent,
  type Face,
  faceKey,
  facesOf,
  LanguagesSchema,
  photosOf,
} from "./deck.ts";
import { guessLanguages } from "./language.ts";
import { findTile } from "./tiles.ts";

export type FaceRefusal = "face-empty" | "face-too-long" | "unknown-tile";
export type DeckRefusal =
  | FaceRefusal
  | "not-a-deck"
  | "deck-unnamed"
  | "deck-name-too-long"
  | "unit-too-long"
  | "too-few-cards"
  | "cards-alike"
  | "too-many-cards"
  | "too-many-photos";

/** `card` says which card is at fault, counting from 1. */
export type DeckFault = Refusal<DeckRefusal> & { card?: number };

const OutlineSchema = v.object({
  name: v.optional(v.string(), ""),
  cards: v.custom<unknown[]>(Array.isArray),
  languages: v.optional(LanguagesSchema),
});

/** Languages that aren't given are guessed. */
export function checkDeck(value: unknown): DeckContent | DeckFault {
  const work = checkingDeck(value);
  for (let step = work.next();; step = work.next()) if (step.done) return step.value;
}

/** `checkDeck`, which may be interrupted after each card. */
export function* checkingDeck(value: unknown): Generator<void, DeckContent | DeckFault> {
  const outline = v.safeParse(OutlineSchema, value);
  if (!outline.success) return { refused: "not-a-deck" };
  if (outline.output.cards.length > LIMITS.deckCards) return { refused: "too-many-cards" };
  const name = readText(outline.output.name, LIMITS.deckNameLength, "deck-name-too-long");
  if ("refused" in name) return { refused: name.refused === "empty-text" ? "deck-unnamed" : name.refused };

  const cards: Card[] = [];
  const keys: string[][] = [];
  for (const given of outline.output.cards) {
    const card = checkCard(given);
    if ("refused" in card) return { ...card, card: cards.length + 1 };
    cards.push(card);
    keys.push([...new Set(facesOf(card).map(faceKey))].sort());
    yield;
  }
  if (cards.length < 2) return { refused: "too-few-cards" };
  if (!canFillBoard(keys)) return { refused: "cards-alike" };
  if (photosOf(cards).length > LIMITS.deckPhotos) return { refused: "too-many-photos" };
  return { name: name.text, cards, languages: outline.output.languages ?? guessLanguages(cards) };
}

export function checkFace(face: Face): Face | Refusal<FaceRefusal> {
  if ("photo" in face) return face;
  if ("tile" in face) return findTile(face.tile) ? face : { refused: "unknown-tile" };
  const line = readText(face.text, LIMITS.faceLength, "face-too-long");
  if (!("refused" in line)) return line;
  return { refused: line.refused === "empty-text" ? "face-empty" : line.refused };
}

function checkCard(value: unknown): Card | Refusal<DeckRefusal> {
  const card = v.safeParse(CardSchema, value);
  if (!card.success) return { refused: "not-a-deck" };
  const front = checkFace(card.output.front);
  if ("refused" in front) return front;
  const back = card.output.back && checkFace(card.output.back);
  if (back && "refused" in back) return back;
  const unit = readText(card.output.unit ?? "", LIMITS.unitLength, "unit-too-long");
  if ("refused" in unit && unit.refused !== "empty-text") return { refused: unit.refused };
  return { front, ...back && { back }, ..."text" in unit && { unit: unit.text } };
}

/**
 * Whether any two cards share no face, as those on one board must. Of four different cards that all meet
 * pairwise, one face is on every card; so if a pair exists, one of the first few different cards is in one.
 */
function canFillBoard(keys: string[][]): boolean {
  const different = [...new Map(keys.map((own) => [own.join("\n"), own])).values()];
  return different.slice(0, 4).some((own) =>
    different.some((other) => !other.some((key) => own.includes(key)))
  );
}
