// How a quick match is ranked, and when it is decided.
import { type Decision, type Entrant, FORFEIT, type Match, rankBy } from "../match.ts";
import { modeOf } from "../settings.ts";

/** Boards of different sizes compare by the share that is cleared, or a small one would lead before a move. */
export function meritOf(match: Match, entrant: Entrant): number {
  const round = match.rounds[entrant.board];
  const { left, total } = round.position;
  const isEven = match.rounds.every(({ position }) => position.total === total);
  const merit = isEven ? modeOf(match).merit(entrant, round) : 1 - left / total;
  return merit - (entrant.forfeited ? FORFEIT : 0);
}

/** Every board has the same limit: time is added only to a team's single board. */
export function timeUpAt(match: Match): number {
  return match.startsAt + (match.rounds[0].position.limit ?? Infinity);
}

/** The decision that the match has earned by now, if any. */
export function decide(match: Match, now: number): Decision | null {
  const why = reasonToEnd(match, now);
  if (!why) return null;
  return { why, winners: why === "cleared" || modeOf(match).leaderWinsUnfinished ? leaders(match) : [] };
}

function reasonToEnd(match: Match, now: number): Decision["why"] | null {
  const mode = modeOf(match);
  if (mode.isFinished(match)) return "cleared";
  if (now >= timeUpAt(match)) return "time";
  if (!match.entrants.some(({ forfeited }) => forfeited)) return null;
  const countSides = (entrants: Entrant[]): number => new Set(entrants.map(mode.sideOf)).size;
  const sidesLeft = countSides(match.entrants.filter(({ forfeited }) => !forfeited));
  return sidesLeft < Math.min(2, countSides(match.entrants)) ? "forfeit" : null;
}

/** Those still present on the best side, or on each of the best if they are equal. */
function leaders(match: Match): string[] {
  const { sideOf } = modeOf(match);
  const present = rankBy(match, meritOf).filter(({ entrant }) => !entrant.forfeited);
  const sideMerits = present.map(({ entrant }) => {
    const side = present.filter((row) => sideOf(row.entrant) === sideOf(entrant));
    return side.reduce((sum, { merit }) => sum + merit, 0) / side.length;
  });
  const best = Math.max(...sideMerits);
  return present.filter((_, index) => sideMerits[index] === best).map(({ entrant }) => entrant.id);
}
