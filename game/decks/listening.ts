// Listening: what a tile says when it is tapped, and what tells one sound from another. It has no part in a deal.
import { createRandom, mixSeed, shuffled } from "../core/random.ts";
import { type Card, type Languages, type Listen, PINYIN, type Side } from "./deck.ts";

/** `language` is a BCP 47 tag. */
export type Spoken = { text: string; language: string };

/** The side whose words are read for this one, if any. No voice reads pinyin well, so its characters are read. */
function readSide(languages: Languages, side: Side): Side | null {
  if (languages[side] !== PINYIN) return languages[side] ? side : null;
  const other = side === "front" ? "back" : "front";
  return languages[other] !== PINYIN && languages[other]?.startsWith("zh") ? other : null;
}

/** The sides that speak. Pinyin that is shown stays silent, or it would read out its own answer. */
function speakingSides(languages: Languages, listen: Listen): Side[] {
  return listen === "tap"
    ? (["front", "back"] as const).filter((side) => languages[side] !== PINYIN)
    : [listen];
}

/** The languages that a device needs voices for. There are none if such a deck can't be listened to in this way. */
export function voicesFor(languages: Languages, listen: Listen): string[] {
  const read = speakingSides(languages, listen).flatMap((side) => readSide(languages, side) ?? []);
  return [...new Set(read.map((side) => languages[side]!))];
}

/** Null for a tile that is silent. Both tiles of a card without a back are its front, and neither is sound only. */
export function spokenFor(card: Card, languages: Languages, listen: Listen, side: Side): Spoken | null {
  const read = speakingSides(languages, listen).includes(side) && readSide(languages, side);
  if (!read || (listen !== "tap" && !card.back)) return null;
  const [shown, face] = [card[side], card[read]];
  return shown && "text" in shown && face && "text" in face
    ? { text: face.text, language: languages[read]! }
    : null;
}

/** Each card's number as a sound. They are drawn, since a picture on the other side may go by its card's place. */
export function soundNumbers(cards: number, seed: number): number[] {
  return shuffled(
    Array.from({ length: cards }, (_, index) => index + 1),
    createRandom(mixSeed(seed, "sounds")),
  );
}
