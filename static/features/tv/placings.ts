// The standings of a series as the rows that the screen shows.
import { awardsOf } from "../../../game/series/awards.ts";
import type { Series } from "../../../game/series/series.ts";
import { shownTable } from "../../../game/series/showing.ts";
import { teamTable } from "../../../game/series/table.ts";
import { nameOf } from "../../core/format.ts";
import { membersOf } from "../series/results/champions.ts";
import { colourOf, teamColour, teamName } from "../series/teams.ts";
import type { Placing } from "./ranking.tsx";
import { t } from "../../core/language.ts";

/** Between rounds a row says what the last one changed. At the end of a party it names the player's award. */
export function playerPlacings(series: Series): Placing[] {
  const isOver = series.phase === "champion";
  const awards = isOver && series.kind === "party" ? awardsOf(series) : [];
  return shownTable(series).map(({ contestant, place, points, gained, before }, index) => ({
    key: contestant.id,
    name: nameOf(contestant),
    colour: colourOf(series, contestant, contestant.team),
    faces: [contestant],
    place,
    figure: String(points),
    isScoreless: points === 0,
    note: awards[index] && t.awardTitles[awards[index].award],
    ...!isOver && series.played.length > 1 && { gained: `+${gained}`, moved: (before ?? place) - place },
  }));
}

export function teamPlacings(series: Series): Placing[] {
  return teamTable(series).map(({ team, place, points }) => ({
    key: String(team),
    name: teamName(series.teams[team]),
    colour: teamColour(series.teams[team]),
    faces: membersOf(series, team),
    place,
    figure: String(points),
    isScoreless: points === 0,
  }));
}
