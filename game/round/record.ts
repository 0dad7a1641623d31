// Which rounds rank, in which table, and what a submitted log proves.
import * as v from "valibot";
import { SecretSchema } from "../json.ts";
import { dailyBoard, DaySchema } from "../link/daily.ts";
import { levelSetup } from "../link/levels.ts";
import { PictureSchema } from "../picture.ts";
import type { Refusal } from "../puzzle.ts";
import { type Position, puzzleOf, type Setup } from "../puzzles.ts";
import { readName, type TextRefusal } from "../text.ts";
import { isTooLong, playBack, type Replay, ReplaySchema } from "./replay.ts";
import type { Spec } from "./round.ts";

export const SubmissionSchema = v.object({
  name: v.string(),
  /** Tells devices apart, so that each has one try at a daily board. */
  device: SecretSchema,
  replay: ReplaySchema,
  day: v.optional(DaySchema),
  picture: v.optional(PictureSchema),
});
export type Submission = v.InferOutput<typeof SubmissionSchema>;

export const TableSchema = v.pipe(v.string(), v.regex(/^(link-[1-9]|slide-[3-5]|daily-\d{4}-\d\d-\d\d)$/));

/** `score` is the points in Lianliankan and the steps in the sliding puzzle. */
export type Result = { table: string; name: string; time: number; score: number };
/** `date` is when the host accepted the record, in milliseconds since 1970. */
export type RecordEntry = Result & { id: string; date: number };
export type PlacedRecord = RecordEntry & { place: number };
export type Leaderboard = { total: number; top: PlacedRecord[]; own: PlacedRecord[] };
export type RecordedRun = { record: PlacedRecord; replay: Replay; picture?: string };

export type RecordRefusal = TextRefusal | "unranked" | "illegal" | "unfinished" | "too-fast" | "too-long";

/** The table for a round of this spec, or null where there is none. */
export function tableOf({ setup, terms, seed }: Spec, day?: string): string | null {
  if (terms !== "solo") return null;
  if (day !== undefined) {
    const daily = dailyBoard(day);
    return seed === daily.seed && setupKey(setup) === setupKey(daily.setup) ? `daily-${day}` : null;
  }
  if (setup.puzzle === "slide") return `slide-${setup.size}`;
  return setupKey(setup) === setupKey(levelSetup(setup.level)) ? `link-${setup.level}` : null;
}

/** Equal for equal setups. */
export function setupKey(setup: Setup): string {
  return setup.puzzle === "slide"
    ? `slide-${setup.size}`
    : `link-${setup.level}-${setup.shape}-${setup.gravity}`;
}

export function scoreOf(position: Position): number {
  return position.puzzle === "link" ? position.score : position.steps;
}

export function wasHelped(position: Position): boolean {
  return position.puzzle === "slide" && position.hinted;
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
  if (wasHelped(round.position)) return { refused: "unranked" };
  const moves = replay.log.filter(({ command }) => command.do === "pair" || command.do === "slide").length;
  if (round.at < moves * puzzleOf(round.position).fastestPace) return { refused: "too-fast" };
  return { table, name: read.text, time: round.at, score: scoreOf(round.position) };
}

const TIE_RANGE = 100_000;

/** Orders a table in one number, lowest first: by time, then by more points or fewer steps. */
export function rankOf({ table, time, score }: Pick<Result, "table" | "time" | "score">): number {
  return time * TIE_RANGE + (table.startsWith("slide") ? score : TIE_RANGE - 1 - score);
}
