// What the host does to the list of players: adding a class, grouping, merging and deleting.
import { parseNames } from "../../game/players/class_list.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { type AddedClass, AVATARS, type PlayerRefusal } from "../../game/players/player.ts";
import { nameKey } from "../../game/core/text.ts";
import { hashOfToken, newPlayer, type PlayerStore, publicOf, type StoredPlayer } from "./store.ts";
import { hooksOf, type StoreHooks, type Stores } from "../stores.ts";

/** The spelling that the host already uses for this group, if there is one. */
export function knownGroup(players: PlayerStore, group: string | null): string | null {
  return group && (players.groups().find((known) => nameKey(known) === nameKey(group)) ?? group);
}

/**
 * Harmless to repeat. A name that the group has is left alone, and a player of that name who is in no group joins
 * it. One in another group is someone else: two classes may each have a 王伟.
 */
export async function addClass(
  players: PlayerStore,
  pasted: string,
  typedGroup: string | null,
): Promise<AddedClass | PlayerRefusal> {
  const { names, skipped } = parseNames(pasted);
  if (names.length > LIMITS.namesPasted) return "too-many-names";
  if (names.length + skipped.length === 0) return "empty-text";
  const result: AddedClass = { added: [], known: [], skipped };
  const outcome = await players.change(() => {
    const group = knownGroup(players, typedGroup);
    const candidates = [
      ...players.list().filter((player) => !player.group),
      ...group ? players.list(group) : [],
    ];
    const byName = new Map(candidates.map((player) => [nameKey(player.name), player]));
    const firstAvatar = Math.floor(Math.random() * AVATARS);
    return names.map((name, index) => {
      const known = byName.get(nameKey(name));
      const player = { ...known ?? newPlayer(name, (firstAvatar + index) % AVATARS), group };
      result[known ? "known" : "added"].push(publicOf(player));
      return player;
    });
  });
  return typeof outcome === "string" ? outcome : result;
}

/** `into` keeps its name and avatar, and gains all that `from` had. The players change last, so a failure can be retried. */
export async function mergePlayers(
  stores: Stores,
  fromId: string,
  intoId: string,
): Promise<StoredPlayer | PlayerRefusal> {
  const { players } = stores;
  const merged = await players.change(async () => {
    const [from, into] = [players.get(fromId), players.get(intoId)];
    if (!from || !into) return "unknown-player";
    if (from === into) return [into];
    if (!await inEveryStore(stores, (store) => store.mergePlayers?.(from, into))) return "player-not-kept";
    return [{
      ...into,
      group: into.group ?? from.group,
      pin: into.pin ?? from.pin,
      seenAt: Math.max(into.seenAt ?? 0, from.seenAt ?? 0) || null,
      secrets: [...into.secrets, ...from.secrets],
      devices: [...into.devices, ...from.devices],
      entered: [...into.entered, ...from.entered],
    }, { id: from.id, gone: true, into: into.id }];
  });
  return merged!;
}

/** Deletes the player with their values, decks and records. Null if it did. */
export async function deletePlayer(stores: Stores, id: string): Promise<PlayerRefusal | null> {
  const { players } = stores;
  const outcome = await players.change(async () => {
    const player = players.get(id);
    if (player?.id !== id) return players.wasDeleted(id) ? [] : "unknown-player";
    if (!await inEveryStore(stores, (store) => store.forgetPlayer?.(player))) return "player-not-kept";
    const tokens = [...player.secrets, ...player.devices.map(({ token }) => token)];
    return [{ id, gone: true, tokenHashes: [...new Set([...tokens.map(hashOfToken), ...player.signedOut])] }];
  });
  return typeof outcome === "string" ? outcome : null;
}

async function inEveryStore(
  stores: Stores,
  work: (store: StoreHooks) => Promise<boolean> | undefined,
): Promise<boolean> {
  for (const store of hooksOf(stores)) if (await work(store) === false) return false;
  return true;
}
