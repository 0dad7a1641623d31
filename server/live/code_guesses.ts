// Keeps anyone from trying one room code after another until they find an unlisted room.
import { SERVER_LIMITS } from "../limits.ts";
import { accountsOf, type Sender } from "../http/rate_limits.ts";

/** A sender is stopped long before their address is, so one who guesses leaves the others their typing mistakes. */
export class CodeGuesses {
  readonly #senders = new Misses(SERVER_LIMITS.wrongCodesPerSender);
  readonly #crowds = new Misses(SERVER_LIMITS.wrongCodes);

  /** Milliseconds until the sender may ask again, or 0. */
  wait(sender: Sender, now: number): number {
    const [own, crowd] = accountsOf(sender);
    return Math.max(this.#senders.wait(own, now), this.#crowds.wait(crowd, now));
  }

  noteMiss(sender: Sender, code: string, now: number): void {
    const [own, crowd] = accountsOf(sender);
    this.#senders.note(own, code, now);
    this.#crowds.note(crowd, code, now);
  }
}

class Misses {
  /** For each account, when it first asked for each wrong code. The account that missed longest ago comes first. */
  readonly #misses = new Map<string, Map<string, number>>();

  constructor(private readonly most: number) {}

  wait(account: string, now: number): number {
    const misses = this.#misses.get(account) ?? new Map<string, number>();
    for (const [code, at] of misses) {
      if (now - at < SERVER_LIMITS.codeWindow) {
        return misses.size < this.most ? 0 : at + SERVER_LIMITS.codeWindow - now;
      }
      misses.delete(code);
    }
    return 0;
  }

  /** A code counts once, so a whole class may type the code of a room that has closed. */
  note(account: string, code: string, now: number): void {
    const misses = this.#misses.get(account) ?? new Map<string, number>();
    if (!misses.has(code)) misses.set(code, now);
    this.#misses.delete(account);
    this.#misses.set(account, misses);
    if (this.#misses.size > SERVER_LIMITS.sendersTracked) {
      this.#misses.delete(this.#misses.keys().next().value!);
    }
  }
}
