// Asks the host who its players are, and says why it refused something about one.
import type {
  ApprovalRequest,
  ClassRefusal,
  LatestPlayers,
  PlayerList,
  PlayerRefused,
} from "../../../game/players/player.ts";
import { askAsPlayer, type Failure } from "../../core/net/api.ts";
import { t } from "../../core/language.ts";

export function listPlayers(): Promise<PlayerList | Failure> {
  return askAsPlayer("GET", "players");
}

/** So many named players and so many guests. The browser isn't sent a list again that it has. */
export function listLatest(most: number, find: string, group: string): Promise<LatestPlayers | Failure> {
  const query = new URLSearchParams({ latest: `${most}`, ...find && { find }, ...group && { group } });
  return askAsPlayer("GET", `players?${query}`);
}

export function listApprovals(): Promise<{ requests: ApprovalRequest[] } | Failure> {
  return askAsPlayer("GET", "host/approvals");
}

export type PlayerFailure = PlayerRefused | Failure;

export function describeFailure(failure: PlayerFailure): string {
  if ("wait" in failure && failure.wait) return t.pinLockedFor(Math.ceil(failure.wait / 60_000));
  return {
    ...t.refusals,
    ...t.playerRefusals,
  }[failure.refused as Exclude<PlayerFailure["refused"], ClassRefusal>];
}
