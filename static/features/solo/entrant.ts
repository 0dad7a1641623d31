// Whose a result is. Someone who types their name on another player's device keeps the turn from game to game.
import { readName } from "../../../game/core/text.ts";
import { visit } from "../../core/navigation/history.ts";
import { isSoloRoute } from "../../core/navigation/routes.ts";
import { findLocal, isBehindPin, type LocalPlayer, me } from "../../core/storage/players.ts";
import { toast } from "../../ui/notices.tsx";
import { friendlyName, playerNamed } from "../players/own_name.ts";
import type { Enter } from "./way.ts";
import { t } from "../../core/language.ts";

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

/** The name in a result's field, or the player's usual one while that is no name that can be used. */
export function nameFrom(field: string | undefined): string {
  const typed = readName(field ?? "");
  return "refused" in typed || isBehindPin(typed.text) ? entrantName() : typed.text;
}

/** Enters a result that the player has left, so toasts tell what comes of it. */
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
