// Removing a pair: whether it may go, what it scores, and what follows from it.
import { type Cell, cellAt } from "../core/grid.ts";
import type { PuzzleRefusal, Refusal, Turn } from "../core/puzzle.ts";
import { pick, type Random } from "../core/random.ts";
import { boardShare, type Terms } from "../core/terms.ts";
import { type Board, isTile, kindOf, type Tile } from "./board.ts";
import { isLocked, missOf } from "./cards/answers.ts";
import { goalVerdict, pursue } from "./goal.ts";
import { removeAndSettle } from "./gravity.ts";
import type { LinkSetup } from "./levels.ts";
import { findLink, hasMove, listMoves } from "./path.ts";
import type { LinkEffect, LinkPosition, Outcome } from "./position.ts";
import { shuffle } from "./shuffle.ts";
import { choosable, type Field, isAny, isHeld, takePair } from "./special/rules.ts";
import { runTimers } from "./special/timers.ts";

export const COMBO_WINDOW = 3000;
const PAIR_POINTS = 10;
const COMBO_POINTS = 5;
const MAX_PAID_COMBO = 9;
const POINTS_PER_SECOND_LEFT = 2;

/** The line that joins two tiles of the board, if there is one. */
export function lineOf(board: Board, [a, b]: [Tile, Tile]): Cell[] | null {
  return findLink(board, cellAt(board, board.cells.indexOf(a)), cellAt(board, board.cells.indexOf(b)));
}

/** Their line, or else the straight way between them, which only terms with `anyPair` allow. */
export function wayOf(board: Board, tiles: [Tile, Tile]): Cell[] {
  return lineOf(board, tiles) ?? tiles.map((tile) => cellAt(board, board.cells.indexOf(tile)));
}

/** Two tiles of one kind, wherever they lie. */
function findTwins({ cells }: Board): [Tile, Tile] | null {
  const firsts = new Map<number, Tile>();
  for (const tile of cells.filter(isTile)) {
    const first = firsts.get(kindOf(tile));
    if (first !== undefined) return [first, tile];
    firsts.set(kindOf(tile), tile);
  }
  return null;
}

function isDead(field: Field, { anyPair }: Terms): boolean {
  return anyPair ? !findTwins(choosable(field)) : !hasMove(choosable(field));
}

/** A board in play always has a move, since a dead one is shuffled at once. One with a line comes first. */
export function pickPair(field: Field, random: Random): [Tile, Tile] {
  const board = choosable(field);
  const moves = listMoves(board);
  if (moves.length === 0) return findTwins(board)!;
  const [a, b] = pick(moves, random);
  return [board.cells[a.row * board.cols + a.col], board.cells[b.row * board.cols + b.col]];
}

export function removePair(
  before: LinkPosition,
  tiles: [Tile, Tile],
  turn: Turn<LinkSetup>,
  bomb: boolean,
): Outcome | Refusal<PuzzleRefusal> {
  const { board, answers } = before;
  const a = board.cells.indexOf(tiles[0]);
  const b = board.cells.indexOf(tiles[1]);
  if (a < 0 || b < 0) return { refused: "gone" };
  if (isHeld(before, tiles[0]) || isHeld(before, tiles[1])) return { refused: "held" };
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
  const line = turn.terms.anyPair && a !== b ? wayOf(board, tiles) : lineOf(board, tiles);
  if (!line) return { refused: "blocked" };

  // A bomb neither extends a combo nor breaks it; a late move ends it and starts none.
  const quick = turn.at - before.comboAt <= COMBO_WINDOW / boardShare(turn.terms);
  const combo = bomb || turn.late ? 0 : quick ? before.combo + 1 : 1;
  const points = PAIR_POINTS + COMBO_POINTS * Math.max(0, Math.min(combo, MAX_PAID_COMBO) - 1);
  const effects: LinkEffect[] = [{ is: "removed", tiles, line, points, combo, bomb }];
  // One player's move must not wipe the hint that a teammate has paid for. Without gravity it still holds.
  const hintStays = turn.terms.players === "sharing" && !before.hint?.some((tile) => tiles.includes(tile));
  let position: LinkPosition = {
    ...before,
    left: before.left - 2,
    score: before.score + points,
    combo: bomb ? before.combo : combo,
    comboAt: bomb ? before.comboAt : turn.at,
    hint: hintStays ? before.hint : null,
  };
  if (answers?.backs.length && turn.by) {
    position.answers = {
      ...answers,
      taken: [...answers.taken ?? [], { kind: kindOf(tiles[0]), by: turn.by }],
    };
  }
  if (before.goal) position.goal = pursue(before.goal, combo);
  const follow = (outcome: Outcome): LinkPosition => (effects.push(...outcome.effects), outcome.position);

  if (before.marks) {
    const { opened, ...field } = takePair({ board, marks: before.marks }, [a, b], turn.setup.gravity);
    if (isAny(opened)) effects.push({ is: "opened", ...opened });
    position = follow(runTimers(before, { ...position, ...field }, turn));
  } else position.board = removeAndSettle(board, [a, b], turn.setup.gravity);

  const verdict = goalVerdict(position) ?? (position.left === 0 ? "won" : null);
  if (verdict === "won" && position.limit !== null) {
    const bonus = Math.floor((position.limit - turn.at) / 1000) * POINTS_PER_SECOND_LEFT;
    position = { ...position, score: position.score + bonus };
    effects.push({ is: "bonus", points: bonus });
  } else if (!verdict && isDead(position, turn.terms)) {
    const { stock } = position;
    const isPaidFor = turn.terms.players === "alone";
    if (isPaidFor && stock.shuffle) position.stock = { ...stock, shuffle: stock.shuffle - 1 };
    position = follow(shuffle(position, turn, true));
  }
  return { position, effects };
}
