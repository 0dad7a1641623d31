// Plays a written arcade run back, board by board: to resume it, to watch it, and to check it for the leaderboard.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { isTooFast, type LaterBoards, type RecordRefusal, type Result } from "../records/record.ts";
import { type Replay, REPLAY_FORMAT } from "../round/replay.ts";
import { isOver, type Round, startRound, step } from "../round/round.ts";
import { ARCADE_TABLE } from "../records/tables.ts";
import { readName } from "../core/text.ts";
import {
  type Arcade,
  arcadeAfter,
  hasEnded,
  MOST_BOARDS,
  nextBoard,
  offerOf,
  startArcade,
  takeBoon,
} from "./arcade.ts";

/** Of the first board's spec only the seed and the rules' version are read; the rest follows from them. */
export type ArcadeLog = { replay: Replay; arcade: LaterBoards };

/** One board as far as its log goes, and the run as it stood before it. */
export type PlayedBoard = { before: Arcade; replay: Replay; round: Round };

export function beginLog(seed: number): ArcadeLog {
  return { replay: { v: REPLAY_FORMAT, spec: nextBoard(startArcade(seed)).spec, log: [] }, arcade: [] };
}

/** Yields each board in turn, and ends with whether the rules accepted all of the log. */
export function* playBoards({ replay: first, arcade: later }: ArcadeLog): Generator<PlayedBoard, boolean> {
  let before = startArcade(first.spec.seed, first.spec.rules);
  let round: Round | undefined;
  const boards: LaterBoards = [{ log: first.log }, ...later];
  for (const { boon, edition = 1, log } of boards) {
    if (round) {
      before = arcadeAfter(before, round);
      if (!isOver(round) || hasEnded(before)) return false;
      const taken = round.status === "won" ? offerOf(before).find((each) => each === boon) : undefined;
      if (taken !== boon || (round.status === "won" && !taken)) return false;
      if (taken) before = takeBoon(before, taken);
    }
    const { spec } = nextBoard(before, edition);
    round = startRound(spec);
    let played = 0;
    for (const entry of log) {
      // The last life may go in the middle of a board, which the page then pauses for good.
      if (arcadeAfter(before, round).lives === 0 && entry.command.do !== "pause") break;
      const result = step(round, entry);
      if ("refused" in result) break;
      round = result.round;
      played++;
    }
    yield { before, replay: { v: REPLAY_FORMAT, spec, log: log.slice(0, played) }, round };
    if (played < log.length) return false;
  }
  return true;
}

/**
 * Works out a run's score from its log alone. It yields after each board, so that a server can turn to its rooms.
 * A run may be given up at any point once its first board is cleared.
 */
export function* judgeArcade(
  name: string,
  log: ArcadeLog,
): Generator<void, Result | Refusal<RecordRefusal>> {
  const read = readName(name);
  if ("refused" in read) return read;
  const commands = log.arcade.reduce((sum, board) => sum + board.log.length, log.replay.log.length);
  if (commands > LIMITS.replayCommands || log.arcade.length >= MOST_BOARDS) return { refused: "too-long" };

  const boards = playBoards(log);
  let end: Arcade | undefined;
  let next = boards.next();
  for (; !next.done; next = boards.next()) {
    const { before, replay, round } = next.value;
    if (isTooFast(replay, round)) return { refused: "too-fast" };
    end = arcadeAfter(before, round);
    yield;
  }
  if (!next.value) return { refused: "illegal" };
  const { stage, score, elapsed } = end!;
  if (stage === 1) return { refused: "unfinished" };
  return { table: ARCADE_TABLE, name: read.text, time: elapsed, score, boards: stage - 1 };
}
