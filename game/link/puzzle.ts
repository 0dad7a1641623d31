// Lianliankan as a puzzle: pairs, items, combos and dead boards.
import * as v from "valibot";
import { facesOf, formatDeckRef } from "../decks/deck.ts";
import { type Cell, cellAt } from "../grid.ts";
import type { Progress, Puzzle, PuzzleRefusal, Refusal, Turn } from "../puzzle.ts";
import { createRandom, mixSeed, pick, type Random } from "../random.ts";
import { type Item, ITEMS, limitUnder, type Terms } from "../terms.ts";
import { type Board, countTiles, kindOf, numberTiles, type Tile } from "./board.ts";
import { type Answers, isLocked, missOf, someMiss, startAnswers } from "./cards/answers.ts";
import { handNumber } from "./cards/draw.ts";
import { isTheme, shapeOf } from "./cards/hand.ts";
import { dailyBoard } from "./daily.ts";
import { dealBoard, reshuffle } from "./deal.ts";
import { removeAndSettle } from "./gravity.ts";
import { LEVELS, levelSetup, levelTime, type LinkSetup, LinkSetupSchema, TIERS } from "./levels.ts";
import { findLink, hasMove, lineLength, listMoves } from "./path.ts";
import { drawShape } from "./shapes.ts";

const TileSchema = v.pipe(v.number(), v.integer(), v.minValue(1));
const ActionSchemas = [
  v.object({ do: v.literal("pair"), a: TileSchema, b: TileSchema }),
  v.object({ do: v.picklist(ITEMS) }),
] as const;
export type LinkAction = v.InferOutput<typeof ActionSchemas[number]>;

export type LinkPosition = Progress & {
  puzzle: "link";
  board: Board;
  score: number;
  /** Pairs in the current run of quick pairs, and when the last of them was made. */
  combo: number;
  comboAt: number;
  /** Items that these terms don't offer are absent. */
  stock: Partial<Record<Item, number>>;
  hint: [Tile, Tile] | null;
  shuffles: number;
  /** Only on a board of cards. */
  answers?: Answers;
};

export type LinkEffect =
  | { is: "removed"; tiles: [Tile, Tile]; line: Cell[]; points: number; combo: number; bomb: boolean }
  | { is: "shuffled"; dead: boolean }
  | { is: "missed"; tiles: [Tile, Tile] }
  | { is: "hinted" }
  | { is: "time-added" }
  | { is: "bonus"; points: number };

export const COMBO_WINDOW = 3000;
const ADDED_TIME = 10_000;
const PAIR_POINTS = 10;
const COMBO_POINTS = 5;
const MAX_PAID_COMBO = 9;
const POINTS_PER_SECOND_LEFT = 2;
const SHUFFLES = 3;
/** Milliseconds for each two-sided card: what the clock allows, and what a player needs to read it. */
const CARD_TIME = 15_000;
const READING_TIME = 2000;

type Outcome = { position: LinkPosition; effects: LinkEffect[] };

