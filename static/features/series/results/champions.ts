// Who won a series and what each player is awarded, in words.
import type { Persona } from "../../../../game/room/match.ts";
import type { Awarded } from "../../../../game/series/awards.ts";
import type { Series } from "../../../../game/series/series.ts";
import { playerTable, type TableRow, teamTable } from "../../../../game/series/table.ts";
import { formatTime, nameOf } from "../../../core/format.ts";
import { teamName } from "../teams.ts";
import { t } from "../../../core/language.ts";

const CHAMPIONS_NAMED = 2;

/** The teams if there are any, else the players. */
export function sidesOf(series: Series): (TableRow & { name: string; members: Persona[] })[] {
  if (series.teams.length === 0) {
    return playerTable(series).map((row) => ({
      ...row,
      name: nameOf(row.contestant),
      members: [row.contestant],
    }));
  }
  return teamTable(series).map((row) => ({
    ...row,
    name: teamName(series.teams[row.team]),
    members: membersOf(series, row.team),
  }));
}

/** In the order in which they joined, which tells nothing of their places. */
export function membersOf(series: Series, team: number): Persona[] {
  return playerTable(series).map(({ contestant }) => contestant).filter((player) => player.team === team)
    .sort((a, b) => a.id < b.id ? -1 : 1);
}

export function describeChampions(series: Series): string {
  const names = sidesOf(series).filter(({ place, points }) => place === 1 && points > 0).map(({ name }) =>
    name
  );
  if (names.length === 0) return t.keptNoChampion;
  if (series.phase !== "champion") return t.keptUnfinished;
  if (names.length === 1) return (series.teams.length > 0 ? t.keptTeamWins : t.keptChampion)(names[0]);
  return names.length > CHAMPIONS_NAMED ? t.keptManyChampions(names.length) : t.keptChampions(names);
}

/** Why the champion is ahead of one with as many points, if that is so. */
export function describeTieBreak(series: Series): string | undefined {
  const tieBreak = sidesOf(series)[0]?.tieBreak;
  return tieBreak ? t.keptTieBreaks[tieBreak] : undefined;
}

/** The fact that an award rests on. */
export function reasonFor({ award, value }: Awarded): string {
  return award === "fastest-board" ? t.awardFastest(formatTime(value)) : t.awardReasons[award](value);
}
