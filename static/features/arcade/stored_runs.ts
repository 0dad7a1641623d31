// The player's unfinished arcade run and their best one. Both follow the player from device to device.
import { ARCADE_BEST, ARCADE_RUNS, type OpenRun } from "../../../game/arcade/values.ts";
import { after } from "../../../game/players/merge.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";

export const arcadeBest = new PlayerStored(ARCADE_BEST);
export const arcadeRuns = new PlayerStored(ARCADE_RUNS);

/** `at` is when it was last played. */
export function latestRun(): (OpenRun & { at: number }) | undefined {
  return Object.values(arcadeRuns.value).flatMap(({ at, item }) => item ? [{ ...item, at }] : [])
    .sort((a, b) => b.at - a.at)[0];
}

export function writeRun(slot: string, seed: number, item: OpenRun | null): void {
  arcadeRuns.update((all) => ({ ...all, [seed]: { at: after(all[seed], Date.now()), item } }), slot);
}
