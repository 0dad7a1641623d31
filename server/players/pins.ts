// Checks PINs, and limits the tries: for each player, and for each address across all players.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../../game/core/limits.ts";
import { pinLock, type PlayerRefused } from "../../game/players/player.ts";
import { sha256 } from "../sha256.ts";
import type { StoredPlayer } from "./stored_player.ts";

type Pin = NonNullable<StoredPlayer["pin"]>;

/** Four digits can be found from any hash. This one only keeps them from being read in a backup. */
export function newPin(digits: string, salt = bytesToHex(randomBytes(8))): Pin {
  return { hash: `${salt}:${hashOf(digits, salt)}`, misses: 0, lockedUntil: 0 };
}

function hashOf(digits: string, salt: string): string {
  return sha256(`${salt}:${digits}`);
}

export class PinTries {
  /** The times of each address's latest misses. */
  readonly #misses = new Map<string, number[]>();

  constructor(private readonly now: () => number) {}

  /** Null if the digits are right. The try is counted in `pin` itself, so it counts even if the disk fails. */
  check(pin: Pin, digits: string, peer: string): PlayerRefused | null {
    const now = this.now();
    const recent = (this.#misses.get(peer) ?? []).filter((at) => now - at < LIMITS.pinWindow);
    const isSpent = recent.length >= LIMITS.pinMissesPerAddress;
    const wait = Math.max(pin.lockedUntil - now, isSpent ? recent[0] + LIMITS.pinWindow - now : 0);
    if (wait > 0) return { refused: "pin-locked", wait };

    const [salt, hash] = pin.hash.split(":");
    if (hashOf(digits, salt) === hash) {
      pin.misses = 0;
      return null;
    }
    if (this.#misses.size >= LIMITS.addressesTracked) this.#misses.clear();
    this.#misses.set(peer, [...recent, now]);
    const lock = pinLock(++pin.misses);
    pin.lockedUntil = now + lock;
    return lock > 0 ? { refused: "pin-locked", wait: lock } : { refused: "wrong-pin" };
  }
}
