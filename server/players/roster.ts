// What the host does to the list of players: adding a class, editing, grouping and deleting.
import { type ClassList, parseNames } from "../../game/players/class_list.ts";
import type { Needs } from "../../game/core/needs.ts";
import { LIMITS } from "../../game/core/limits.ts";
import {
  type AddedClass,
  AVATARS,
  type PlayerRefusal,
  type PlayerRefused,
} from "../../game/players/player.ts";
import { nameKey, readName } from "../../game/core/text.ts";
import type { PlayerStore } from "./store.ts";
import {
  type Departure,
  type Gone,
  hashOfToken,
  newPlayer,
  publicOf,
  type StoredPlayer,
} from "./stored_player.ts";
import { withPin } from "./devices.ts";

/** The spelling that the host already uses for this group, if there is one. */
export function knownGroup(players: PlayerStore, group: string | null): string | null {
  return group && (players.groups().find((known) => nameKey(known) === nameKey(group)) ?? group);
}

/**
 * Harmless to repeat. A name that the group has is left alone, and a player of that name who is in no group joins
 * it, unless the name is a guest's made-up one. One in another group is someone else: two classes may each have a 王伟.
 */
export async function addClass(
  players: PlayerStore,
  pasted: string,
  typedGroup: string | null,
): Promise<AddedClass | PlayerRefusal> {
  const list = readClass(pasted);
  if (typeof list === "string") return list;
  const result: AddedClass = { added: [], known: [], skipped: list.skipped };
  const outcome = await players.change(() => {
    const group = knownGroup(players, typedGroup);
    const candidates = [
      ...players.list().filter(({ group, isGuest }) => !group && !isGuest),
      ...group ? players.list(group) : [],
    ];
    return enrol(list.names, group, candidates, result);
  });
  return typeof outcome === "string" ? outcome : result;
}

export function readClass(pasted: string): ClassList | PlayerRefusal {
  const list = parseNames(pasted);
  if (list.names.length > LIMITS.namesPasted) return "too-many-names";
  return list.names.length + list.skipped.length === 0 ? "empty-text" : list;
}

/** A pupil for each name: the last of the candidates who has it, or a new player. Each is noted in `result`. */
export function enrol(
  names: string[],
  group: string | null,
  candidates: StoredPlayer[],
  result: AddedClass,
): StoredPlayer[] {
  const byName = new Map(candidates.map((player) => [nameKey(player.name), player]));
  const firstAvatar = Math.floor(Math.random() * AVATARS);
  return names.map((name, index) => {
    const known = byName.get(nameKey(name));
    const player = { ...known ?? newPlayer(name, (firstAvatar + index) % AVATARS), group };
    result[known ? "known" : "added"].push(publicOf(player));
    return player;
  });
}

/** Whether the class has a pupil of that name, other than these. */
export function hasNamesake(
  players: PlayerStore,
  group: string | null,
  name: string,
  ...apart: StoredPlayer[]
): boolean {
  return group !== null &&
    players.named(name).some((other) => other.group === group && !apart.includes(other));
}

export type Edits = {
  name?: string;
  avatar?: number;
  group?: string | null;
  pin?: string | null;
  teaches?: string[];
  needs?: Needs | null;
};

/** Whether the caller may change this player, as they are when the change has its turn. */
type Right = (player: StoredPlayer) => boolean;

export function editPlayer(
  players: PlayerStore,
  id: string,
  edits: Edits,
  mayChange: Right = () => true,
): Promise<StoredPlayer | PlayerRefusal> {
  return players.update(id, (player) => {
    if (!mayChange(player)) return "not-your-pupil";
    const read = readName(edits.name ?? player.name);
    if ("refused" in read) return read.refused;
    const name = read.text;
    const group = edits.group === undefined ? player.group : knownGroup(players, edits.group);
    const keepsPlace = group === player.group && nameKey(name) === nameKey(player.name);
    if (!keepsPlace && hasNamesake(players, group, name, player)) return "name-taken";
    // Namesakes may leave their classes, but a typed name makes no second Ann in a family.
    const isRenamed = nameKey(name) !== nameKey(player.name);
    if (isRenamed && players.named(name).some((other) => other.group === group)) return "name-taken";

    const locked = edits.pin === undefined ? player : withPin(player, edits.pin);
    const teaches = [
      ...new Set(edits.teaches?.map((taught) => knownGroup(players, taught)!) ?? player.teaches),
    ];
    if (!locked.pin && teaches.some((taught) => !player.teaches.includes(taught))) return "teacher-needs-pin";
    const isGuest = (player.isGuest && name === player.name && !group) || undefined;
    const needs = edits.needs === undefined ? player.needs : edits.needs ?? undefined;
    // The host vouches for a teacher by giving her a class, even her own, but not by taking one away.
    const isVouchedFor = edits.teaches && teaches.length >= player.teaches.length;
    const isSelfAppointed = isVouchedFor ? undefined : player.isSelfAppointed;
    const avatar = edits.avatar ?? player.avatar;
    return { ...locked, name, avatar, group, teaches, needs, isGuest, isSelfAppointed };
  });
}

/** Moving a whole class to a name that has no other pupils renames it, and its teachers keep it. Null if it is done. */
export async function movePlayers(
  players: PlayerStore,
  ids: string[],
  typed: string | null,
): Promise<PlayerRefused | null> {
  let name: string | undefined;
  const outcome = await players.change(() => {
    const moved = new Set(ids.flatMap((id) => players.get(id) ?? []));
    const isAllMoved = (group: string): boolean => players.list(group).every((player) => moved.has(player));
    const known = knownGroup(players, typed);
    const [from = null, ...otherGroups] = new Set([...moved].map(({ group }) => group));
    const isRenamed = from && known && otherGroups.length === 0 && isAllMoved(from) && isAllMoved(known);
    // A class may be renamed in its capitals alone.
    const group = isRenamed && known === from ? typed : known;

    const meetsNamesake = (player: StoredPlayer): boolean =>
      players.named(player.name).some((other) => {
        const wereClassmates = other === player || (other.group !== null && other.group === player.group);
        return !wereClassmates && (moved.has(other) || other.group === group);
      });
    name = group ? [...moved].find(meetsNamesake)?.name : undefined;
    if (name) return "name-taken";

    const teachers = isRenamed ? players.list().filter(({ teaches }) => teaches.includes(from)) : [];
    return [...new Set([...teachers, ...moved])].map((player) => ({
      ...player,
      ...moved.has(player) && { group, isGuest: group ? undefined : player.isGuest },
      teaches: [...new Set(player.teaches.map((taught) => isRenamed && taught === from ? group! : taught))],
    }));
  });
  return typeof outcome === "string" ? { refused: outcome, name } : null;
}

/** Null if the player is gone. Their values, decks and records go when the departure is finished. */
export async function deletePlayer(
  players: PlayerStore,
  id: string,
  mayChange: Right = () => true,
): Promise<PlayerRefusal | null> {
  const outcome = await players.change(() => {
    const player = players.get(id);
    if (player?.id !== id) return players.wasDeleted(id) ? [] : "unknown-player";
    return mayChange(player) ? leavingOf(player) : "not-your-pupil";
  });
  return typeof outcome === "string" ? outcome : null;
}

/** What is written to delete a player. */
export function leavingOf(player: StoredPlayer): [Gone, Departure] {
  const tokens = [...player.secrets, ...player.devices.map(({ token }) => token)];
  const tokenHashes = [...new Set([...tokens.map(hashOfToken), ...player.signedOut])];
  return [{ id: player.id, gone: true, tokenHashes }, { player }];
}
