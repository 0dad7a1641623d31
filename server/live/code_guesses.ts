// Keeps an address from trying one room code after another until it finds an unlisted room.
import { LIMITS } from "../../game/core/limits.ts";

export class CodeGuesses {
  /** For each address, when it first asked for each wrong code. The address that missed longest ago comes first. */
  readonly #misses = new Map<string, Map<string, number>>();

  /** Milliseconds until the address may ask again, or 0. */
  wait(peer: string, now: number): number {
    const misses = this.#misses.get(peer) ?? new Map<string, number>();
    for (const [code, at] of misses) {
      if (now - at < LIMITS.codeWindow) {
        return misses.size < LIMITS.wrongCodes ? 0 : at + LIMITS.codeWindow - now;
      }
      misses.delete(code);
    }
    return 0;
  }

  /** A code counts once, so a whole class may type the code of a room that has closed. */
  noteMiss(peer: string, code: string, now: number): void {
    const misses = this.#misses.get(peer) ?? new Map<string, number>();
    if (!misses.has(code)) misses.set(code, now);
    this.#misses.delete(peer);
    this.#misses.set(peer, misses);
    if (this.#misses.size > LIMITS.addressesTracked) this.#misses.delete(this.#misses.keys().next().value!);
  }
}
