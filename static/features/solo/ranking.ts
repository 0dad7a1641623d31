// Whether a solo win enters a leaderboard, and sending it there.
import { rulesOf } from "../../../game/puzzles.ts";
import { wasHelped } from "../../../game/records/record.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { readName } from "../../../game/core/text.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type Delivery, submitRecord } from "../../core/net/record_outbox.ts";
import { isBehindPin, type LocalPlayer, me } from "../../core/storage/players.ts";
import { passDayTried } from "../../core/storage/progress.ts";
import { toast } from "../../ui/notices.tsx";
import { entrantName, takeTurn, usualEntrant } from "./entrant.ts";
import { reward } from "./rewards.ts";
import { noteRun } from "./run_history.ts";
import { attemptOf, dayOfRoute, type Run } from "./run.ts";
import { t } from "../../core/language.ts";

/** Why a win doesn't enter a leaderboard. `no-table` is a way to play that never does, which needs no saying. */
type Unranked = "demo" | "again" | "spent" | "hinted" | "setup" | "no-table";

export function tableOfRun({ route, start }: Run): string | null {
  return tableOf(start.replay.spec, dayOfRoute(route));
}

export function whyUnranked(run: Run): Unranked | null {
  const attempt = attemptOf(run);
  if (attempt === "demo") return "demo";
  if (run.start.replay.spec.terms !== "solo" || IS_COPY) return "no-table";
  if (tableOfRun(run) === null) return "setup";
  if (attempt === "again") return run.route.to === "daily" ? "spent" : "again";
  return wasHelped(run.game.round) ? "hinted" : null;
}

/** The sentence that tells the player so, if one is needed. */
export function unrankedNote(run: Run): string | null {
  const why = whyUnranked(run);
  return why === null || why === "no-table" ? null : t.unranked[why];
}

/** Whether this is a ranked win that the player has yet to enter. */
export function awaitsName(run: Run): boolean {
  return run.game.round.status === "won" && whyUnranked(run) === null && !run.isEntered.value;
}

/** Credits a game that is over. A ranked win waits for this until its name says whose it is. */
export function credit(run: Run, player: LocalPlayer): void {
  if (run.game.round.status === "won") reward(run, player);
  noteRun(run, player);
}

/** From here on the outbox keeps the run, and its save can go. */
export function enterRecord(run: Run, player: LocalPlayer, tell: (delivery: Delivery) => void): void {
  const { replay } = run.game;
  const picture = rulesOf(replay.spec).setups.hasPicture ? run.start.picture : undefined;
  const day = dayOfRoute(run.route);
  credit(run, player);
  if (day && player.slot !== me().slot) passDayTried(day, player.slot);
  submitRecord({ name: entrantName(player), replay, day, picture }, player, tell);
  run.isEntered.value = true;
}

/** The name in the result's field, or the player's usual one while that is no name that can be used. */
export function nameInField({ typedName }: Run): string {
  return nameFrom(typedName.value);
}

function nameFrom(field: string | undefined): string {
  const typed = readName(field ?? "");
  return "refused" in typed || isBehindPin(typed.text) ? entrantName() : typed.text;
}

/** A win that the player walks away from is entered as if they had pressed Save. */
export function enterOnLeaving(run: Run): void {
  if (!awaitsName(run) || run.slot.isTaken) return;
  enterUnasked(run.typedName.value, (player, tell) => enterRecord(run, player, tell));
}

/** Hands a result to the outbox as a player's. */
export type Enter = (player: LocalPlayer, tell: (delivery: Delivery) => void) => void;

/** The player has left the result, so toasts tell what comes of it. */
export function enterUnasked(field: string | undefined, enter: Enter): void {
  const name = nameFrom(field);
  // A guest who has typed nothing stays a guest.
  const player = name === entrantName() ? usualEntrant() : takeTurn(name);
  let hasWaited = false;
  enter(player, (delivery) => {
    if ("record" in delivery) toast(t.placed(delivery.record.place), "gold");
    else if (!delivery.waits) toast(t.refusals[delivery.refused]);
    else if (!hasWaited) toast(t.sentLater);
    hasWaited = true;
  });
}
