// Lets this browser be a player: by asking the host if it can be reached, and otherwise from the browser's copy.
import type { OwnPlayer } from "../../../game/players/player.ts";
import { ask, askAsPlayer, bearing } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { turnedAway } from "../../core/net/player_news.ts";
import { fetchPlayer, syncPlayers } from "../../core/net/player_sync.ts";
import { pinCheck, tryPin } from "../../core/storage/pin_check.ts";
import {
  adopt,
  findLocal,
  isProved,
  keepLocal,
  type LocalPlayer,
  localPlayers,
  me,
  newLocal,
} from "../../core/storage/players.ts";
import type { PlayerFailure } from "./requests.ts";

/** A player of the host's or of this browser's, or the `seat` of one. `room` is where they want to go. */
export type Wanted = {
  name: string;
  avatar: number;
  hasPin?: boolean;
  id?: string | null;
  slot?: string;
  room?: string;
  seat?: string;
};
/** A PIN, or a request for approval. */
export type Proof = { pin?: string; ask?: boolean };

/** A player whom the browser has can do without the host, and shouldn't wait long for it. */
export const LOCAL_PATIENCE = 2500;

/** The slots that are set aside for players whom the host has not let in yet, since it approves one token. */
const newcomers = new Map<string, LocalPlayer>();

/** Their own slot in this browser, which is never a guest's. After a merge they may have two, and this is the better. */
export function localFor({ id, slot, room, seat }: Wanted): LocalPlayer {
  const rank = (player: LocalPlayer): number => player.isSignedOut ? 0 : isProved(player) ? 2 : 1;
  const [held] = localPlayers.peek()
    .filter((player) => player.givenTo === undefined && (player.slot === slot || (id && player.id === id)))
    .sort((a, b) => Number(b.slot === slot) - Number(a.slot === slot) || rank(b) - rank(a));
  if (held) return held;
  const key = id ?? `${room}/${seat}`;
  if (!newcomers.has(key)) newcomers.set(key, newLocal());
  return newcomers.get(key)!;
}

/** Gets the player onto this browser, signed in. The tab goes on as who it was, until `switchTo`. */
export async function admit(wanted: Wanted, proof: Proof = {}): Promise<LocalPlayer | PlayerFailure> {
  const { room, seat } = wanted;
  const local = localFor(wanted);
  const id = local.id ?? wanted.id;
  const isCopy = findLocal(local.slot) !== undefined && !local.isSignedOut;
  if (isCopy && (!id || directory.peek().host === "gone")) return admitCopy(local.slot, proof);

  const answer = await ask<OwnPlayer | PlayerFailure>(
    seat ? `rooms/${room}/stranded/${seat}` : `players/${id}/devices`,
    {
      method: "POST",
      headers: bearing(local.token),
      body: JSON.stringify({ ...proof, room }),
    },
    isCopy ? LOCAL_PATIENCE : undefined,
  );
  if ("refused" in answer) {
    const isUnheard = answer.refused === "no-host" || answer.refused === "unknown-player";
    if (answer.refused === "player-deleted") syncPlayers();
    return isCopy && isUnheard ? admitCopy(local.slot, proof) : answer;
  }
  newcomers.delete(wanted.id ?? `${room}/${seat}`);
  keepLocal(local);
  adopt(local.slot, answer, proof.pin ? pinCheck(local, proof.pin) : undefined);
  // A match goes on meanwhile, so taking a seat doesn't wait for the player's progress to arrive.
  const fetched = fetchPlayer(local.slot);
  if (!room) await fetched;
  return findLocal(local.slot) ?? { refused: "player-deleted" };
}

/** A PIN that was never typed here, or has changed since, can't be checked without the host. */
function admitCopy(slot: string, { pin: digits, ask }: Proof): LocalPlayer | PlayerFailure {
  const local = findLocal(slot);
  if (!local || local.isSignedOut || ask) return { refused: "no-host" };
  if (!local.hasPin) return local;
  if (!local.pin) return { refused: "no-host" };
  return digits ? tryPin(local, local.pin, digits) ?? findLocal(slot)! : { refused: "needs-pin" };
}

/** Sets a player's PIN, or with null removes it. One that they have already takes `proof`. */
export async function setPin(
  digits: string | null,
  proof: Proof = {},
  local = me(),
): Promise<LocalPlayer | PlayerFailure> {
  await syncPlayers();
  if (!findLocal(local.slot)?.id) {
    return { refused: turnedAway.peek().includes(local.slot) ? "players-full" : "no-host" };
  }
  const change = { pin: digits, old: proof.pin, ask: proof.ask };
  const answer = await askAsPlayer<OwnPlayer | PlayerFailure>("PUT", "player/pin", change, local.token);
  if ("refused" in answer) return answer;
  return adopt(local.slot, answer, digits ? pinCheck(local, digits) : undefined) ??
    { refused: "player-deleted" };
}
