// What a typed name means: the players who have it already, or else a name for the guest or for a new player.
import { nameKey } from "../../../game/core/text.ts";
import type { Player, PlayerList } from "../../../game/players/player.ts";
import { ask, bearing } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import {
  editLocal,
  isGuest,
  isProved,
  keepLocal,
  type LocalPlayer,
  localPlayers,
  me,
  newLocal,
} from "../../core/storage/players.ts";
import { LOCAL_PATIENCE, type Wanted } from "./becoming.ts";

/** A player to choose from a list. Those of this browser have a `slot`. */
export type Listed = Wanted & Pick<Player, "group" | "hasPin" | "isGuest">;

/** The players of this browser, the current one first. After a merge two of them are one, who is listed once. */
export function playersHere(): Listed[] {
  const all = [me(), ...localPlayers.value].sort((a, b) => Number(!b.isSignedOut) - Number(!a.isSignedOut));
  const here = new Map<string, Listed>();
  for (const { slot, id, avatar, group, hasPin, isGuest, givenTo, takenName, ...player } of all) {
    // Whoever has yet to be asked about the name that they typed has never seen their made-up one.
    const name = isGuest && slot !== me().slot ? takenName ?? player.name : player.name;
    if (name && givenTo === undefined && !here.has(id ?? slot)) {
      here.set(id ?? slot, { slot, id, name, avatar, group, hasPin, isGuest });
    }
  }
  return [...here.values()];
}

/** Everyone who has just this name: here, and on the host if it answers soon. */
export async function namesakesOf(name: string): Promise<Listed[]> {
  const list = directory.peek().host !== "gone" &&
    await ask<PlayerList>(`players?${new URLSearchParams({ name })}`, { headers: bearing() }, LOCAL_PATIENCE);
  const here = playersHere().filter((player) => nameKey(player.name) === nameKey(name));
  const onHost = list && "players" in list ? list.players : [];
  return [...here, ...onHost.filter(({ id }) => !here.some((player) => player.id === id))];
}

/** Whether a name typed now can be the current guest's. One who was only tapped may be someone else's guest. */
export function canNameGuest(): boolean {
  return isGuest(me()) && isProved(me());
}

/**
 * Gives the name to `player`, who is by default the current guest or else a new player. The host refuses a name
 * that another has, unless whoever typed it has said that they are a namesake.
 */
export function giveName(
  name: string,
  { isNamesake = false, player = canNameGuest() ? me() : newLocal() } = {},
): LocalPlayer {
  keepLocal(player);
  return editLocal(player.slot, { name, isNamesake });
}
