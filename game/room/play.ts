// Judges a move in a match, with what each mode adds to it.
import type { Refusal } from "../core/puzzle.ts";
import type { Action } from "../puzzles.ts";
import { removalIn, type Step, step } from "../round/round.ts";
import type { RoomEvent } from "./events.ts";
import { formatOf } from "./features.ts";
import { attackOn, entrantOf, type Match, playedNow, type Standing, START_GRACE } from "./match.ts";
import type { RoomRefusal } from "./messages.ts";
import { modeOf } from "./settings.ts";
import { standingsAgainst } from "./standings.ts";

export const SHUFFLE_NOTICE = 1500;

/** `judged` is the step of the move among the events. */
export type Ruling = { events: RoomEvent[]; judged?: Step };

export function judgeMove(
  match: Match,
  id: string,
  action: Action,
  late: boolean,
  now: number,
): Ruling | Refusal<RoomRefusal> {
  const entrant = entrantOf(match, id);
  if (!entrant || entrant.forfeited) return { refused: "not-playing" };
  if (modeOf(match).takesTurns) return { refused: "not-allowed" };
  // Moves that were made offline, before news of the pause, are not lost.
  if (match.pausedAt !== undefined && !late) return { refused: "paused" };
  now = match.pausedAt ?? now;
  if (match.awaited || now < match.startsAt - START_GRACE) return { refused: "not-started" };
  if (attackOn(entrant, now)?.kind === "freeze") return { refused: "frozen" };

  const played = playedNow(match, id, action, now);
  const { waitsUntil, callShuffle } = formatOf(match).matches;
  if (played.at < waitsUntil(match, entrant)) return { refused: "others-first" };
  if (late) played.late = true;
  const judged = step(match.rounds[entrant.board], played);
  if ("refused" in judged) return judged;

  const mode = modeOf(match);
  if (mode.announces(action)) {
    const events = callShuffle(match, entrant.board, { by: id, at: now + SHUFFLE_NOTICE });
    return "refused" in events ? events : { events };
  }
  const standings = (): Standing[] => standingsAgainst(match, entrant);
  const move = {
    match,
    mover: entrant,
    round: judged.round,
    removal: removalIn(judged),
    late,
    now,
    standings,
  };
  return { events: [played, ...mode.setsOff(move)], judged };
}
