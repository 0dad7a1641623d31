// Gets a deck for its units, on screens that also work without the host.
import type { FetchedDeck } from "../../../../game/decks/api.ts";
import { directory } from "../../../core/net/directory.ts";
import { type DeckFailure, findInPage, loadDeck } from "../requests.ts";

export async function loadAnywhere(ref: string): Promise<FetchedDeck | DeckFailure> {
  const own = directory.peek().host === "gone" && await findInPage(ref);
  if (own && !("refused" in own)) return own;
  const deck = await loadDeck(ref);
  if (!("refused" in deck) || deck.refused !== "no-host") return deck;
  const inPage = await findInPage(ref);
  return "refused" in inPage ? deck : inPage;
}
