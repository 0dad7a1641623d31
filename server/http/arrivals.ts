// The bodies that are on their way in: how many bytes they may hold between them, and how long each may take.
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { REAL_TIMERS, type Timers } from "../timers.ts";
import { accountsOf, type Sender } from "./rate_limits.ts";

type Bytes = Uint8Array<ArrayBuffer>;
export type BodyRefusal = "too-large" | "too-slow" | "too-many-requests" | "bad-request";

/** Room for one body. The host's bodies, long ones and all others each have a lane, and wait only for their own. */
type Claim = { own: string; crowd: string; lane: "host" | "long" | "usual"; size: number };

export class Arrivals {
  /** Each with the function that lets it in, while it still waits. The oldest comes first. */
  readonly #claims = new Map<Claim, (() => void) | null>();
  /** What cuts off each of the short bodies that are being read, the oldest first. */
  readonly #short = new Set<AbortController>();

  /** Tests replace the timers. */
  constructor(public timers: Timers = REAL_TIMERS) {}

  /** Reads a body of at most `most` bytes once there is room, which stays taken until `use` has finished. */
  async receive<T>(
    request: Request,
    sender: Sender,
    most: number,
    use: (bytes: Bytes) => Promise<T>,
  ): Promise<T | BodyRefusal> {
    const declared = request.headers.has("transfer-encoding") ? null : request.headers.get("content-length");
    const size = request.body ? Number(declared ?? most) : 0;
    if (!(size <= most)) return "too-large";
    const isShort = size <= SERVER_LIMITS.shortBody;
    const release = isShort ? () => {} : await this.#claim(sender, size);
    if (!release) return "too-many-requests";
    try {
      const bytes = await (isShort ? this.#readShort(request, size) : this.#read(request, size));
      return typeof bytes === "string" ? bytes : await use(bytes);
    } finally {
      release();
    }
  }

  /** A short body never waits. It arrives in a moment, so among very many the oldest has stalled and gives way. */
  async #readShort(request: Request, size: number): Promise<Bytes | BodyRefusal> {
    if (this.#short.size >= SERVER_LIMITS.bodiesAtOnce) {
      const [oldest] = this.#short;
      this.#short.delete(oldest);
      oldest.abort();
    }
    const cut = new AbortController();
    this.#short.add(cut);
    return await this.#read(request, size, cut).finally(() => this.#short.delete(cut));
  }

  async #read({ body }: Request, size: number, cut?: AbortController): Promise<Bytes | BodyRefusal> {
    const bytes = new Uint8Array(size);
    let length = 0;
    try {
      for await (const chunk of body ? inTime(body, this.timers, cut) : []) {
        if (length + chunk.length > size) return "too-large";
        bytes.set(chunk, length);
        length += chunk.length;
      }
    } catch (error) {
      // A client that breaks off is no error of the server's.
      return error instanceof TooSlow ? "too-slow" : "bad-request";
    }
    return length < bytes.length ? bytes.slice(0, length) : bytes;
  }

  /** Resolves with what gives the room back. A sender over its share gets null at once; any other waits its turn. */
  #claim(sender: Sender, size: number): Promise<(() => void) | null> {
    const [own, crowd] = accountsOf(sender);
    const lane = sender.isHost ? "host" : size > SERVER_LIMITS.deckBody ? "long" : "usual";
    const claim: Claim = { own, crowd, lane, size };
    const all = [...this.#claims.keys()].filter((other) => other.lane === lane);
    const isOver =
      sizeOf(all.filter((other) => other.own === own)) + size > SERVER_LIMITS.arriving[lane].sender ||
      all.filter((other) => other.crowd === crowd).length >= SERVER_LIMITS.bodiesAtOnce;
    if (isOver) return Promise.resolve(null);

    return new Promise((resolve) => {
      const release = (): void => {
        this.#claims.delete(claim);
        this.#admit();
      };
      const stopWaiting = this.timers.after(SERVER_LIMITS.bodyWait, () => {
        release();
        resolve(null);
      });
      this.#claims.set(claim, () => {
        stopWaiting();
        resolve(release);
      });
      this.#admit();
    });
  }

  #admit(): void {
    const held = new Map<string, number>();
    const heldBy = (account: string): number => held.get(account) ?? 0;
    const hold = ({ lane, crowd, size }: Claim): void => {
      for (const account of [lane, `${lane} ${crowd}`]) held.set(account, heldBy(account) + size);
    };
    for (const [claim, letIn] of this.#claims) if (!letIn) hold(claim);
    for (const [claim, letIn] of this.#claims) {
      const { lane, crowd, size } = claim;
      const { address, all } = SERVER_LIMITS.arriving[lane];
      if (!letIn || heldBy(lane) + size > all || heldBy(`${lane} ${crowd}`) + size > address) continue;
      hold(claim);
      this.#claims.set(claim, null);
      letIn();
    }
  }
}

function sizeOf(claims: Claim[]): number {
  return claims.reduce((sum, { size }) => sum + size, 0);
}

export class TooSlow extends Error {}

/** The body's chunks. Throws `TooSlow` after a long silence, or once the body has fallen behind the slowest pace. */
export async function* inTime(
  body: ReadableStream<Uint8Array>,
  timers: Timers = REAL_TIMERS,
  cut = new AbortController(),
): AsyncGenerator<Uint8Array> {
  const reader = body.getReader();
  const stopReading = (): void => void reader.cancel().catch(() => {});
  cut.signal.addEventListener("abort", stopReading);
  try {
    for (let left: number = SERVER_LIMITS.bodySilence;;) {
      const start = timers.now();
      const stopTimer = timers.after(left, () => cut.abort());
      const { value } = await reader.read().finally(stopTimer);
      if (cut.signal.aborted) throw new TooSlow();
      if (!value) return;
      const earned = 1000 * value.length / LIMITS.slowestBody;
      left = Math.min(SERVER_LIMITS.bodySilence, left - (timers.now() - start) + earned);
      yield value;
    }
  } finally {
    reader.releaseLock();
  }
}
