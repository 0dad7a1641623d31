// How the players of a match stand, under whichever format it has.
import { formatOf } from "./features.ts";
import {
  type Decision,
  type Entrant,
  type Match,
  type Outcome,
  rankBy,
  type Standing,
  type Verdict,
} from "./match.ts";

/** Best first; equals share a place. */
export function standings(match: Match): Standing[] {
  return rankBy(match, formatOf(match).matches.merit);
}

/** The standings of a player and of those whom they can still set back. */
export function standingsAgainst(match: Match, player: Entrant): Standing[] {
  return standings(match).filter(({ entrant, round }) =>
    entrant === player || (round.status !== "won" && countSides(match, [entrant, player]) === 2)
  );
}

/** Whether all the entrants are on one side. */
export function isCooperative(match: Match): boolean {
  return countSides(match, match.entrants) === 1;
}

export function verdictOf(match: Match, decision: Decision, at: number): Verdict {
  const winners = match.entrants.filter(({ id }) => decision.winners.includes(id));
  return { ...decision, at, drawn: countSides(match, winners) > 1 };
}

export function outcomeFor(id: string, { winners, drawn }: Verdict): Outcome {
  return !winners.includes(id) ? "lost" : drawn ? "drawn" : "won";
}

function countSides(match: Match, entrants: Entrant[]): number {
  const { sideOf } = formatOf(match).matches;
  return new Set(entrants.map((entrant) => sideOf(match, entrant))).size;
}
