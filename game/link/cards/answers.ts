// What a board of cards adds to a position: which tiles are backs, and how the cards were answered.
import type { Side } from "../../decks/deck.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { type Board, EMPTY, kindOf, type Tile } from "../board.ts";
import type { Hand, HeldCard } from "../../decks/hand.ts";
import type { LinkSetup } from "../levels.ts";
import type { LinkPosition } from "../position.ts";
import { expectSource } from "../source.ts";

export const MISS_LOCK = 1000;

/** One card's `front` was chosen with another's `back`. Both are kinds. `by` is the player on a shared board. */
export type Miss = { front: number; back: number; at: number; by?: string };

export type Answers = {
  backs: Tile[];
  misses: Miss[];
  /** The kinds that a hint showed or a bomb removed. */
  helped: number[];
  /** The kinds of a front and of another card's back that belong together, if any do. */
  alsoRight?: [front: number, back: number][];
  /** On a shared board, who removed each kind. */
  taken?: { kind: number; by: string }[];
};

/** Either tile of a card is as likely to be its back, so that a place gives no side away. */
export function startAnswers(board: Board, { cards, alsoRight }: Hand, random: Random): Answers {
  const tiles = shuffled(board.cells, random);
  const backs = cards.flatMap(({ back }, i) => back ? [tiles.find((tile) => kindOf(tile) === i + 1)!] : []);
  return { backs, misses: [], helped: [], ...alsoRight && { alsoRight: asKinds(cards, alsoRight) } };
}

/** Pairs of cards' indices as pairs of their kinds. */
export function asKinds(cards: HeldCard[], pairs: [number, number][]): [number, number][] {
  const kind = (index: number): number => cards.findIndex((card) => card.index === index) + 1;
  return pairs.map(([front, back]) => [kind(front), kind(back)]);
}

/** The hand and the answers of a round that the caller knows to be of cards. Any other is a bug. */
export function expectCards(setup: LinkSetup, { answers }: LinkPosition): { hand: Hand; answers: Answers } {
  if (!answers) throw new TypeError("Expected a board of cards");
  return { hand: expectSource("hand", setup).hand, answers };
}

export function sideOf({ backs }: Answers, tile: Tile): Side {
  return backs.includes(tile) ? "back" : "front";
}

/** The kinds of the front and the back, if choosing these tiles is a miss. Two fronts are only a change of mind. */
export function missOf(answers: Answers, tiles: [Tile, Tile]): Pick<Miss, "front" | "back"> | null {
  return isAlsoRight(answers, tiles) ? null : crossOf(answers, tiles);
}

/** Whether these are a front and another card's back that belong together. They are no miss, and stay on the board. */
export function isAlsoRight(answers: Answers, tiles: [Tile, Tile]): boolean {
  const cross = crossOf(answers, tiles);
  return (answers.alsoRight ?? []).some(([front, back]) => front === cross?.front && back === cross.back);
}

function crossOf({ backs }: Answers, [a, b]: [Tile, Tile]): Pick<Miss, "front" | "back"> | null {
  const [front, back] = backs.includes(a) ? [b, a] : [a, b];
  if (!backs.includes(back) || backs.includes(front) || kindOf(front) === kindOf(back)) return null;
  const hasBack = backs.some((tile) => kindOf(tile) === kindOf(front));
  return hasBack ? { front: kindOf(front), back: kindOf(back) } : null;
}

/** A miss locks a shared board only for whoever made it, or one player could stop all the others. */
export function isLocked({ misses }: Answers, at: number, by?: string): boolean {
  return misses.some((miss) => miss.by === by && at < miss.at + MISS_LOCK);
}

/** Two tiles that would be a miss, if the board has any. */
export function someMiss(answers: Answers, board: Board, random: Random): [Tile, Tile] | null {
  const tiles = shuffled(board.cells.filter((tile) => tile !== EMPTY), random);
  const back = tiles.find((tile) => answers.backs.includes(tile));
  const front = back && tiles.find((tile) => missOf(answers, [tile, back]));
  return front ? [front, back] : null;
}

/** The misses in terms of the deck: the `card` whose front was chosen, and the one it was `mistakenFor`. */
export function listMisses(
  { cards }: Hand,
  { misses }: Answers,
): { card: HeldCard; mistakenFor: HeldCard; by?: string }[] {
  return misses.map(({ front, back, by }) => ({ card: cards[front - 1], mistakenFor: cards[back - 1], by }));
}

/** The cards that were part of a miss or were matched with help. Cards without a back don't count. */
export function uncleanCards({ cards }: Hand, { misses, helped }: Answers): HeldCard[] {
  const kinds = new Set([...helped, ...misses.flatMap(({ front, back }) => [front, back])]);
  return cards.filter(({ back }, i) => back && kinds.has(i + 1));
}
