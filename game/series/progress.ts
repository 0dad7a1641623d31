// How everyone is getting on in a series, as the console and the TV show it.
import { type Entrant, entrantOf, type Match, matchTime } from "../room/match.ts";
import { modeOf } from "../room/settings.ts";
import { liveMatch, type Member, type RoomState, seatedIn } from "../room/state.ts";
import { scoresOf, teamAverage } from "./points.ts";
import type { Series, Team } from "./series.ts";

/** A player who has got no further for this long may want help. */
export const STUCK_AFTER = 20_000;

export type Progress = {
  member: Member;
  /** Absent for one who is not in the round. */
  entrant?: Entrant;
  share: number;
  time: number | null;
  place: number | null;
  status: "playing" | "stuck" | "away" | "finished" | "waiting";
};

/** `waiting` is for a seated player who came too late for this round. Whoever watches sees it as `playing`. */
export function phaseFor(room: RoomState, id: string | null): Series["phase"] | "waiting" | "finished" {
  const match = liveMatch(room);
  if (!match) return room.series!.phase;
  const entrant = entrantOf(match, id);
  if (entrant) return match.rounds[entrant.board].status === "won" ? "finished" : "playing";
  return seatedIn(room).some((member) => member.id === id) ? "waiting" : "playing";
}

/** Every seated player, in the order of their seats. */
export function progressOf(room: RoomState, now: number): Progress[] {
  const match = liveMatch(room);
  const scores = new Map((match ? scoresOf(match) : []).map((score) => [score.entrant.id, score]));
  return seatedIn(room).map((member): Progress => {
    const score = scores.get(member.id);
    const isAway = member.away !== null;
    if (!score) return { member, share: 0, time: null, place: null, status: isAway ? "away" : "waiting" };
    const { entrant, share, time, place } = score;
    const isStuck = !modeOf(match!).takesTurns &&
      matchTime(match!, now) - entrant.effort!.advancedAt >= STUCK_AFTER;
    const status = time !== null ? "finished" : isAway ? "away" : isStuck ? "stuck" : "playing";
    return { member, entrant, share, time, place, status };
  });
}

/** For each team, its members' average share of their boards. */
export function teamShares(match: Match, teams: Team[]): number[] {
  const scores = scoresOf(match);
  return teams.map((_, team) => teamAverage(scores, team, "share") ?? 0);
}
