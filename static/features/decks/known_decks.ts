// What the page knows of a deck without asking the host.
import type { Deck, DeckSummary } from "../../../game/decks/deck.ts";
import { CARRIED_DECK, carriedFile } from "../../core/built_in.ts";
import { language } from "../../core/language.ts";

export function carriedDeck(): Deck | undefined {
  const text = carriedFile(CARRIED_DECK);
  return text ? JSON.parse(text) : undefined;
}

export function deckName({ name, names }: Pick<DeckSummary, "name" | "names">): string {
  return names?.[language.value] ?? name;
}

export function photoUrl(photo: string): string {
  return carriedFile(photo) ?? `api/deck-photos/${photo}`;
}
