// What a solo win earns on this device: a personal best, and the campaign's stars.
import { isComplete, starsFor } from "../../../game/link/campaign.ts";
import { scoreOf } from "../../../game/round/record.ts";
import type { Spec } from "../../../game/round/round.ts";
import type { SoloRoute } from "../../core/navigation/routes.ts";
import { bestKey, noteBest, noteStars, progress } from "../../core/storage/progress.ts";
import { attemptOf, dayOfRoute, type Run } from "./run.ts";

export function achievedBefore(route: SoloRoute, spec: Spec): Run["before"] {
  const { bests, stars } = progress.value;
  return { best: bests[bestKey(spec, dayOfRoute(route))], campaignComplete: isComplete(stars) };
}

export function reward(run: Run): void {
  if (attemptOf(run) === "demo") return;
  const { route, game: { round } } = run;
  noteBest(bestKey(round.spec, dayOfRoute(route)), { time: round.at, score: scoreOf(round) });
  if (route.to === "round") noteStars(route.round, starsFor(route.round, round.at));
}
