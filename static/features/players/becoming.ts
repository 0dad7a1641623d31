// Makes this tab another player: by asking the host if it can be reached, and otherwise from the browser's copy.
import { pinLock, type Player } from "../../../game/players/player.ts";
import { mixSeed } from "../../../game/core/random.ts";
import { ask, askAsPlayer } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import {
  changeLocal,
  findLocal,
  guestOrNew,
  type LocalPlayer,
  localPlayers,
  me,
  switchTo,
} from "../../core/storage/players.ts";
import type { PlayerFailure } from "./requests.ts";

/** A player of the host's or of this browser's, or the `seat` of one. `room` is where they want to go. */
export type Wanted = {
  name: string;
  avatar: number;
  id?: string | null;
  slot?: string;
  room?: string;
  seat?: string;
};
export type Proof = { pin?: string; ask?: boolean };

/** A player whom the browser has can do without the host, and shouldn't wait long for it. */
const LOCAL_PATIENCE = 2500;

/** Their player in this browser. It must stay the same from try to try, since the host approves one token. */
export function localFor({ id, slot }: Wanted): LocalPlayer {
  return localPlayers.peek().find((player) => player.slot === slot || (id && player.id === id)) ??
    guestOrNew();
}

/** Null once the tab is that player. `isWanted` says whether whoever asked is still waiting for it. */
export async function become(
  wanted: Wanted,
  local: LocalPlayer,
  proof: Proof,
  isWanted: () => boolean,
): Promise<PlayerFailure | null> {
  const { id, room, seat } = wanted;
  const isCopy = local.name !== null && !local.isSignedOut;
  if (isCopy && (!id || directory.peek().host === "gone")) return becomeCopy(local.slot, proof);

  const answer = await ask<{ player: Player } | PlayerFailure>(
    seat ? `rooms/${room}/stranded/${seat}` : `players/${id}/devices`,
    {
      method: "POST",
      headers: { authorization: `Bearer ${local.token}` },
      body: JSON.stringify({ ...proof, room }),
    },
    isCopy ? LOCAL_PATIENCE : undefined,
  );
  if ("refused" in answer) {
    const isUnheard = answer.refused === "no-host" || answer.refused === "unknown-player";
    return isCopy && isUnheard && isWanted() ? becomeCopy(local.slot, proof) : answer;
  }
  const { seenAt: _, ...player } = answer.player;
  const pin = proof.pin ? pinCheck(local, proof.pin) : local.pin;
  // The host has tied the token to the player by now, so a guest's browser must follow even if nobody waits.
  if (isWanted() || local.slot === me().slot) {
    switchTo({ ...local, ...player, ...local.edits, pin, isSignedOut: undefined });
  }
  // A match goes on meanwhile, so taking a seat doesn't wait for the player's progress to arrive.
  if (!room) await syncPlayers();
  return null;
}

function becomeCopy(slot: string, { pin: digits, ask }: Proof): PlayerFailure | null {
  const local = findLocal(slot);
  if (!local || ask || (local.hasPin && !local.pin)) return { refused: "no-host" };
  const { hasPin, pin } = local;
  if (hasPin && pin) {
    if (!digits) return { refused: "needs-pin" };
    if (pin.lockedUntil > Date.now()) return { refused: "pin-locked", wait: pin.lockedUntil - Date.now() };
    if (pinCheck(local, digits).check !== pin.check) {
      const [misses, wait] = [pin.misses + 1, pinLock(pin.misses + 1)];
      changeLocal(slot, { pin: { ...pin, misses, lockedUntil: Date.now() + wait } });
      return wait > 0 ? { refused: "pin-locked", wait } : { refused: "wrong-pin" };
    }
  }
  switchTo({ ...local, pin: pin && { ...pin, misses: 0 } });
  return null;
}

/** Sets the current player's PIN, or with null removes it. */
export async function setPin(digits: string | null): Promise<PlayerFailure | null> {
  const local = me();
  await syncPlayers();
  const answer = await askAsPlayer<{ player: Player } | PlayerFailure>(
    "PUT",
    "player/pin",
    { pin: digits },
    local.token,
  );
  if ("refused" in answer) return answer;
  changeLocal(local.slot, { hasPin: digits !== null, pin: digits ? pinCheck(local, digits) : undefined });
  return null;
}

function pinCheck({ token }: LocalPlayer, digits: string): NonNullable<LocalPlayer["pin"]> {
  return { check: mixSeed(token, digits), misses: 0, lockedUntil: 0 };
}
