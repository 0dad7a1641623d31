// How a round of a series is ranked, and the points that each place earns.
import { rulesOf } from "../puzzles.ts";
import type { Entrant, Match } from "../room/match.ts";
import { isTeamwork, sharesBoard } from "../room/mode.ts";
import { modeOf } from "../room/settings.ts";

/** Above any share, and above any time in milliseconds. */
const FINISHED = 1e9;

/** Shares are compared in thousandths, which tells any two of a board apart. */
const STEPS = 1000;

/** `time` is when their board was cleared, on the round's clock. */
export type Score = { entrant: Entrant; place: number; points: number; share: number; time: number | null };

/** How much of their board a player has cleared, from 0 to 1. Rivals at a table divide it by their pairs. */
function shareOf(match: Match, entrant: Entrant): number {
  const { left, total } = match.rounds[entrant.board].position;
  const cleared = Math.max(0, 1 - left / total);
  if (!isScramble(match)) return cleared;
  const taken = tableOf(match, entrant).reduce((sum, { pairs }) => sum + pairs, 0);
  return taken === 0 ? 0 : cleared * entrant.pairs / taken;
}

/**
 * The share of cards that were matched with no miss of their front, no hint and no bomb, from 0 to 1: of a player's
 * or a table's board, or for rivals at a table, of the cards that each has tried. Null where places don't go by it.
 */
export function firstTryOf(match: Match, entrant: Entrant): number | null {
  if (!match.series?.byAnswers) return null;
  const { spec, position } = match.rounds[entrant.board];
  const isRival = isScramble(match);
  const { cards, misses, helped, unsolved, taken } = rulesOf(spec).cards!
    .review(spec.setup, position, isRival ? entrant.id : undefined)!;
  const missed = new Set(misses.map(([card]) => card));
  const notRight = new Set([...missed, ...helped, ...unsolved, ...taken]);
  const right = cards.length - notRight.size;
  return right === 0 ? 0 : right / (isRival ? right + missed.size : cards.length);
}

/** In a round of cards the share right at the first try, and then pace. In any other, pace alone. */
export function meritOf(match: Match, entrant: Entrant): number {
  const [firstTry, pace] = [firstTryOf(match, entrant), paceOf(match, entrant)];
  if (firstTry === null) return pace;
  return Math.round(firstTry * STEPS) * 2 * FINISHED + pace;
}

/** Finishing time, then the share cleared. Rivals at a table rank by their mode, allowing for the table's size. */
function paceOf(match: Match, entrant: Entrant): number {
  const round = match.rounds[entrant.board];
  if (!isScramble(match)) return round.status === "won" ? FINISHED - round.at : shareOf(match, entrant);
  const starters = tableOf(match, entrant).filter(({ effort }) => effort!.enteredAt === 0);
  return modeOf(match).merit(entrant, round) * Math.max(1, starters.length);
}

/**
 * Best first, without those who were removed. A place earns one point more than there are places below it;
 * equals share the better place, and whoever cleared nothing earns nothing.
 */
export function scoresOf(match: Match): Score[] {
  const rows = match.entrants.filter(({ removed }) => !removed)
    .map((entrant) => ({ entrant, merit: meritOf(match, entrant) }))
    .sort((a, b) => b.merit - a.merit);
  const factor = match.series!.double ? 2 : 1;
  return rows.map(({ entrant, merit }) => {
    const place = rows.findIndex((row) => row.merit === merit) + 1;
    const share = shareOf(match, entrant);
    const { status, at } = match.rounds[entrant.board];
    const points = share === 0 ? 0 : factor * (rows.length + 1 - place);
    return { entrant, place, points, share, time: status === "won" ? at : null };
  });
}

/** A team's average over those of its members who played, or null if none did. */
export function teamAverage(scores: Score[], team: number | null, of: "points" | "share"): number | null {
  const own = scores.filter(({ entrant }) => entrant.effort!.team === team);
  return own.length === 0 ? null : own.reduce((sum, score) => sum + score[of], 0) / own.length;
}

/** To a tenth, so that the totals shown are the totals compared. */
export function teamPoints(scores: Score[], team: number | null): number | null {
  const average = teamAverage(scores, team, "points");
  return average === null ? null : toTenths(average);
}

export function toTenths(points: number): number {
  return Math.round(points * 10) / 10;
}

/** The best player, table or team, or several if they are equal. */
export function winnersOf(match: Match): string[] {
  const all = scoresOf(match);
  // By answers, a table that didn't finish may be ahead of one that did.
  const anyMayWin = modeOf(match).leaderWinsUnfinished ||
    (match.series!.byAnswers && all.some(({ time }) => time !== null));
  const scores = all.filter(({ time }) => time !== null || anyMayWin);
  const worth = scores.map(({ entrant: { effort }, points }) =>
    effort!.team === null ? points : teamPoints(scores, effort!.team)!
  );
  const best = Math.max(...worth);
  return scores.filter((_, index) => best > 0 && worth[index] === best).map(({ entrant }) => entrant.id);
}

/** A side is a team or, without teams, a table of those who work together. */
export function sideOf(match: Match, entrant: Entrant): string {
  const mode = modeOf(match);
  const { team } = entrant.effort!;
  return team !== null ? `team ${team}` : isTeamwork(mode) ? `table ${entrant.board}` : mode.sideOf(entrant);
}

/** Whether rivals take pairs from one board. */
export function isScramble(match: Match): boolean {
  return sharesBoard(modeOf(match)) && !isTeamwork(modeOf(match));
}

export function tableOf(match: Match, { board }: Entrant): Entrant[] {
  return match.entrants.filter((entrant) => entrant.board === board);
}
