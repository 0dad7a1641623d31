// How the players of a match stand under its mode, and when it is decided.
import {
  type Decision,
  type Entrant,
  type Match,
  type Outcome,
  type Standing,
  timeUpAt,
  type Verdict,
} from "./match.ts";
import { isTeamwork } from "./mode.ts";
import { meritOf } from "../series/points.ts";
import { modeOf } from "./settings.ts";

/** Takes one who has forfeited below any merit. */
const FORFEIT = 1e9;

/** Best first; equals share a place. */
export function standings(match: Match): Standing[] {
  const mode = modeOf(match);
  const rows = match.entrants.map((entrant) => {
    const round = match.rounds[entrant.board];
    // In a series, what a player had done before they left still counts.
    if (match.series) return { entrant, round, merit: entrant.removed ? -FORFEIT : meritOf(match, entrant) };
    return { entrant, round, merit: mode.merit(entrant, round) - (entrant.forfeited ? FORFEIT : 0) };
  }).sort((a, b) => b.merit - a.merit);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ merit }) => merit === row.merit) + 1 }));
}

/** The decision that the match has earned by now, if any. */
export function decide(match: Match, now: number): Decision | null {
  const why = reasonToEnd(match, now);
  if (!why) return null;
  return { why, winners: why === "cleared" || modeOf(match).leaderWinsUnfinished ? leaders(match) : [] };
}

export function verdictOf(match: Match, decision: Decision, at: number): Verdict {
  const winners = match.entrants.filter(({ id }) => decision.winners.includes(id));
  return { ...decision, at, drawn: new Set(winners.map((winner) => sideIn(match, winner))).size > 1 };
}

export function outcomeFor(id: string, { winners, drawn }: Verdict): Outcome {
  return !winners.includes(id) ? "lost" : drawn ? "drawn" : "won";
}

/** In a series a side is a team or, without teams, a table of those who work together. */
function sideIn(match: Match, entrant: Entrant): string {
  const mode = modeOf(match);
  if (!entrant.effort) return mode.sideOf(entrant);
  const { team } = entrant.effort;
  return team !== null ? `team ${team}` : isTeamwork(mode) ? `table ${entrant.board}` : mode.sideOf(entrant);
}

/** The standings of a player and of those whom they can still set back. */
export function standingsAgainst(match: Match, player: Entrant): Standing[] {
  return standings(match).filter(({ entrant, round }) =>
    entrant === player || (round.status !== "won" && sideIn(match, entrant) !== sideIn(match, player))
  );
}

/** Whether all the entrants are on one side. */
export function isCooperative(match: Match): boolean {
  return new Set(match.entrants.map((entrant) => sideIn(match, entrant))).size === 1;
}

function reasonToEnd(match: Match, now: number): Decision["why"] | null {
  const mode = modeOf(match);
  if (mode.isFinished(match)) return "cleared";
  if (now >= timeUpAt(match)) return "time";
  if (!match.entrants.some(({ forfeited }) => forfeited)) return null;
  const sidesLeft = new Set(match.entrants.filter(({ forfeited }) => !forfeited).map(mode.sideOf)).size;
  return sidesLeft < (isCooperative(match) ? 1 : 2) ? "forfeit" : null;
}

/** Those still present on the best side, or on each of the best if they are equal. */
function leaders(match: Match): string[] {
  const { sideOf } = modeOf(match);
  const present = standings(match).filter(({ entrant }) => !entrant.forfeited);
  const sideMerits = present.map(({ entrant }) => {
    const side = present.filter((row) => sideOf(row.entrant) === sideOf(entrant));
    return side.reduce((sum, { merit }) => sum + merit, 0) / side.length;
  });
  const best = Math.max(...sideMerits);
  return present.filter((_, index) => sideMerits[index] === best).map(({ entrant }) => entrant.id);
}
