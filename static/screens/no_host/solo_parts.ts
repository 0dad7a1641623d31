// Fetches the rest of solo play once the page has been left quiet, so that all of it outlives the host.
import { computed, effect } from "@preact/signals";
import { visit } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";

/** Long enough for the first screen and the first game to have had the link to themselves. */
const QUIET_TIME = 3000;

const PARTS = [
  () => import("../../puzzles/special/mod.ts"),
  () => import("../journey/journey_map.tsx"),
  () => import("../journey/stage_way.tsx"),
  () => import("../journey/scenery.ts"),
  () => import("../arcade/arcade_screen.tsx"),
  () => import("../records/records_screen.tsx"),
  () => import("../records/replay_screen.tsx"),
];

const hasHost = computed(() => directory.value.host === "present");

/** Never in a room, where a whole class may be sharing the link. */
export function fetchSoloParts(): void {
  const stop = effect(() => {
    // A browser remembers a module that failed, so none is asked for while the host is away.
    if (visit.value.route.to === "room" || !hasHost.value) return;
    const timer = setTimeout(async () => {
      stop();
      await Promise.allSettled(PARTS.map((load) => load()));
      performance.mark("solo-fetched");
    }, QUIET_TIME);
    return () => clearTimeout(timer);
  });
}
