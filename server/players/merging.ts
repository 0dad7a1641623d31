// Makes one player of two: by the host's word, or when a device says that its guest was this player.
import { SERVER_LIMITS } from "../limits.ts";
import type { PlayerRefusal } from "../../game/players/player.ts";
import { signOut } from "./devices.ts";
import { hasNamesake } from "./roster.ts";
import type { Decision, PlayerStore } from "./store.ts";
import { countSecrets, isAppointed, isProved, newPlayer, type StoredPlayer } from "./stored_player.ts";

/** `into` keeps its name and avatar, and gains all that `from` had. Both kinds of merge leave a departure to finish. */
export async function mergePlayers(
  players: PlayerStore,
  fromId: string,
  intoId: string,
): Promise<StoredPlayer | PlayerRefusal> {
  const merged = await players.change(() => {
    const [from, into] = [players.get(fromId), players.get(intoId)];
    if (!from || !into) return "unknown-player";
    if (from === into) return [into];
    const group = into.group ?? from.group;
    if (group !== into.group && hasNamesake(players, group, into.name, from)) return "name-taken";
    const pin = into.pin ?? from.pin;
    const both = {
      ...withThingsOf(from, into),
      group,
      isGuest: group ? undefined : into.isGuest,
      pin,
      needs: into.needs ?? from.needs,
      taps: (into.taps ?? 0) + (from.taps ?? 0),
      // The devices of `from` may hold a check of its PIN, which must not pass for the present one.
      pinVersion: Math.max(into.pinVersion, from.pinVersion) + (from.pin ? 1 : 0),
      teaches: [...new Set([...into.teaches, ...from.teaches])],
      isSelfAppointed: [into, from].some(isAppointed)
        ? undefined
        : into.isSelfAppointed ?? from.isSelfAppointed,
    };
    return merge(players, from, signOut(both, ({ proved }) => pin !== null && !proved));
  });
  return merged!;
}

/**
 * Gives the token's player what the guest earned and made. A tap is enough, so the guest's devices are signed out, and
 * their mark passes over only where the token could have set it. The guest is a player whom `guestToken` proves, or that token alone.
 */
export async function mergeGuest(
  players: PlayerStore,
  token: string,
  guestToken: string,
): Promise<StoredPlayer | PlayerRefusal> {
  const merged = await players.change(() => {
    const into = players.withToken(token);
    if (!into) return "signed-out";
    const owner = players.withToken(guestToken) ?? players.signedOutOf(guestToken);
    if (owner === into || players.standingOf(guestToken) === "player-deleted") return [into];
    const guest = owner ?? newPlayer(into.name, into.avatar, guestToken);
    if (owner && !owner.isGuest) return "token-in-use";
    if (!isProved(guest, guestToken)) return "needs-approval";
    // Tapped devices leave room for the player's own.
    const most = SERVER_LIMITS.playerSecrets / (isProved(into, token) ? 1 : 2);
    if (countSecrets(into) + guest.secrets.length > most) return "players-full";
    const needs = into.needs ?? (isProved(into, token) && !into.group ? guest.needs : undefined);
    return merge(players, guest, { ...withThingsOf(signOut(guest, () => true), into), needs });
  });
  return merged!;
}

function withThingsOf(from: StoredPlayer, into: StoredPlayer): StoredPlayer {
  return {
    ...into,
    seenAt: Math.max(into.seenAt ?? 0, from.seenAt ?? 0) || null,
    secrets: [...into.secrets, ...from.secrets],
    devices: [...into.devices, ...from.devices],
    signedOut: [...from.signedOut, ...into.signedOut].slice(-2 * SERVER_LIMITS.playerSecrets),
    entered: [...into.entered, ...from.entered],
  };
}

function merge(players: PlayerStore, from: StoredPlayer, merged: StoredPlayer): Decision {
  const into = merged.id;
  const gone = players.get(from.id) ? [{ id: from.id, gone: true, into } as const] : [];
  return [merged, ...gone, { player: from, into }];
}
