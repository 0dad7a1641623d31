// Whether a solo win enters a leaderboard, and sending it there.
import { rulesOf } from "../../../game/puzzles.ts";
import { wasHelped } from "../../../game/round/record.ts";
import { tableOf } from "../../../game/round/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type Delivery, submitRecord } from "../../core/net/record_outbox.ts";
import { identity } from "../../core/storage/identity.ts";
import { ownName } from "../../core/storage/own_name.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { toast } from "../../ui/notices.tsx";
import { attemptOf, dayOfRoute, type Run } from "./run.ts";
import { t } from "./wording/mod.ts";

/** Why a win doesn't enter a leaderboard. */
export type Unranked = "demo" | "again" | "hinted" | "no-table";

export function tableOfRun({ route, start }: Run): string | null {
  return tableOf(start.replay.spec, dayOfRoute(route));
}

export function whyUnranked(run: Run): Unranked | null {
  const attempt = attemptOf(run);
  if (attempt === "demo") return "demo";
  if (tableOfRun(run) === null || IS_COPY) return "no-table";
  if (attempt === "again") return "again";
  return wasHelped(run.game.round) ? "hinted" : null;
}

/** Whether this is a ranked win that the player has yet to enter. */
export function awaitsName(run: Run): boolean {
  return run.game.round.status === "won" && whyUnranked(run) === null && !run.isEntered.value;
}

/** From here on the outbox keeps the run, and its save can go. */
export function enterRecord(run: Run, name: string, tell: (delivery: Delivery) => void): void {
  const { replay } = run.game;
  const picture = rulesOf(replay.spec).hasPicture ? run.start.picture : undefined;
  submitRecord({ name, device: identity.device, replay, day: dayOfRoute(run.route), picture }, tell);
  run.isEntered.value = true;
}

/** A win that the player walks away from is entered under the nickname that they confirmed before, if any. */
export function enterOnLeaving(run: Run): void {
  if (!awaitsName(run) || preferences.value.name === null) return;
  enterRecord(run, ownName(), (delivery) => {
    if ("record" in delivery) toast(t.placed(delivery.record.place), "gold");
  });
}
