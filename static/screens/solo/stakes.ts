// What a player stands to lose by starting over or by calling the demo, in the words of the question to ask first.
import { isOver } from "../../../game/round/round.ts";
import { hasBegun } from "../../core/storage/saves.ts";
import { whyUnranked } from "./ranking.ts";
import { attemptOf, isDemoRoute, type Run } from "./run.ts";
import { t } from "./wording/mod.ts";

export type Risk = "new" | "restart" | "demo";

/** Null where nothing is lost. */
export function warningFor(risk: Risk, run: Run): string | null {
  const { route, game, demo } = run;
  if (isOver(game.round)) return run.start.practice ? t.abandonGame : null;
  const isRanked = whyUnranked(run) === null;
  const isDailyTry = route.to === "daily" && isRanked;
  const isUnderWay = hasBegun(game.replay) || (risk === "new" && Boolean(run.start.practice?.boards));
  if (risk === "demo") {
    if (isDailyTry) return t.demoSpendsTry;
    if (route.to === "round" && attemptOf(run) !== "demo") return t.demoSpendsStars;
    return isRanked && isUnderWay ? t.demoSpendsRank : null;
  }
  // The daily board stays saved when the player goes on to a new game.
  if (risk === "new" && route.to === "daily") return null;
  if (isDailyTry) return t.restartSpendsTry;
  if (!isUnderWay || (demo.isPlaying && isDemoRoute(route))) return null;
  return risk === "restart" && isRanked ? t.restartSpendsRank : t.abandonGame;
}
