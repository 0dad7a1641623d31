// What a device's own details come to: a new player, a guest, one whom the host had lost, or a new name and avatar.
import * as v from "valibot";
import { UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { NeedsSchema } from "../../game/core/needs.ts";
import { nameKey, readName, visibleCharacters } from "../../game/core/text.ts";
import { AvatarSchema, type Known, KnownSchema, type PlayerRefusal } from "../../game/players/player.ts";
import { withDevice } from "./devices.ts";
import { newPin } from "./pins.ts";
import { knownGroup } from "./roster.ts";
import type { PlayerStore } from "./store.ts";
import { newPlayer, type SignedIn, type StoredPlayer } from "./stored_player.ts";

export const DetailsSchema = v.object({
  /** Whom the device takes itself for. */
  id: v.optional(UlidSchema),
  name: v.optional(v.string()),
  avatar: v.optional(AvatarSchema),
  /** Null takes the mark away. */
  needs: v.nullish(NeedsSchema),
  /** The name is one that the game made up. */
  guest: v.optional(v.boolean()),
  /** Refuse a name that another player has. */
  ifFree: v.optional(v.boolean()),
  known: v.optional(KnownSchema),
  /** The records that the browser entered while it was one player. Those under this name become this player's. */
  records: v.optional(v.array(v.object({ id: v.string() }))),
});
type Details = v.InferOutput<typeof DetailsSchema>;

/** The token's player as the details leave them. Nothing is stored. */
export function applyDetails(
  players: PlayerStore,
  token: string,
  typed: Details,
): StoredPlayer | PlayerRefusal {
  const read = typed.name === undefined ? undefined : readName(typed.name);
  if (read && "refused" in read) return read.refused;
  const details = { ...typed, name: read?.text };
  const standing = players.standingOf(token);
  if (standing && typeof standing !== "string") return edit(players, standing, details);

  const { id, name, avatar = 0, guest, ifFree, known } = details;
  // A deleted player's device may start afresh under a typed name, but must not bring them back by itself.
  const startsAfresh = standing === "player-deleted" && !id && !guest;
  const fate = startsAfresh ? "unknown-player" : fateOf(players, token, id);
  if (fate === "unknown-device") return known ? fate : "signed-out";
  if (fate !== "unknown-player") return fate;
  if (!name) return id ? fate : "empty-text";
  if (id && known) return remake(players, { id, name, avatar }, token, known);
  if (!guest && ifFree && players.named(name).length > 0) return "name-taken";
  const player = guest ? newGuest(players, name, avatar, token) : newPlayer(name, avatar, token);
  return { ...player, needs: details.needs ?? undefined };
}

/** Why a token is nobody's, given the id of the player whom its device takes itself for. */
export function fateOf(
  players: PlayerStore,
  token: string,
  id = "",
): "signed-out" | "player-deleted" | "unknown-device" | "unknown-player" {
  const standing = players.standingOf(token);
  if (typeof standing === "string") return standing;
  if (players.wasDeleted(id)) return "player-deleted";
  return players.get(id) ? "unknown-device" : "unknown-player";
}

/** A guest finds themselves again by their name, so one that is taken gets a number. */
export function newGuest(players: PlayerStore, name: string, avatar: number, token: string): StoredPlayer {
  let free = name;
  for (let number = 2; players.named(free).length > 0; number++) {
    const stem = visibleCharacters(name).slice(0, LIMITS.nameLength - ` ${number}`.length);
    free = `${stem.join("").trimEnd()} ${number}`;
  }
  return { ...newPlayer(free, avatar, token), isGuest: true };
}

function edit(
  players: PlayerStore,
  { player, proved }: SignedIn,
  details: Details,
): StoredPlayer | PlayerRefusal {
  // This repeats the request that made them again, or the host has got them back meanwhile.
  if (details.known) return player;
  const { avatar = player.avatar, guest, ifFree } = details;
  const name = guest ? player.name : details.name ?? player.name;
  const isRenamed = name !== player.name || (guest === false && Boolean(player.isGuest));
  const needs = details.needs === undefined ? player.needs : details.needs ?? undefined;
  if (!isRenamed && avatar === player.avatar && needs === player.needs) return player;
  if (!proved) return "needs-approval";
  // The names in a class are the host's to give, and no pupil gives themselves a smaller board.
  if (player.group) return { ...player, avatar };
  if (!isRenamed) return { ...player, avatar, needs };
  if (ifFree && players.named(name).some(({ id }) => id !== player.id)) return "name-taken";
  return { ...player, name, avatar, needs, isGuest: undefined };
}

function remake(
  players: PlayerStore,
  { id, name, avatar }: Pick<StoredPlayer, "id" | "name" | "avatar">,
  token: string,
  known: Known,
): StoredPlayer {
  const now = Date.now();
  const proved = known.proved || Boolean(known.pin);
  const group = lostClass(players, known.group ?? "", name);
  return withDevice({
    ...newPlayer(name, avatar, proved ? token : undefined),
    id,
    group,
    needs: known.needs,
    isGuest: (known.isGuest && !group) || undefined,
    pin: known.pin ? newPin(known.pin) : null,
    pinVersion: known.pin ? known.pinVersion || 1 : 0,
    seenAt: now,
    remadeAt: now,
  }, { token, proved, seenAt: now });
}

/** A device's word puts a player only into a class that the host has lost too, never into one that it keeps. */
function lostClass(players: PlayerStore, claimed: string, name: string): string | null {
  const read = readName(claimed);
  if ("refused" in read) return null;
  const group = knownGroup(players, read.text)!;
  const isClosed = players.list().some((other) =>
    other.teaches.includes(group) ||
    (other.group === group && (!other.remadeAt || nameKey(other.name) === nameKey(name)))
  );
  return isClosed ? null : group;
}
