// Whose places a class is shown: the first few, and never so many that the rest can tell who is last.
import type { Match, Standing } from "../room/match.ts";
import { isTeamwork } from "../room/mode.ts";
import { modeOf } from "../room/settings.ts";
import { standings } from "../room/standings.ts";
import { scoresOf } from "./points.ts";
import type { Series } from "./series.ts";
import { playerTable } from "./table.ts";

const MOST_NAMED = 5;
/** If only one were left out, everyone would know who. */
const LEAST_UNNAMED = 2;
const PODIUM = 3;

/** Whether the TV and the pupils' phones keep the lower places to themselves. */
export function hidesPlaces({ kind, rules }: Series): boolean {
  return kind === "class" && !rules.showsAll;
}

/** The rows of the standings that `reader` is shown, their own among them. The TV is no reader. */
export function shownTable(series: Series, reader?: string): ReturnType<typeof playerTable> {
  const rows = playerTable(series);
  if (!hidesPlaces(series)) return rows;
  return rows.filter(({ contestant, place, points }) =>
    contestant.id === reader || (points > 0 && mayBeNamed(place, rows, PODIUM))
  );
}

/** The same for a round in play. Teammates at a table share a place, and their pairs would show who found fewest. */
export function shownStandings(series: Series, match: Match, reader?: string): Standing[] {
  const rows = standings(match);
  if (!hidesPlaces(series)) return rows;
  if (isTeamwork(modeOf(match))) return rows.filter(({ entrant }) => entrant.id === reader);
  const scorers = new Set(scoresOf(match).flatMap(({ entrant, share }) => share > 0 ? [entrant] : []));
  const ranked = rows.filter(({ entrant }) => !entrant.removed);
  return rows.filter(({ entrant, place }) =>
    entrant.id === reader || (scorers.has(entrant) && mayBeNamed(place, ranked, 0))
  );
}

/** Equals are named together or not at all. Down to the place `whole` they are named however many they are. */
function mayBeNamed(place: number, rows: { place: number }[], whole: number): boolean {
  const named = rows.filter((row) => row.place <= place).length;
  const isNobodyLast = place === 1 && named === rows.length;
  return (named <= MOST_NAMED || place <= whole) && (isNobodyLast || rows.length - named >= LEAST_UNNAMED);
}
