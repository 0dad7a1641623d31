// Starts a solo attempt, and ties its saving, rewards and record to it until the player leaves.
import { effect, signal, untracked } from "@preact/signals";
import type { SoloRoute } from "../../core/navigation/routes.ts";
import { me } from "../../core/storage/players.ts";
import { SaveSlot } from "../../core/storage/save_slot.ts";
import type { Save } from "../../core/storage/saves.ts";
import { Demo } from "./demo.ts";
import { LocalGame } from "./local_game.ts";
import { awaitsName, credit, enterOnLeaving } from "./ranking.ts";
import { achievedBefore } from "./rewards.ts";
import { isDemoRoute, type Run } from "./run.ts";
import { saveRun } from "./board_keeper.ts";
import { singleDeal } from "./deal_way.tsx";
import type { Way } from "./way.ts";

/** A game that has been played before comes back paused. */
export function openRun(
  route: SoloRoute,
  start: Save,
  resumed: boolean,
  way: Way = singleDeal,
): Run & { dispose(): void } {
  const game = new LocalGame(start.replay, start.time);
  const before = achievedBefore(route, start.replay.spec);
  const run: Run = {
    route,
    way,
    start,
    game,
    demo: new Demo(game),
    slot: new SaveSlot(start.id),
    typedName: signal(start.name),
    blocked: signal(start.blocked ?? 0),
    isEntered: signal(false),
    before,
  };
  if (resumed) game.pause();
  else if (isDemoRoute(route)) run.demo.start();
  way.onOpen?.(run);

  game.subscribe(() => !run.slot.isTaken && !awaitsName(run) && credit(run, me()));
  const stopSaving = effect(() => saveRun(run, { parked: false }));
  const stopFollowing = effect(() => {
    if (run.slot.isTaken) untracked(() => game.pause());
  });
  return {
    ...run,
    dispose() {
      stopSaving();
      stopFollowing();
      enterOnLeaving(run);
      game.pause();
      saveRun(run, { parked: true });
      run.demo.stop();
      game.dispose();
    },
  };
}
