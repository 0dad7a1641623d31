// A round written down as its spec and its log: the form of saves, records and replays.
import * as v from "valibot";
import { upgrade, versionOf } from "../core/formats.ts";
import { LIMITS } from "../core/limits.ts";
import { EntrySchema, type Round, type RoundRefusal, SpecSchema, startRound, step } from "./round.ts";

export const REPLAY_FORMAT = versionOf("replay");

export const ReplaySchema = v.pipe(
  v.unknown(),
  v.transform((stored) => upgrade("replay", stored) as unknown),
  v.object({ v: v.literal(REPLAY_FORMAT), spec: SpecSchema, log: v.array(EntrySchema) }),
);
export type Replay = v.InferOutput<typeof ReplaySchema>;

export function isTooLong(replay: Replay): boolean {
  return replay.log.length > LIMITS.replayCommands;
}

/** Plays the log up to a time. It stops at the first entry that the rules refuse, and gives the reason. */
export function playBack(
  { spec, log }: Replay,
  until = Infinity,
): { round: Round; played: number; refused: RoundRefusal | null } {
  let round = startRound(spec);
  let played = 0;
  for (; played < log.length && log[played].at <= until; played++) {
    const result = step(round, log[played]);
    if ("refused" in result) return { round, played, refused: result.refused };
    round = result.round;
  }
  return { round, played, refused: null };
}
