// Checks PINs, and limits the tries: for each player, and for each address across all players.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { SERVER_LIMITS } from "../limits.ts";
import { lockEnd, pinLock, type PlayerRefused } from "../../game/players/player.ts";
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

/** A typo and its correction are two tries. A try after those looks like a guess. */
const HONEST_TRIES = 2;

type Miss = { at: number; token: string; hash: string; isGuess: boolean };
/** An address's misses within the window, and the time by which all its misses will have worn off. */
type Account = { recent: Miss[]; clearAt: number };

export class PinTries {
  readonly #accounts = new Map<string, Account>();

  /** A player's lock outlasts a restart, so it goes by the calendar. An address goes by `elapsed`, which nobody sets. */
  constructor(private readonly now: () => number, private readonly elapsed: () => number) {}

  /** Null if the digits are right. The try is counted in `pin` itself, so it counts even if the disk fails. */
  check(pin: Pin, digits: string, { token, peer }: { token: string; peer: string }): PlayerRefused | null {
    const [now, at] = [this.now(), this.elapsed()];
    const account = this.#accountOf(peer, at);
    const isGuess = pin.misses >= HONEST_TRIES;
    pin.lockedUntil = lockEnd(pin, now);
    const wait = Math.max(pin.lockedUntil - now, waitOf(account, isGuess, at));
    if (wait > 0) return { refused: "pin-locked", wait };

    const [salt, hash] = pin.hash.split(":");
    if (hashOf(digits, salt) === hash) {
      // Only this device's misses at this PIN are forgiven, so knowing one PIN buys no tries at another.
      const others = account.recent.filter((miss) => miss.token !== token || miss.hash !== hash);
      account.clearAt -= (account.recent.length - others.length) * SERVER_LIMITS.pinMissWearsOff;
      account.recent = others;
      pin.misses = 0;
      return null;
    }
    account.recent.push({ at, token, hash, isGuess });
    account.clearAt += SERVER_LIMITS.pinMissWearsOff;
    const lock = pinLock(++pin.misses);
    pin.lockedUntil = now + lock;
    return lock > 0 ? { refused: "pin-locked", wait: lock } : { refused: "wrong-pin" };
  }

  #accountOf(peer: string, at: number): Account {
    if (this.#accounts.size >= SERVER_LIMITS.addressesTracked) {
      const byDebt = [...this.#accounts].sort(([, a], [, b]) => b.clearAt - a.clearAt);
      for (const [address] of byDebt.slice(byDebt.length / 2)) this.#accounts.delete(address);
    }
    const { recent = [], clearAt = at } = this.#accounts.get(peer) ?? {};
    const account = {
      recent: recent.filter((miss) => at - miss.at < SERVER_LIMITS.pinWindow),
      clearAt: Math.max(clearAt, at),
    };
    this.#accounts.set(peer, account);
    return account;
  }
}

/** How long the address must wait for such a try. */
function waitOf({ recent, clearAt }: Account, isGuess: boolean, at: number): number {
  const guesses = isGuess ? recent.filter((miss) => miss.isGuess) : [];
  return Math.max(
    clearAt - at - (SERVER_LIMITS.pinMissesPerAddress - 1) * SERVER_LIMITS.pinMissWearsOff,
    guesses.length >= SERVER_LIMITS.pinGuessesPerAddress ? guesses[0].at + SERVER_LIMITS.pinWindow - at : 0,
  );
}
