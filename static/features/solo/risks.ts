// What a player stands to lose by starting over or by calling the demo, in the words of the question to ask first.
import { isOver } from "../../../game/round/round.ts";
import { hasBegun } from "../../core/storage/saves.ts";
import { whyUnranked } from "./ranking.ts";
import { isDemoRoute, type Run } from "./run.ts";
import { t } from "../../core/language.ts";

export type Risk = "new" | "restart" | "demo";

/** Null where nothing is lost. */
export function warningFor(risk: Risk, run: Run): string | null {
  const { route, game, demo } = run;
  if (isOver(game.round)) return run.start.practice ? t.abandonGame : null;
  const own = run.way.warning?.(risk, run);
  if (own !== undefined) return own;
  const isRanked = whyUnranked(run) === null;
  const isUnderWay = hasBegun(game.replay) || (risk === "new" && Boolean(run.start.practice?.boards));
  if (risk === "demo") return isRanked && isUnderWay ? t.demoSpendsRank : null;
  if (!isUnderWay || (demo.isPlaying && isDemoRoute(route))) return null;
  return risk === "restart" && isRanked ? t.restartSpendsRank : t.abandonGame;
}
