// What a client must know in order to follow a room. Its hello lists the features that it has.
import type { Feature } from "../core/puzzle.ts";
import { puzzleOf, type Setup } from "../puzzles.ts";
import type { RoomEvent } from "./events.ts";
import { modeOf, setupOf } from "./settings.ts";
import { liveMatch, type RoomState } from "./state.ts";

/** Those of the matches to come and of the one under way. A feature of rooms themselves is added here. */
export function featuresOf(room: RoomState): Feature[] {
  const setups: Setup[] = [
    setupOf(room.settings),
    ...room.series?.playlist.map(({ game }) => setupOf({ ...room.settings, ...game })) ?? [],
    ...liveMatch(room)?.rounds.map(({ spec }) => spec.setup) ?? [],
  ];
  const features = [
    ...setups.flatMap((setup) => puzzleOf(setup).featuresOf?.(setup) ?? []),
    ...ofModesAndBots(room),
  ];
  return [...new Set<Feature>(room.series ? ["series", ...features] : features)];
}

/** The last match counts too, since a snapshot still holds its mode and its players. */
function ofModesAndBots({ settings, series, members, match }: RoomState): Feature[] {
  const games = [settings, match ?? settings, ...series?.playlist.map(({ game }) => game) ?? []];
  const ofModes = games.flatMap((game) => modeOf(game).feature ?? []);
  const hasMaster = [...members, ...match?.entrants ?? []].some(({ bot }) => bot === 4);
  return hasMaster ? [...ofModes, "master-bot"] : ofModes;
}

export function mayAddFeatures({ is }: RoomEvent): boolean {
  return is === "settings" || is === "joined" || is === "started" || is === "arranged" || is === "series";
}

export function missingFeatures(room: RoomState, known: readonly string[] = []): Feature[] {
  return featuresOf(room).filter((feature) => !known.includes(feature));
}
