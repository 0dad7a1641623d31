// Asks the host who its players are.
import type { PlayerList } from "../../../game/players/player.ts";
import { ask, type Failure } from "../../core/net/api.ts";

export function listPlayers(group?: string): Promise<PlayerList | Failure> {
  return ask(group === undefined ? "players" : `players?${new URLSearchParams({ group })}`);
}
