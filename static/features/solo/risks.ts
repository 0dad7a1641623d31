// What a player stands to lose by starting over or by calling the demo, in the words of the question to ask first.
import { isOver } from "../../../game/round/round.ts";
import { hasBegun, isUnderWay } from "../../../game/solo/saves.ts";
import { whyUnranked } from "./ranking.ts";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export type Risk = "new" | "restart" | "demo";

/** Null where nothing is lost. */
export function warningFor(risk: Risk, run: Run): string | null {
  const { way, start, game } = run;
  if (isOver(game.round)) return way.row ? t.abandonGame : null;
  const own = way.warning?.(risk, run);
  if (own !== undefined) return own;
  if (risk === "demo" && way.giveStars && run.attempt !== "demo") return t.demoSpendsStars;
  const isRanked = whyUnranked(run) === null;
  // A new game also loses the boards before this one.
  const hasPlayed = hasBegun(game.replay) || (risk === "new" && isUnderWay(start));
  if (risk === "demo") return isRanked && hasPlayed ? t.demoSpendsRank : null;
  if (!hasPlayed || run.isOnShow) return null;
  return risk === "restart" && isRanked ? t.restartSpendsRank : t.abandonGame;
}
