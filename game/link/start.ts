// A round's first position: its board, dealt from a hand, a layout or a level, with its time and its items.
import { createRandom, mixSeed } from "../core/random.ts";
import { type Item, limitUnder, type Terms } from "../core/terms.ts";
import { countTiles, numberTiles } from "./board.ts";
import { startAnswers } from "./cards/answers.ts";
import { type Hand, isTheme, shapeOf } from "../decks/hand.ts";
import { dealBoard } from "./deal.ts";
import { LEVELS, levelTime, type LinkSetup, TIERS } from "./levels.ts";
import type { LinkPosition } from "./position.ts";
import { drawShape } from "./shapes.ts";
import { countPairs } from "./smaller.ts";
import { type LayoutSource, sourceOf } from "./source.ts";
import { dealLayout } from "./special/deal.ts";
import { rowsOf } from "./special/layout.ts";
import { fuseEnds } from "./special/timers.ts";

const SHUFFLES = 3;
/** So much of a handicap earns one more hint. */
const HANDICAP_PER_HINT = 25;
/** Milliseconds that the clock allows for each two-sided card. */
const CARD_TIME = 15_000;
/** Each face-down tile earns the time of this share of a pair. */
export const FACE_DOWN_PAIRS = 0.5;

/** Every theme has so many faces that are nothing like one another. */
export const GENTLE_KINDS = 8;

/** A board with all that belongs to it, and the usual time for it. */
type Dealt = Pick<LinkPosition, "board" | "answers" | "marks" | "fuseEnds"> & { time: number };

export function startPosition(setup: LinkSetup, terms: Terms, seed: number): LinkPosition {
  const { time, ...dealt } = dealSetup(setup, terms, seed);
  const total = countTiles(dealt.board);
  return {
    puzzle: "link",
    ...dealt,
    limit: limitUnder(terms, time),
    left: total,
    total,
    score: 0,
    combo: 0,
    comboAt: 0,
    stock: startingStock(TIERS.indexOf(LEVELS[setup.level - 1].tier), terms),
    hint: null,
    shuffles: 0,
  };
}

function dealSetup(setup: LinkSetup, terms: Terms, seed: number): Dealt {
  const source = sourceOf(setup);
  switch (source.is) {
    case "hand":
      return fromHand(setup, source.hand, seed);
    case "layout":
      return fromLayout(setup, terms.gentle ? gentleLayout(source) : source, seed);
    // Until a hand is drawn, a deck has no tiles of its own.
    case "deck":
    case "level":
      return fromLevel(setup, terms, seed);
  }
}

function gentleLayout(source: LayoutSource): LayoutSource {
  const usual = Math.ceil(countPairs(rowsOf(source.layout)) / 2);
  return { ...source, kinds: Math.min(source.kinds ?? usual, GENTLE_KINDS) };
}

function fromLevel({ level, shape, gravity }: LinkSetup, { gentle }: Terms, seed: number): Dealt {
  const size = LEVELS[level - 1];
  const kinds = gentle ? Math.min(size.kinds, GENTLE_KINDS) : size.kinds;
  const board = numberTiles(dealBoard({ shape: drawShape(shape, size), kinds, gravity, seed }).board);
  return { board, time: levelTime(level, countTiles(board) / 2) };
}

function fromHand({ level, gravity }: LinkSetup, hand: Hand, seed: number): Dealt {
  const board = numberTiles(
    dealBoard({ shape: shapeOf(hand), kinds: hand.cards.length, gravity, seed }).board,
  );
  return {
    board,
    answers: startAnswers(board, hand, createRandom(mixSeed(seed, "sides"))),
    time: isTheme(hand.cards) ? levelTime(level, hand.pairs) : CARD_TIME * hand.pairs,
  };
}

function fromLayout({ level, gravity }: LinkSetup, { layout, kinds }: LayoutSource, seed: number): Dealt {
  const deal = dealLayout({ layout, kinds, gravity, seed });
  if ("cause" in deal) throw new RangeError(`The layout can't be dealt (${deal.cause}); see checkLayout`);
  const { board, marks, solution } = deal;
  const time = levelTime(level, solution.length + FACE_DOWN_PAIRS * marks.faceDown.length);
  return { board, marks, fuseEnds: fuseEnds(deal), time };
}

function startingStock(tier: number, terms: Terms): LinkPosition["stock"] {
  const hint = 3 + tier + Math.floor((terms.handicap ?? 0) / HANDICAP_PER_HINT);
  const counts: Record<Item, number> = { hint, shuffle: SHUFFLES, bomb: 1 + tier, time: 1 + tier };
  return Object.fromEntries(terms.items.map((item) => [item, terms.stock?.[item] ?? counts[item]]));
}
