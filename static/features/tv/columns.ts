// Shares a crowd out among columns, so that all of it fits the screen at the largest size.

/** A column takes this many rows before another is opened, until there are `MOST_COLUMNS`. */
const COMFORTABLE_ROWS = 15;
const MOST_COLUMNS = 3;
/** Each team has a column of its own if there are at most this many teams, and none exceeds `LONGEST_COLUMN`. */
const TEAM_COLUMNS = 4;
const LONGEST_COLUMN = 20;

export function evenColumns<T>(items: T[], rows = COMFORTABLE_ROWS): T[][] {
  const count = Math.min(MOST_COLUMNS, Math.ceil(items.length / rows));
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, column) => items.slice(column * length, (column + 1) * length));
}

/** Team by team. Within one, the order stays. */
export function teamColumns<T>(items: T[], teamOf: (item: T) => number): T[][] {
  const teams = [...new Set(items.map(teamOf))].sort((a, b) => a - b)
    .map((team) => items.filter((item) => teamOf(item) === team));
  const fits = teams.length > 1 && teams.length <= TEAM_COLUMNS && longest(teams) <= LONGEST_COLUMN;
  return fits && items.length > COMFORTABLE_ROWS ? teams : evenColumns(teams.flat());
}

export function longest(columns: unknown[][]): number {
  return Math.max(0, ...columns.map(({ length }) => length));
}
