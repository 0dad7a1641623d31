// The decks for a screen's room, before it is opened or after: the host's, or this browser's if there is no host.
import type { SavedDeck } from "../../../../game/decks/api.ts";
import type { DeckContent, ListedDeck } from "../../../../game/decks/deck.ts";
import { directory } from "../../../core/net/directory.ts";
import { keepInBrowser } from "../../decks/browser_decks.ts";
import { type DeckFailure, listDecks as listOnHost, listInPage, saveDeck } from "../../decks/requests.ts";

/** It never fails. */
export async function listDecks(): Promise<ListedDeck[]> {
  const list = isHostGone() ? null : await listOnHost();
  return (list && "decks" in list ? list : await listInPage()).decks;
}

/** The caller chooses a ULID as the `id`, so that a second tap makes no second deck. `content` has passed `checkDeck`. */
export async function keepDeck(id: string, content: DeckContent): Promise<SavedDeck | DeckFailure> {
  const saved = isHostGone() ? null : await saveDeck(id, content);
  return !saved || ("refused" in saved && saved.refused === "no-host") ? keepInBrowser(id, content) : saved;
}

function isHostGone(): boolean {
  return directory.peek().host === "gone";
}
