// Whose a result is. Someone who types their name on another player's device keeps the turn from game to game.
import { visit } from "../../core/navigation/history.ts";
import { isSoloRoute } from "../../core/navigation/routes.ts";
import { friendlyName, playerNamed } from "../players/own_name.ts";
import { findLocal, type LocalPlayer, me } from "../../core/storage/players.ts";

/** The slot of whoever entered the latest result. The start screen names the current player, so there it ends. */
let turn: string | null = null;
visit.subscribe(() => void (isInGame() || (turn = null)));

function isInGame(): boolean {
  const { route } = visit.peek();
  return isSoloRoute(route) || route.to === "arcade";
}

/** Who gets a result whose name field is left as it is. */
export function usualEntrant(): LocalPlayer {
  const player = turn === null ? undefined : findLocal(turn);
  return player && !player.isSignedOut ? player : me();
}

export function entrantName({ name, device } = usualEntrant()): string {
  return name ?? friendlyName(device);
}

export function takeTurn(name: string): LocalPlayer {
  const player = playerNamed(name);
  turn = isInGame() ? player.slot : null;
  return player;
}
