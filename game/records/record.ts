// What a submitted log proves, and the records that come of it.
import * as v from "valibot";
import { DaySchema } from "../core/day.ts";
import { SecretSchema } from "../core/json.ts";
import { TrySchema } from "../daily/tries.ts";
import { PictureSchema } from "../pictures/picture.ts";
import type { Refusal } from "../core/puzzle.ts";
import { rulesOf } from "../puzzles.ts";
import { type NameRefusal, readName } from "../core/text.ts";
import { isTooLong, playBack, type Replay, ReplaySchema } from "../round/replay.ts";
import { EntrySchema, type Round } from "../round/round.ts";
import { ARCADE_TABLE, puzzleOfTable, tableOf } from "./tables.ts";

/**
 * The boards of an arcade run after its first. `boon` was taken before the board; none follows a lost one.
 * A board without an `edition` was drawn by the first.
 */
export const LaterBoardsSchema = v.array(
  v.object({ boon: v.optional(v.string()), edition: v.optional(v.literal(2)), log: v.array(EntrySchema) }),
);
export type LaterBoards = v.InferOutput<typeof LaterBoardsSchema>;

export const SubmissionSchema = v.object({
  name: v.string(),
  /** Tells devices apart, so that a sender who is no player has one try at a daily board too. */
  device: SecretSchema,
  replay: ReplaySchema,
  /** The rest of an arcade run, of which `replay` is the first board. */
  arcade: v.optional(LaterBoardsSchema),
  day: v.optional(DaySchema),
  /** The try at that day's board which the replay shows. */
  try: v.optional(v.required(TrySchema)),
  picture: v.optional(PictureSchema),
});
export type Submission = v.InferOutput<typeof SubmissionSchema>;

/** `score` is the puzzle's own, such as points or steps. An arcade run has also cleared so many `boards`. */
export type Result = { table: string; name: string; time: number; score: number; boards?: number };
/** `date` is when the host accepted the record, in milliseconds since 1970. */
export type RecordEntry = Result & { id: string; date: number };
/**
 * A record that is a player's has their id, and their present name and avatar. Its place is 0 if it has left a day's
 * table, because the player turned out to have begun another try before it.
 */
export type PlacedRecord = RecordEntry & { place: number; player?: string; avatar?: number };
/** `displaced` is a record of the caller's that has left the table. */
export type Leaderboard = {
  total: number;
  top: PlacedRecord[];
  own: PlacedRecord[];
  displaced?: PlacedRecord;
};
export type RecordedRun = { record: PlacedRecord; replay: Replay; picture?: string; arcade?: LaterBoards };

export type RecordRefusal = NameRefusal | "unranked" | "illegal" | "unfinished" | "too-fast" | "too-long";

export function scoreOf({ spec, position }: Round): number {
  return rulesOf(spec).records.score(position);
}

export function wasHelped({ spec, position }: Round): boolean {
  return rulesOf(spec).hints?.wasHelped?.(position) ?? false;
}

/** Whether the moves came faster than a person can keep up. `round` is where the replay ends. */
export function isTooFast({ spec, log }: Replay, round: Round): boolean {
  const { move, time } = rulesOf(spec).records.fastestPace;
  return round.at < time * log.filter(({ command }) => command.do === move).length;
}

/** Replays the log and works out its time and score; nothing that the client claims about them is read. */
export function judgeSubmission({ name, replay, day }: Submission): Result | Refusal<RecordRefusal> {
  const read = readName(name);
  if ("refused" in read) return read;
  if (isTooLong(replay)) return { refused: "too-long" };
  const table = tableOf(replay.spec, day);
  if (table === null) return { refused: "unranked" };
  const { round, refused } = playBack(replay);
  if (refused) return { refused: "illegal" };
  if (round.status !== "won") return { refused: "unfinished" };
  if (wasHelped(round)) return { refused: "unranked" };
  if (isTooFast(replay, round)) return { refused: "too-fast" };
  return { table, name: read.text, time: round.at, score: scoreOf(round) };
}

const TIE_RANGE = 100_000;
/** Both are beyond any arcade run, and their product is still a safe integer. */
const SCORE_RANGE = 100_000_000;
const TIME_RANGE = 50_000_000;

/** Orders a table in one number, lowest first: by time, then by the better score. The arcade has it the other way. */
export function rankOf({ table, time, score }: Pick<Result, "table" | "time" | "score">): number {
  if (table === ARCADE_TABLE) return (SCORE_RANGE - score) * TIME_RANGE + time;
  return time * TIE_RANGE +
    (puzzleOfTable(table).records.betterScore === "lower" ? score : TIE_RANGE - 1 - score);
}
