// What a solo win earns on this device: a personal best, and whatever its way of playing adds.
import { signal } from "@preact/signals";
import { scoreOf, wasHelped } from "../../../game/records/record.ts";
import type { Spec } from "../../../game/round/round.ts";
import type { SoloRoute } from "../../core/navigation/routes.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { bestKey, noteBest, progress } from "../../core/storage/progress.ts";
import { usualEntrant } from "./entrant.ts";
import { attemptOf, dayOfRoute, type Run } from "./run.ts";

export function achievedBefore(route: SoloRoute, spec: Spec): Run["before"] {
  const { bests } = progress.of(usualEntrant().slot).value;
  return { best: signal(bests[bestKey(spec, dayOfRoute(route))]), stars: progress.value.stars };
}

/** A win that the computer played or showed the way to is not the player's own. */
export function isUnaided(run: Run): boolean {
  return attemptOf(run) !== "demo" && !wasHelped(run.game.round);
}

export function reward(run: Run, { slot }: LocalPlayer): void {
  // No two boards of a practice are alike, so their times can't be compared.
  if (!isUnaided(run) || run.start.practice) return;
  const { route, game: { round } } = run;
  const key = bestKey(round.spec, dayOfRoute(route));
  // The name on a result may be another player's, and then the result is compared with their best.
  run.before.best.value = progress.of(slot).value.bests[key];
  noteBest(key, { time: round.at, score: scoreOf(round) }, slot);
  run.way.reward?.(run);
}
