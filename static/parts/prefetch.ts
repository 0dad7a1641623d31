// Fetches the rest of solo play once the player has settled in, so that all of it outlives the host.
import { computed, effect } from "@preact/signals";
import { visit } from "../core/navigation/history.ts";
import { directory } from "../core/net/directory.ts";
import { gameHistory } from "../features/players/history.ts";
import { me } from "../core/storage/players.ts";
import { saves } from "../core/storage/saves.ts";
import { SOLO } from "../part_list.ts";

/** Milliseconds for which the screen that has just opened has the link to itself. */
const QUIET_TIME = 1000;
/** A newcomer on the way to a first game may be one of sixty on the link, and bound for a room instead. */
const NEWCOMERS_QUIET_TIME = 30_000;
const FIRST_STEPS = ["menu", "quick", "deal", "together"];
const MOVES_TO_SETTLE_IN = 5;

/** Null while nothing is to be fetched. */
const quietTime = computed(() => {
  const { to } = visit.value.route;
  // A browser remembers a module that failed, so none is asked for while the host is away.
  if (to === "room" || directory.value.host !== "present") return null;
  const hasPlayed = me().name !== null || gameHistory.value.recent.length > 0 ||
    saves.value.some(({ replay }) => replay.log.length >= MOVES_TO_SETTLE_IN);
  return hasPlayed || !FIRST_STEPS.includes(to) ? QUIET_TIME : NEWCOMERS_QUIET_TIME;
});

/** Never in a room, where a whole class may be sharing the link. */
export function prefetchSoloPlay(): void {
  const stop = effect(() => {
    if (quietTime.value === null) return;
    const timer = setTimeout(async () => {
      stop();
      await SOLO.load();
      performance.mark("solo-fetched");
    }, quietTime.value);
    return () => clearTimeout(timer);
  });
}
