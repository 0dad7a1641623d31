// Keeps a solo attempt in the browser's storage for as long as there is something to come back to.
import { untracked } from "@preact/signals";
import { isOver } from "../../../game/round/round.ts";
import { findSave, type Save } from "../../core/storage/saves.ts";
import { awaitsName } from "./ranking.ts";
import { attemptOf, isDemoRoute, type Run } from "./run.ts";

/** A finished game stays saved only while its record waits for a name or its practice goes on, and a demo only once taken over. */
export function saveRun(run: Run, { parked }: { parked: boolean }): void {
  const { route, start, game, demo, slot, typedName } = run;
  const isDone = isOver(game.round) && !awaitsName(run) && !start.practice;
  const isOnShow = demo.isPlaying && isDemoRoute(route);
  const save: Save = {
    ...start,
    replay: game.replay,
    time: game.time(),
    attempt: attemptOf(run),
    name: typedName.value,
    blocked: run.blocked.value || undefined,
    parked,
  };
  // The caller may follow the run's signals, but must not follow the saves that it writes.
  untracked(() => {
    if (isDone) slot.close();
    else if (!isOnShow || findSave(start.id)) slot.put(save);
  });
}
