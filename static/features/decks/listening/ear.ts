// What one board's tiles say on this device, and which of them show no text.
import type { Card, Listen, Side } from "../../../../game/decks/deck.ts";
import type { Hand } from "../../../../game/decks/hand.ts";
import { soundNumbers, type Spoken, spokenFor } from "../../../../game/decks/listening.ts";
import { hasVoice } from "../../../core/speech.ts";

/** `isWatched`: the board is someone else's, whose text stays hidden whatever voices this device has. */
export type Ear = { listen: Listen; seed: number; isWatched: boolean };

/** A tile that is sound only has a `number`, and keeps it for the whole round. */
export type Sound = Spoken & { number: number; isWatched: boolean };

export function soundOf(
  hand: Hand,
  place: number,
  side: Side,
  { listen, seed, isWatched }: Ear,
): Sound | null {
  const spoken = listen === side && spokenFor(hand.cards[place], hand.languages, listen, side);
  return spoken ? { ...spoken, number: soundNumbers(hand.cards.length, seed)[place], isWatched } : null;
}

/** A signal's value, since voices may be listed late. A player without the voice is shown the text. */
export function isHidden(sound: Sound | null): sound is Sound {
  return sound !== null && (sound.isWatched || hasVoice(sound.language));
}

/** The side of a card that a class must not be shown while someone still seeks it: the one that is heard, or the back. */
export function keptSide(card: Card, { languages }: Hand, listen?: Listen | null): Side {
  return listen === "front" && spokenFor(card, languages, listen, "front") ? "front" : "back";
}
