// The units with which each of this browser's players last started a deck.
import * as v from "valibot";
import { me } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";

const MOST_KEPT = 100;

/** The latest comes first. */
const kept = new Stored(
  "deck-units",
  v.array(v.object({ slot: v.string(), deck: v.string(), units: v.array(v.string()) })),
  [],
);

export function lastUnits(deck: string): string[] {
  return kept.peek().find((each) => each.slot === me().slot && each.deck === deck)?.units ?? [];
}

export function keepUnits(deck: string, units: string[]): void {
  if (units.length === 0 && lastUnits(deck).length === 0) return;
  const { slot } = me();
  kept.update((all) =>
    [{ slot, deck, units }, ...all.filter((each) => each.slot !== slot || each.deck !== deck)].slice(
      0,
      MOST_KEPT,
    )
  );
}
