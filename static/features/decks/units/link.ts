// Links that name units, and how they become links that name their cards.
import { withSafeEnd } from "../../../../game/core/link_end.ts";
import { type Deck, formatDeckRef } from "../../../../game/decks/deck.ts";
import { formatSubset, parseSubset } from "../../../../game/decks/hand.ts";
import { unitsNamed, unitsOf } from "../../../../game/decks/units.ts";

/** A link that is handed on names its units, so that it follows later edits of them. `hash` has a query. */
export function withUnits(hash: string, names: string[]): string {
  return withSafeEnd(hash + names.map((name) => `&${new URLSearchParams({ unit: name })}`).join(""));
}

export function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(link.slice(link.indexOf("?")));
}

/** `cards` beside `unit` narrow the units, unless none of them is in one. */
export function resolveUnits(link: string, deck: Deck): { hash: string } | { unknown: string } {
  const query = queryOf(link);
  const names = query.getAll("unit").filter((name) => name.trim());
  const units = unitsOf(deck.cards);
  const unknown = names.find((name) => unitsNamed(units, [name]).length === 0);
  if (unknown !== undefined) return { unknown };
  query.delete("unit");
  if (names.length > 0) {
    const cards = unitsNamed(units, names).flatMap((unit) => unit.cards);
    const asked = new Set(query.get("cards") ? parseSubset(query.get("cards")!, deck.cards.length) : []);
    query.set("cards", formatSubset(cards.filter((index) => asked.has(index))) || formatSubset(cards));
    query.set("deck", formatDeckRef(deck));
  }
  return { hash: `#/${link.slice(0, link.indexOf("?"))}?${query}` };
}
