// What a player has of the arcade: their unfinished run, and their best one.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { byKey, latest } from "../players/merge.ts";
import { type Judging, notAhead, playerValue } from "../players/value.ts";
import { LaterBoardsSchema } from "../records/record.ts";
import { ReplaySchema } from "../round/replay.ts";

export const ARCADE_BEST = playerValue(
  "arcade-best",
  v.object({ score: CountSchema, boards: CountSchema }),
  { score: 0, boards: 0 },
  (mine, theirs) => ({
    score: Math.max(mine.score, theirs.score),
    boards: Math.max(mine.boards, theirs.boards),
  }),
);

const OpenRunSchema = v.object({
  log: v.object({ replay: ReplaySchema, arcade: LaterBoardsSchema }),
  /** Names the latest opening of the run, which alone may write it. */
  holder: v.string(),
  /** What the log comes to, so that the run can be shown without being played back. */
  stage: CountSchema,
  score: CountSchema,
  /** None once the run has ended, also by End run, which is in no log. */
  lives: CountSchema,
  /** The tried pairs that no line joined, which no log holds. */
  blocked: v.optional(CountSchema),
});
export type OpenRun = v.InferOutput<typeof OpenRunSchema>;
type Entry = { at: number; item: OpenRun | null };
type Runs = Record<string, Entry>;

/** By seed. A finished run leaves a null. There are several only if two devices each began one while apart. */
export const ARCADE_RUNS = playerValue(
  "arcade-runs",
  v.record(v.string(), v.object({ at: CountSchema, item: v.nullable(OpenRunSchema) })),
  {},
  (mine, theirs) => byKey(mine, theirs, further),
);

/** Whoever may play a run may finish it. */
export function addRuns(kept: Runs, sent: Runs, { now }: Judging): Runs {
  const timely = Object.entries(sent).map(([seed, entry]) => [seed, notAhead(entry, now)]);
  return ARCADE_RUNS.merge(kept, Object.fromEntries(timely));
}

/** Opening an old copy of a run must not undo what was played elsewhere, so progress counts before time. */
function further(mine: Entry, theirs: Entry): Entry {
  const [a, b] = [mine, theirs].map(({ item }) => item ? progressOf(item) : Infinity);
  return a === b ? latest(mine, theirs) : a > b ? mine : theirs;
}

function progressOf({ log: { replay, arcade }, lives }: OpenRun): number {
  const moves = [replay, ...arcade].flatMap(({ log }) => log)
    .filter(({ command }) => command.do !== "pause" && command.do !== "resume");
  return arcade.length + moves.length + (lives === 0 ? 1 : 0);
}
