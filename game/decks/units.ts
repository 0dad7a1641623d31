// A deck's units, and the subset of its cards that some of them make.
import { type Card, faceKey } from "./deck.ts";
import { formatSubset } from "./hand.ts";

/** `cards` are indices in the deck. */
export type Unit = { name: string; cards: number[] };

/** Names that differ only in case, width or spacing are one unit's. */
export function unitKey(name: string): string {
  return faceKey({ text: name });
}

/** In the order of their first cards. */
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
  return [...byKey.values()];
}

/** Those of the units that have one of these names. */
export function unitsNamed(units: Unit[], names: string[]): Unit[] {
  const keys = new Set(names.map(unitKey));
  return units.filter(({ name }) => keys.has(unitKey(name)));
}

/** No units stand for the whole deck, which needs no subset. */
export function subsetOf(units: Unit[]): string | undefined {
  return formatSubset(units.flatMap(({ cards }) => cards)) || undefined;
}
