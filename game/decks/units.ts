// A deck's units, and the subset of its cards that some of them make.
import { type Card, type Deck, faceKey, formatDeckRef } from "./deck.ts";
import { formatSubset, parseSubset } from "./hand.ts";

/** A lesson of more units than this is named as one of the whole deck. */
const MOST_NAMED = 30;
const IN_TITLE = 2;

/** `cards` are indices in the deck. */
export type Unit = { name: string; cards: number[] };

/** Names that differ only in case, width or spacing are one unit's. */
export function unitKey(name: string): string {
  return faceKey({ text: name });
}

/** In the order of their middle cards, so that moving one card doesn't reorder them. */
export function unitsOf(cards: Pick<Card, "unit">[]): Unit[] {
  const [byKey, byName] = [new Map<string, Unit>(), new Map<string, Unit>()];
  for (const [index, { unit: name }] of cards.entries()) {
    if (!name) continue;
    if (!byName.has(name)) {
      const key = unitKey(name);
      if (!byKey.has(key)) byKey.set(key, { name, cards: [] });
      byName.set(name, byKey.get(key)!);
    }
    byName.get(name)!.cards.push(index);
  }
  const middle = ({ cards }: Unit): number => cards[Math.floor(cards.length / 2)];
  return [...byKey.values()].sort((a, b) => middle(a) - middle(b));
}

/** Those of the units that have one of these names. */
export function unitsNamed(units: Unit[], names: string[]): Unit[] {
  const keys = new Set(names.map(unitKey));
  return units.filter(({ name }) => keys.has(unitKey(name)));
}

/** What a setup says to play these units. A subset counts the cards of one version; no units are the whole deck. */
export function choiceOf(deck: Deck, names: string[]): { deck: string; cards?: string } {
  const cards = formatSubset(unitsNamed(unitsOf(deck.cards), names).flatMap(({ cards }) => cards));
  return cards ? { deck: formatDeckRef(deck), cards } : { deck: deck.id };
}

/** The names of the units that a subset has cards of: none for the whole deck, and null if the deck has no units. */
export function unitsIn({ cards }: Deck, subset?: string | null): string[] | null {
  const units = unitsOf(cards);
  if (units.length === 0) return null;
  const chosen = new Set(subset ? parseSubset(subset, cards.length) : []);
  const names = units.filter((unit) => unit.cards.some((index) => chosen.has(index))).map(({ name }) => name);
  return names.length > MOST_NAMED ? [] : names;
}

/** For a title, in which a long list has no room: `Unit 1, Unit 2 +3`. */
export function nameUnits(names: string[]): string {
  const more = names.length - IN_TITLE;
  return names.slice(0, IN_TITLE).join(", ") + (more > 0 ? ` +${more}` : "");
}
