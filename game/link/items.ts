// The items that a player spends: hint, shuffle, bomb and time.
import type { HintAbility } from "../core/abilities.ts";
import type { PuzzleRefusal, Refusal, Turn } from "../core/puzzle.ts";
import { createRandom, mixSeed } from "../core/random.ts";
import type { Item } from "../core/terms.ts";
import { kindOf, type Tile } from "./board.ts";
import type { LinkSetup } from "./levels.ts";
import { pickPair, removePair } from "./pair.ts";
import type { LinkPosition, Outcome } from "./position.ts";
import { shuffle } from "./shuffle.ts";

const ADDED_TIME = 10_000;

export const hints: HintAbility<LinkPosition> = {
  keep: ({ stock: { hint } }, target) =>
    hint === undefined ? target : { ...target, stock: { ...target.stock, hint } },
};

export function useItem(
  position: LinkPosition,
  item: Item,
  turn: Turn<LinkSetup>,
): Outcome | Refusal<PuzzleRefusal> {
  const count = position.stock[item];
  if (count === undefined) return { refused: "not-allowed" };
  if (item === "hint" && position.hint) return { refused: "hint-showing" };
  if (count === 0) return { refused: "none-left" };
  const paid = { ...position, stock: { ...position.stock, [item]: count - 1 } };
  const somePair = (): [Tile, Tile] => pickPair(paid, createRandom(mixSeed(turn.seed, paid.left)));
  switch (item) {
    case "hint": {
      const hint = somePair();
      return { position: { ...noteHelp(paid, hint), hint }, effects: [{ is: "hinted" }] };
    }
    case "shuffle":
      return shuffle(paid, turn, false);
    case "bomb": {
      const pair = somePair();
      return removePair(noteHelp(paid, pair), pair, turn, true);
    }
    case "time":
      if (paid.limit === null) return { refused: "not-allowed" };
      return { position: { ...paid, limit: paid.limit + ADDED_TIME }, effects: [{ is: "time-added" }] };
  }
}

function noteHelp(position: LinkPosition, [tile]: [Tile, Tile]): LinkPosition {
  const { answers } = position;
  return answers
    ? { ...position, answers: { ...answers, helped: [...answers.helped, kindOf(tile)] } }
    : position;
}
