// Puts a solo game that is over into a player's history.
import { mixSeed } from "../../../game/core/random.ts";
import { isOver } from "../../../game/round/round.ts";
import { formatRoute } from "../../core/navigation/routes.ts";
import { noteGame } from "../players/history.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { countPairs } from "./pair_count.ts";
import { attemptOf, type Run } from "./run.ts";

export function noteRun(run: Run, player: LocalPlayer): void {
  const { round } = run.game;
  if (!isOver(round) || attemptOf(run) === "demo") return;
  noteGame({
    id: `${mixSeed(run.start.id)}/${round.spec.seed}`,
    hash: formatRoute(run.route),
    outcome: round.status === "won" ? "won" : "lost",
    time: round.at,
    ...countPairs([run.game.replay]),
  }, player);
}
