// What the page knows of a deck without asking the host.
import type { DeckSummary } from "../../../game/decks/deck.ts";
import { carriedFile } from "../../core/built_in.ts";
import { language } from "../../core/language.ts";

export function deckName({ name, names }: Pick<DeckSummary, "name" | "names">): string {
  return names?.[language.value] ?? name;
}

export function photoUrl(photo: string): string {
  return carriedFile(photo) ?? `api/deck-photos/${photo}`;
}
