// An arcade run. Each board is an ordinary round, and this says what leads from one to the next.
import { levelSetup } from "../link/levels.ts";
import { MOST_KINDS } from "../link/special/deal.ts";
import { FACE_DOWN_PAIRS } from "../link/start.ts";
import { expectPuzzle, RULES, type RulesVersion } from "../puzzles.ts";
import { createRandom, mixSeed } from "../core/random.ts";
import { isOver, type Round, type Spec } from "../round/round.ts";
import { drawBoard, type Twist } from "./boards.ts";
import { type Boon, FIGURES, FIRST_KIT, type Kit, offerBoons, withBoon } from "./boons.ts";

/** Milliseconds for a pair at stage 1, and the share of that which each stage keeps. */
const FIRST_PAIR_TIME = 4900;
const TIME_KEPT = 0.91;
const TILES_PER_KIND = 5.5;
/** By this board a pair has less time than anyone can tap it in. The limit bounds the work of checking a run. */
export const MOST_BOARDS = 60;

/**
 * How boards are drawn today. A log names the edition of each later board, so that a stored run keeps its boards.
 * In the first, a board that fell back to a bare outline lost the Clockmaker's clocks.
 */
export const EDITION = 2;

export type Arcade = Kit & {
  rules: RulesVersion;
  seed: number;
  /** Boards that have ended, cleared or not. */
  played: number;
  /** From 1. It rises with each board that is cleared. */
  stage: number;
  score: number;
  /** Milliseconds on the clocks of all boards. */
  elapsed: number;
  boons: Boon[];
};

export function startArcade(seed: number, rules: RulesVersion = RULES): Arcade {
  return { ...FIRST_KIT, rules, seed, played: 0, stage: 1, score: 0, elapsed: 0, boons: [] };
}

export function hasEnded({ lives, played }: Arcade): boolean {
  return lives === 0 || played >= MOST_BOARDS;
}

/** The first board has the run's own seed, so its replay says which run it begins. */
export function nextBoard(arcade: Arcade, edition = EDITION): { spec: Spec; twists: Twist[] } {
  const { rules, stage, played, stock, wager } = arcade;
  const seed = played === 0 ? arcade.seed : mixSeed(arcade.seed, "board", played);
  const always: Twist[] = arcade.clocks ? ["clocks"] : [];
  const { layout, gravity, twists } = drawBoard(
    stage,
    { without: arcade.thaw > 0 ? ["ice", "faceDown"] : [], always, evenIfBare: edition > 1 ? always : [] },
    createRandom(mixSeed(seed, "drawing")),
  );
  const tiles = layout.replace(/[./X=]/g, "").length;
  const kinds = Math.min(MOST_KINDS, Math.round(tiles / TILES_PER_KIND * arcade.kinds / 100));

  // Engines may round a power differently, but they all multiply alike.
  let time = FIRST_PAIR_TIME * (tiles / 2 + FACE_DOWN_PAIRS * (layout.split("?").length - 1));
  for (let passed = 1; passed < stage; passed++) time *= TIME_KEPT;
  time *= arcade.time / 100 * (wager ? 1 - FIGURES.wager.time / 100 : 1);
  const limit = Math.ceil(time / 1000) * 1000;

  const setup = { ...levelSetup(1), layout, gravity, kinds };
  // There is no shuffle to spend, so each shuffle that a position counts was a dead board.
  const items = Object.keys(stock) as (keyof typeof stock)[];
  return {
    spec: { rules, setup, seed, terms: { players: "alone", limit, items, stock, undo: false } },
    twists,
  };
}

/** The percentage of its points that the next board earns. */
export function multiplierOf({ points, wager }: Kit): number {
  return points * (wager ? FIGURES.wager.points : 1);
}

/** The run after `round`, which is its next board, finished or not. */
export function arcadeAfter(before: Arcade, round: Round): Arcade {
  const { score, stock, shuffles: deadBoards } = expectPuzzle("link", round.position);
  const caught = Math.min(before.nets, deadBoards);
  const livesLost = deadBoards - caught + (round.status === "lost" ? 1 : 0);
  return {
    ...before,
    lives: Math.max(0, before.lives - livesLost),
    nets: before.nets - caught,
    stock: { ...before.stock, ...stock },
    score: before.score + Math.floor(score * multiplierOf(before) / 100),
    elapsed: before.elapsed + round.at,
    ...isOver(round) && { played: before.played + 1, wager: false, thaw: Math.max(0, before.thaw - 1) },
    ...round.status === "won" && { stage: before.stage + 1 },
  };
}

/** The three boons that follow a cleared board. */
export function offerOf(arcade: Arcade): Boon[] {
  return offerBoons(arcade, arcade.stage, createRandom(mixSeed(arcade.seed, "boons", arcade.played)));
}

export function takeBoon(arcade: Arcade, boon: Boon): Arcade {
  return { ...arcade, ...withBoon(arcade, boon), boons: [...arcade.boons, boon] };
}
