// Asks the host who its players are, and says why it refused something about one.
import type { ApprovalRequest, PlayerList, PlayerRefused } from "../../../game/players/player.ts";
import { askAsPlayer, type Failure } from "../../core/net/api.ts";
import { t } from "../../core/language.ts";

export function listPlayers(group?: string): Promise<PlayerList | Failure> {
  return askAsPlayer("GET", group === undefined ? "players" : `players?${new URLSearchParams({ group })}`);
}

export function listApprovals(): Promise<{ requests: ApprovalRequest[] } | Failure> {
  return askAsPlayer("GET", "host/approvals");
}

export type PlayerFailure = PlayerRefused | Failure;

export function describeFailure(failure: PlayerFailure): string {
  if ("wait" in failure && failure.wait) return t.pinLockedFor(Math.ceil(failure.wait / 60_000));
  return { ...t.refusals, ...t.playerRefusals }[failure.refused];
}