export const linkPuzzle: Puzzle<LinkSetup, LinkPosition, LinkAction, LinkEffect> = {
  setupSchema: LinkSetupSchema,
  defaultSetup: levelSetup(1),
  keyOf: ({ level, shape, gravity, deck, cards, pairs, hand }) =>
    deck || hand
      ? `deck-${deck}-${cards ?? "all"}-${pairs ?? 0}-${gravity}`
      : `link-${level}-${shape}-${gravity}`,
  linkParameters: ({ level, shape, gravity, deck, cards, pairs }, seed) => ({
    ...deck ? { deck, cards: cards ?? undefined, pairs: pairs ?? undefined } : { level },
    seed,
    gravity: gravity === "none" ? undefined : gravity,
    shape: shape === "full" || deck ? undefined : shape,
  }),
  materialOf: ({ deck }) => deck ?? undefined,
  draw: (setup, deck, seed, number) => ({
    ...setup,
    deck: formatDeckRef(deck),
    hand: handNumber(deck, setup, seed, number),
  }),
  hasDownloads: ({ hand }) => hand?.cards.flatMap(facesOf).some((face) => !("text" in face)) ?? false,
  featuresOf: ({ deck, hand }) => deck || hand ? ["cards"] : [],

  actionSchemas: ActionSchemas,

  start(setup, terms, seed) {
    const level = LEVELS[setup.level - 1];
    const { hand, gravity } = setup;
    const shape = hand ? shapeOf(hand) : drawShape(setup.shape, level);
    const board = numberTiles(
      dealBoard({ shape, kinds: hand?.cards.length ?? level.kinds, gravity, seed }).board,
    );
    const total = countTiles(board);
    const time = hand && !isTheme(hand.cards) ? CARD_TIME * hand.pairs : levelTime(setup.level, total / 2);
    return {
      puzzle: "link",
      board,
      limit: limitUnder(terms, time),
      left: total,
      total,
      score: 0,
      combo: 0,
      comboAt: 0,
      stock: startingStock(TIERS.indexOf(level.tier), terms),
      hint: null,
      shuffles: 0,
      ...hand && { answers: startAnswers(board, hand, createRandom(mixSeed(seed, "sides"))) },
    };
  },

  apply(position, action, turn) {
    if (action.do === "pair") return removePair(position, [action.a, action.b], turn, false);
    const count = position.stock[action.do];
    if (count === undefined) return { refused: "not-allowed" };
    if (action.do === "hint" && position.hint) return { refused: "hint-showing" };
    if (count === 0) return { refused: "none-left" };
    const paid = { ...position, stock: { ...position.stock, [action.do]: count - 1 } };
    const somePair = (): [Tile, Tile] => pickPair(paid.board, createRandom(mixSeed(turn.seed, paid.left)));
    switch (action.do) {
      case "hint": {
        const hint = somePair();
        return { position: { ...noteHelp(paid, hint), hint }, effects: [{ is: "hinted" }] };
      }
      case "shuffle":
        return { position: shuffle(paid, turn), effects: [{ is: "shuffled", dead: false }] };
      case "bomb": {
        const pair = somePair();
        return removePair(noteHelp(paid, pair), pair, turn, true);
      }
      case "time":
        if (paid.limit === null) return { refused: "not-allowed" };
        return { position: { ...paid, limit: paid.limit + ADDED_TIME }, effects: [{ is: "time-added" }] };
    }
  },

  score: (position) => position.score,
  betterScore: "higher",
  tables: Object.fromEntries(LEVELS.map((_, index) => [`link-${index + 1}`, levelSetup(index + 1)])),
  fastestPace: { move: "pair", time: 120 },
  daily: dailyBoard,

  modes: ["race", "battle", "grab", "together"],
  roomSetup: levelSetup(2),
  merit: (position) => position.score,
  removal: ([effect]) => effect?.is === "removed" ? { pieces: effect.tiles, combo: effect.combo } : null,

  /** Gravity would move tiles under the fingers of those who share a board, and would soon undo a new shape. */
  reconcile(setup, { shape, gravity, deck, cards }, { players }) {
    const keepsStill = players === "sharing" || (shape && shape !== "full" && !gravity);
    return {
      ...setup,
      ...keepsStill && { gravity: "none" },
      // A subset belongs to the deck that it was chosen from, and only the host draws a hand.
      ...deck !== undefined && { cards: cards ?? null },
      ...setup.hand && { hand: undefined },
    };
  },

  /** Looks at two pairs and takes the plainer, as people tend to. */
  plan({ board }, random) {
    const [first, second] = [pickPair(board, random), pickPair(board, random)];
    const [a, b] = lineLength(lineOf(board, first)!) <= lineLength(lineOf(board, second)!) ? first : second;
    return [{ do: "pair", a, b }];
  },

  effort({ board, left, answers }, action) {
    const line = action.do === "pair" ? lineOf(board, [action.a, action.b]) : null;
    const scanning = 1300 + 12 * left + (answers?.backs.length ? READING_TIME : 0);
    return line ? scanning + 450 * (line.length - 2) + 70 * lineLength(line) : scanning;
  },

  detour({ answers, board }, random) {
    const miss = answers && someMiss(answers, board, random);
    return miss ? [{ do: "pair", a: miss[0], b: miss[1] }] : [];
  },
};

