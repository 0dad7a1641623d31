// The values that follow a player from device to device. See `players/value.ts`. Only the host loads this list.
import { addRuns, ARCADE_BEST, ARCADE_RUNS } from "./arcade/values.ts";
import { addTries, DAILY_TRIES } from "./daily/tries.ts";
import { addLayouts, LAYOUTS } from "./editor/layouts.ts";
import { addJourney, JOURNEY } from "./journey/value.ts";
import { addHistory, HISTORY } from "./players/history.ts";
import { addProgress, PROGRESS } from "./players/progress.ts";
import type { ListedValue } from "./players/value.ts";
import { addSaves, ENDED_SAVES, SAVES } from "./solo/saves.ts";

/** A value comes after those that its `add` reads. */
export const VALUES: ListedValue<unknown>[] = [
  { ...PROGRESS, add: addProgress },
  { ...HISTORY, add: addHistory },
  { ...JOURNEY, add: addJourney },
  { ...DAILY_TRIES, add: addTries },
  ENDED_SAVES,
  { ...SAVES, add: addSaves },
  ARCADE_BEST,
  { ...ARCADE_RUNS, add: addRuns },
  { ...LAYOUTS, add: addLayouts },
];
