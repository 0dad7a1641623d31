// Puts a solo game that is over into the player's history.
import { mixSeed } from "../../../game/random.ts";
import { isOver, removalIn, startRound, step } from "../../../game/round/round.ts";
import { formatRoute } from "../../core/navigation/routes.ts";
import { noteGame } from "../../core/storage/history.ts";
import { attemptOf, type Run } from "./run.ts";

export function noteRun(run: Run): void {
  if (!isOver(run.game.round) || attemptOf(run) === "demo") return;
  const { spec, log } = run.game.replay;
  const combos: number[] = [];
  let round = startRound(spec);
  for (const entry of log) {
    const next = step(round, entry);
    if ("refused" in next) break;
    const removal = removalIn(next);
    if (removal) combos.push(removal.combo);
    round = next.round;
  }
  noteGame({
    id: `${mixSeed(run.start.id)}/${spec.seed}`,
    hash: formatRoute(run.route),
    outcome: round.status === "won" ? "won" : "lost",
    time: round.at,
    pairs: combos.length,
    combo: Math.max(0, ...combos),
  });
}
