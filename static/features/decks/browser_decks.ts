// The decks that were made without a host. They stay in the browser, and go to the host once there is one.
import * as v from "valibot";
import { SecretSchema, UlidSchema } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import type { SavedDeck } from "../../../game/decks/api.ts";
import { CardSchema, type Deck, type DeckContent, LanguagesSchema } from "../../../game/decks/deck.ts";
import { me } from "../../core/storage/players.ts";
import { Stored } from "../../core/storage/stored.ts";

const KeptSchema = v.object({
  deck: v.object({
    id: UlidSchema,
    version: v.literal(1),
    name: v.string(),
    cards: v.array(CardSchema),
    languages: LanguagesSchema,
  }),
  /** The token of the player who made it. */
  maker: SecretSchema,
  /** The host has it too, so this copy gives way to a new deck. */
  isSent: v.optional(v.boolean()),
});
type Kept = v.InferOutput<typeof KeptSchema>;

/** Newest first. */
const kept = new Stored("browser-decks", v.array(KeptSchema), []);

export function browserDecks(): Deck[] {
  return kept.peek().map(({ deck }) => deck);
}

export function unsentDecks(): Kept[] {
  return kept.peek().filter(({ isSent }) => !isSent);
}

/** A browser that refuses to store it still has it until the page is closed. */
export function keepInBrowser(id: string, content: DeckContent): SavedDeck | Refusal<"browser-full"> {
  kept.refresh();
  const added: Kept = { deck: { ...content, id, version: 1 }, maker: me().token };
  const all = [added, ...kept.peek().filter(({ deck }) => deck.id !== id)];
  const fitting = [all, all.filter(({ isSent }) => !isSent)]
    .find((decks) => JSON.stringify(decks).length <= LIMITS.browserDecks);
  if (!fitting) return { refused: "browser-full" };
  kept.set(fitting);
  return { id, version: 1, kept: kept.isKept };
}

export function markSent(id: string): void {
  kept.update((all) => all.map((each) => each.deck.id === id ? { ...each, isSent: true } : each));
}

export function dropFromBrowser(id: string): void {
  if (browserDecks().some((deck) => deck.id === id)) {
    kept.update((all) => all.filter(({ deck }) => deck.id !== id));
  }
}
