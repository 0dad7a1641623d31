// The reveals of a series: the standings between two rounds, and the ceremony at its end.
import { isCounted } from "../../../../game/room/match.ts";
import type { RoomState } from "../../../../game/room/state.ts";
import { shownTable } from "../../../../game/series/showing.ts";
import { teamTable } from "../../../../game/series/table.ts";
import { resultTime, type Show } from "../../room/match/reveal.ts";

const INTERVAL_TIME = 2000;
const FINALE_TIME = 12_000;

/** After a round that didn't count there is nothing new to reveal. */
export function intervalShow({ series, match }: RoomState): Show {
  const start = match?.verdict && isCounted(match.verdict) ? resultTime(match) : -INTERVAL_TIME;
  return { places: shownTable(series!).map(({ place }) => place), start, longest: INTERVAL_TIME };
}

/** The owner may end a series long after its last round. */
export function finaleShow({ series, match }: RoomState): Show {
  const rows = series!.teams.length > 0 ? teamTable(series!) : shownTable(series!);
  return {
    places: series!.played.length > 0 ? rows.map(({ place }) => place) : [],
    start: Math.max(resultTime(match), series!.crownedAt ?? 0),
    longest: FINALE_TIME,
  };
}
