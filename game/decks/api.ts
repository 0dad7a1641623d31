// What the routes for decks answer, as both ends know it.
import type { DeckRefusal } from "./check.ts";
import type { Deck, ListedDeck } from "./deck.ts";

export type DeckApiRefusal =
  | DeckRefusal
  | "no-such-deck"
  | "not-maker"
  | "deck-changed"
  | "missing-photo"
  | "bad-photo"
  | "deck-file-newer"
  | "decks-full"
  | "deck-share-full"
  | "decks-reserved"
  | "deck-not-kept";

/** Only the host is told `bytes`, the room that all decks take. */
export type DeckList = { decks: ListedDeck[]; bytes?: number };
export type FetchedDeck = Deck & { canChange: boolean };
/** `kept` is false on a host without a data folder, where the deck lasts until the game quits. */
export type SavedDeck = { id: string; version: number; kept: boolean };
