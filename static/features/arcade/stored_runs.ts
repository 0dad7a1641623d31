// The player's unfinished arcade run and their best one. Both follow the player from device to device.
import * as v from "valibot";
import type { ArcadeLog } from "../../../game/arcade/judge.ts";
import { CountSchema } from "../../../game/core/json.ts";
import { after, byKey, latest } from "../../../game/players/merge.ts";
import { LaterBoardsSchema } from "../../../game/records/record.ts";
import { ReplaySchema } from "../../../game/round/replay.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";

const BestSchema = v.object({ score: CountSchema, boards: CountSchema });
type ArcadeBest = v.InferOutput<typeof BestSchema>;

export const arcadeBest = new PlayerStored("arcade-best", BestSchema, { score: 0, boards: 0 }, bestOf);

export function bestOf(mine: ArcadeBest, theirs: ArcadeBest): ArcadeBest {
  return { score: Math.max(mine.score, theirs.score), boards: Math.max(mine.boards, theirs.boards) };
}

const OpenRunSchema = v.object({
  log: v.object({ replay: ReplaySchema, arcade: LaterBoardsSchema }),
  /** Names the latest opening of the run, which alone may write it. */
  holder: v.string(),
  /** What the log comes to, so that the run can be shown without being played back. */
  stage: CountSchema,
  score: CountSchema,
  lives: CountSchema,
  /** The tried pairs that no line joined, which no log holds. */
  blocked: v.optional(CountSchema),
});
export type OpenRun = v.InferOutput<typeof OpenRunSchema>;
type Entry = { at: number; item: OpenRun | null };

/** By seed. A finished run leaves a null. There are several only if two devices each began one while apart. */
export const arcadeRuns = new PlayerStored(
  "arcade-runs",
  v.record(v.string(), v.object({ at: CountSchema, item: v.nullable(OpenRunSchema) })),
  {},
  (mine, theirs) => byKey(mine, theirs, further),
);

/** Opening an old copy of a run must not undo what was played elsewhere, so progress counts before time. */
function further(mine: Entry, theirs: Entry): Entry {
  const [a, b] = [mine, theirs].map(({ item }) => item ? progressOf(item.log) : Infinity);
  return a === b ? latest(mine, theirs) : a > b ? mine : theirs;
}

function progressOf({ replay, arcade }: ArcadeLog): number {
  const moves = [replay, ...arcade].flatMap(({ log }) => log)
    .filter(({ command }) => command.do !== "pause" && command.do !== "resume");
  return arcade.length + moves.length;
}

/** `at` is when it was last played. */
export function latestRun(): (OpenRun & { at: number }) | undefined {
  return Object.values(arcadeRuns.value).flatMap(({ at, item }) => item ? [{ ...item, at }] : [])
    .sort((a, b) => b.at - a.at)[0];
}

export function writeRun(slot: string, seed: number, item: OpenRun | null): void {
  arcadeRuns.update((all) => ({ ...all, [seed]: { at: after(all[seed], Date.now()), item } }), slot);
}
