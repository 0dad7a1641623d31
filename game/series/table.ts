// The standings of a series, for players and for teams, and the rule that breaks ties.
import { toTenths } from "./points.ts";
import type { Contestant, Series } from "./series.ts";

export type TableRow = {
  points: number;
  /** In the latest round. */
  gained: number;
  wins: number;
  place: number;
  /** The place before the latest round, or null for one who had none. */
  before: number | null;
  /** The place after the first round that it was in, or null before that. */
  opening: number | null;
  /** What put this row above the next, if their points are equal. */
  tieBreak: "wins" | "latest" | null;
};

type Results = Pick<Contestant, "places" | "points">;

/** Best first, without those who have been removed. */
export function playerTable(
  { contestants, gone, played }: Series,
): (TableRow & { contestant: Contestant })[] {
  const counted = contestants.filter(({ id }) => !gone.some((member) => member.id === id && member.removed));
  return tableOf(counted, played.length).map(({ index, ...row }) => ({ ...row, contestant: counted[index] }));
}

/** Best first. `team` is an index into the series' teams. A relay breaks no ties, since its teams may sit heats out. */
export function teamTable({ teams, played, isRelay }: Series): (TableRow & { team: number })[] {
  const results = teams.map((_, team) => ({
    points: played.map(({ teamPoints }) => teamPoints[team]),
    places: played.map(({ teamPoints: all, teamPoints: { [team]: own } }) =>
      own === null || isRelay ? null : 1 + all.filter((other) => other !== null && other > own).length
    ),
  }));
  return tableOf(results, played.length).map(({ index, ...row }) => ({ ...row, team: index }));
}

function tableOf(results: Results[], rounds: number): (TableRow & { index: number })[] {
  const tables: ReturnType<typeof ranked>[] = [];
  const placeAfter = (count: number, index: number): number =>
    (tables[count] ??= ranked(results, count)).find((row) => row.index === index)!.place;
  return ranked(results, rounds).map((row) => {
    const { places, points } = results[row.index];
    const first = places.findIndex((place) => place !== null) + 1;
    const before = first > 0 && first < rounds ? placeAfter(rounds - 1, row.index) : null;
    const opening = first > 0 ? placeAfter(first, row.index) : null;
    return { ...row, gained: points[rounds - 1] ?? 0, before, opening };
  });
}

/** Most points, then most rounds won, then the better place in the latest round that differs. Else shared. */
function ranked(
  results: Results[],
  rounds: number,
): (Omit<TableRow, "gained" | "before" | "opening"> & { index: number })[] {
  const rows = results.map(({ places, points }, index) => {
    const earned = points.slice(0, rounds).map((each) => each ?? 0);
    const total = toTenths(earned.reduce((sum, each) => sum + each, 0));
    const wins = earned.filter((each, round) => each > 0 && places[round] === 1).length;
    const latestFirst = earned.map((_, round) => -(places[round] ?? Infinity)).reverse();
    return { index, points: total, wins, keys: [total, wins, ...latestFirst] };
  });
  type Row = typeof rows[number];
  const firstDifference = (a: Row, b: Row): number => a.keys.findIndex((key, at) => key !== b.keys[at]);
  rows.sort((a, b) => {
    const at = firstDifference(a, b);
    return at < 0 ? 0 : b.keys[at] - a.keys[at];
  });
  return rows.map((row, position) => {
    const decidedBy = position + 1 < rows.length ? firstDifference(row, rows[position + 1]) : 0;
    return {
      index: row.index,
      points: row.points,
      wins: row.wins,
      place: rows.findIndex((other) => firstDifference(row, other) < 0) + 1,
      tieBreak: decidedBy < 1 ? null : decidedBy === 1 ? "wins" : "latest",
    };
  });
}
