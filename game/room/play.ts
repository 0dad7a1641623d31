// Judges a move in a match, with what each mode adds to it.
import type { Refusal } from "../puzzle.ts";
import type { Action } from "../puzzles.ts";
import { removalIn, type Step, step } from "../round/round.ts";
import type { Played, RoomEvent } from "./events.ts";
import { attackOn, entrantOf, type Match } from "./match.ts";
import type { RoomRefusal } from "./messages.ts";
import { modeOf } from "./settings.ts";
import { standings } from "./standings.ts";

export const SHUFFLE_NOTICE = 1500;
/** A client's reading of the server's clock may run this far ahead. */
const START_GRACE = 250;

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
  if (match.awaited || now < match.startsAt - START_GRACE) return { refused: "not-started" };
  if (attackOn(entrant, now)?.kind === "freeze") return { refused: "frozen" };

  const played = playedNow(match, id, action, now);
  if (late) played.late = true;
  const judged = step(match.rounds[entrant.board], played);
  if ("refused" in judged) return judged;

  const mode = modeOf(match);
  if (mode.announces(action)) {
    if (match.shuffle) return { refused: "shuffle-coming" };
    return { events: [{ is: "shuffle-called", shuffle: { by: id, at: now + SHUFFLE_NOTICE } }] };
  }
  const move = { match, mover: entrant, round: judged.round, removal: removalIn(judged), now };
  return { events: [played, ...mode.setsOff({ ...move, standings: () => standings(match) })], judged };
}

/** The announced shuffle, once its moment has come. Nothing else can have spent its stock meanwhile. */
export function dueShuffle(match: Match, now: number): RoomEvent[] {
  if (!match.shuffle || now < match.shuffle.at) return [];
  return [
    { is: "shuffle-called", shuffle: null },
    playedNow(match, match.shuffle.by, { do: "shuffle" }, now),
  ];
}

function playedNow(match: Match, id: string, command: Action, now: number): Played {
  const { at } = match.rounds[entrantOf(match, id)!.board];
  return { is: "played", id, at: Math.max(at, now - match.startsAt), command };
}
