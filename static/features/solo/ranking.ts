// Whether a solo board counts as the player's own, and whether it enters a leaderboard.
import { wasHelped } from "../../../game/records/record.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

/** Why a win doesn't enter a leaderboard. `no-table` is a way to play that never does, which needs no saying. */
type Unranked = "demo" | "again" | "spent" | "hinted" | "setup" | "no-table";

/** A win that the computer played or showed the way to is not the player's own. */
export function isUnaided({ attempt, game }: Run): boolean {
  return attempt !== "demo" && !wasHelped(game.round);
}

export function whyUnranked({ attempt, day, game: { round } }: Run): Unranked | null {
  if (attempt === "demo") return "demo";
  if (round.spec.terms !== "solo" || IS_COPY) return "no-table";
  if (tableOf(round.spec, day) === null) return "setup";
  if (attempt === "again") return day ? "spent" : "again";
  return wasHelped(round) ? "hinted" : null;
}

/** The sentence that tells the player so, if one is needed. */
export function unrankedNote(run: Run): string | null {
  const why = whyUnranked(run);
  return why === null || why === "no-table" ? null : t.unranked[why];
}

export function describeDelivery(delivery: Delivery): string {
  if ("record" in delivery) return t.placed(delivery.record.place);
  if (delivery.refused === "later-try") return t.laterTry;
  if (delivery.refused === "signed-out") return t.sentOnceChosen;
  return delivery.waits ? `${t.refusals[delivery.refused]} ${t.sentLater}` : t.refusals[delivery.refused];
}