function startingStock(tier: number, terms: Terms): LinkPosition["stock"] {
  const counts: Record<Item, number> = { hint: 3 + tier, shuffle: SHUFFLES, bomb: 1 + tier, time: 1 + tier };
  return Object.fromEntries(terms.items.map((item) => [item, counts[item]]));
}

/** The line that joins two tiles of the board, if there is one. */
export function lineOf(board: Board, [a, b]: [Tile, Tile]): Cell[] | null {
  return findLink(board, cellAt(board, board.cells.indexOf(a)), cellAt(board, board.cells.indexOf(b)));
}

/** A board in play always has a move, since a dead one is shuffled at once. */
function pickPair(board: Board, random: Random): [Tile, Tile] {
  const [a, b] = pick(listMoves(board), random);
  return [board.cells[a.row * board.cols + a.col], board.cells[b.row * board.cols + b.col]];
}

function noteHelp(position: LinkPosition, [tile]: [Tile, Tile]): LinkPosition {
  const { answers } = position;
  return answers
    ? { ...position, answers: { ...answers, helped: [...answers.helped, kindOf(tile)] } }
    : position;
}

function removePair(
  before: LinkPosition,
  tiles: [Tile, Tile],
  turn: Turn<LinkSetup>,
  bomb: boolean,
): Outcome | Refusal<PuzzleRefusal> {
  const { board, answers } = before;
  const a = board.cells.indexOf(tiles[0]);
  const b = board.cells.indexOf(tiles[1]);
  if (a < 0 || b < 0) return { refused: "gone" };
  // Moves made offline arrive all at once, and the page that they were made on has already kept the lock.
  if (answers && !turn.late && isLocked(answers, turn.at, turn.by)) return { refused: "locked" };
  const miss = answers && missOf(answers, tiles);
  if (miss) {
    const misses = [...answers.misses, { ...miss, at: turn.at, ...turn.by && { by: turn.by } }];
    return {
      position: { ...before, combo: 0, answers: { ...answers, misses } },
      effects: [{ is: "missed", tiles }],
    };
  }
  if (kindOf(tiles[0]) !== kindOf(tiles[1])) return { refused: "different" };
  const line = findLink(board, cellAt(board, a), cellAt(board, b));
  if (!line) return { refused: "blocked" };

  // A bomb neither extends a combo nor breaks it; a late move ends it and starts none.
  const quick = turn.at - before.comboAt <= COMBO_WINDOW;
  const combo = bomb || turn.late ? 0 : quick ? before.combo + 1 : 1;
  const points = PAIR_POINTS + COMBO_POINTS * Math.max(0, Math.min(combo, MAX_PAID_COMBO) - 1);
  const effects: LinkEffect[] = [{ is: "removed", tiles, line, points, combo, bomb }];
  // One player's move must not wipe the hint that a teammate has paid for. Without gravity it still holds.
  const hintStays = turn.terms.players === "sharing" && !before.hint?.some((tile) => tiles.includes(tile));
  let position: LinkPosition = {
    ...before,
    board: removeAndSettle(board, [a, b], turn.setup.gravity),
    left: before.left - 2,
    score: before.score + points,
    combo: bomb ? before.combo : combo,
    comboAt: bomb ? before.comboAt : turn.at,
    hint: hintStays ? before.hint : null,
  };

  if (position.left === 0 && position.limit !== null) {
    const bonus = Math.floor((position.limit - turn.at) / 1000) * POINTS_PER_SECOND_LEFT;
    position = { ...position, score: position.score + bonus };
    effects.push({ is: "bonus", points: bonus });
  } else if (position.left > 0 && !hasMove(position.board)) {
    const { stock } = position;
    const isPaidFor = turn.terms.players === "alone";
    if (isPaidFor && stock.shuffle) position.stock = { ...stock, shuffle: stock.shuffle - 1 };
    position = shuffle(position, turn);
    effects.push({ is: "shuffled", dead: true });
  }
  return { position, effects };
}

function shuffle(position: LinkPosition, { seed, setup }: Turn<LinkSetup>): LinkPosition {
  const shuffles = position.shuffles + 1;
  const { board } = reshuffle(position.board, setup.gravity, mixSeed(seed, "shuffle", shuffles));
  return { ...position, board, shuffles, hint: null };
}
