// How the room for decks is shared out, so that no device fills it, and teachers and the host always have some.
import { SERVER_LIMITS, WEEK } from "../limits.ts";
import { KeyedBuckets, type TokenBucket } from "../http/rate_limits.ts";
import type { Caller, Head } from "./heads.ts";

export type ShareRefusal = "decks-full" | "deck-share-full" | "decks-reserved";

/** Whose share a version or a photo counts towards. The host's have none, nor have those of earlier releases. */
export type Payer = { maker: string | null; isTeacher: boolean };

export class DeckShares {
  #bytes = 0;
  /** Of everyone but teachers and the host. */
  #commonBytes = 0;
  readonly #byMaker = new Map<string | null, number>();
  /** What new makers at each address may still add. Anyone can become a new maker again and again. */
  readonly #newcomers: KeyedBuckets;

  constructor(private readonly capacity: number, private readonly now: () => number) {
    const weekly = capacity * SERVER_LIMITS.deckShares.newcomers;
    this.#newcomers = new KeyedBuckets(1000 * weekly / WEEK, weekly);
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Notes bytes that are kept or, if negative, that have been erased. */
  count(payer: Payer | undefined, bytes: number): void {
    this.#bytes += bytes;
    if (!payer) return;
    if (!payer.isTeacher) this.#commonBytes += bytes;
    const own = (this.#byMaker.get(payer.maker) ?? 0) + bytes;
    if (own > 0) this.#byMaker.set(payer.maker, own);
    else this.#byMaker.delete(payer.maker);
  }

  /** Why the caller may not add so many bytes and decks to these. */
  refusal(caller: Caller, heads: Head[], bytes: number, decks: number): ShareRefusal | null {
    const live = decks > 0 ? heads.filter(({ deleted }) => !deleted) : [];
    const exceeds = (share: number, heldBytes: number, held: Head[]): boolean =>
      heldBytes + bytes > share * this.capacity || held.length + decks > share * SERVER_LIMITS.decks;
    if (exceeds(1, this.#bytes, live)) return "decks-full";
    if (caller.isHost) return null;

    const { maker, teacher, common, allButHost } = SERVER_LIMITS.deckShares;
    const makers = new Set(caller.makers.length > 0 ? caller.makers : [null]);
    const ownBytes = [...makers].reduce((sum, maker) => sum + (this.#byMaker.get(maker) ?? 0), 0);
    const guests = live.filter(({ byHost }) => !byHost);
    const own = guests.filter((head) => makers.has(head.maker));
    if (exceeds(caller.isTeacher ? teacher : maker, ownBytes, own)) return "deck-share-full";
    if (exceeds(allButHost, this.#bytes, live)) return "decks-reserved";
    if (caller.isTeacher) return null;
    const isCrowded = exceeds(common, this.#commonBytes, guests.filter(({ byTeacher }) => !byTeacher)) ||
      (this.#isNew(caller, heads) && this.#allowance(caller).left(this.now()) < this.#weigh(bytes, decks));
    return isCrowded ? "decks-reserved" : null;
  }

  /** Takes what the caller has added from its address's allowance, if it is new here. */
  noteAdded(caller: Caller, heads: Head[], bytes: number, decks: number): void {
    if (this.#isNew(caller, heads)) this.#allowance(caller).take(this.now(), this.#weigh(bytes, decks));
  }

  #isNew({ isHost, isTeacher, makers }: Caller, heads: Head[]): boolean {
    return !isHost && !isTeacher &&
      !heads.some(({ maker, at }) => this.now() - at > WEEK && maker !== null && makers.includes(maker));
  }

  #allowance({ peer = "" }: Caller): TokenBucket {
    return this.#newcomers.of(peer, this.now());
  }

  /** A new deck weighs at least its part of the room, or small ones would use up the count. */
  #weigh(bytes: number, decks: number): number {
    return Math.max(bytes, decks * this.capacity / SERVER_LIMITS.decks);
  }
}

export function payerOf({ isHost, isTeacher = false, makers }: Caller): Payer | undefined {
  return isHost ? undefined : { maker: makers[0] ?? null, isTeacher };
}
