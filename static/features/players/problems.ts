// Says why the host refused something about a player.
import type { PlayerRefused } from "../../../game/players/player.ts";
import type { Failure } from "../../core/net/api.ts";
import { t } from "../../core/language.ts";

export type PlayerFailure = PlayerRefused | Failure;

export function describeFailure(failure: PlayerFailure): string {
  if ("wait" in failure && failure.wait) return t.pinLockedFor(Math.ceil(failure.wait / 60_000));
  return { ...t.refusals, ...t.playerRefusals }[failure.refused];
}
