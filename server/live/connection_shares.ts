// Counts connections for each device and address, and says which one gives way when they run out.
import { SERVER_LIMITS } from "../limits.ts";
import type { CloseReason } from "../../game/room/messages.ts";
import { isLoopback } from "../host/addresses.ts";
import type { Connection } from "./connection.ts";

/** `displaced` must end in the newcomer's favour. Its page comes back by itself, and its seat is held. */
export type Admission = { displaced?: Connection } | { refused: CloseReason };

/**
 * A browser can show the host's key and its device only in its greeting, so every connection gets as far as that.
 * The host's are never counted.
 */
export class ConnectionShares {
  /** Both have the oldest first. One that ended while stalled stays counted until its socket has closed. */
  readonly #ungreeted = new Set<Connection>();
  readonly #counted = new Map<Connection, string[]>();
  readonly #counts = new Map<string, number>();

  /** `isIdle` says whether a connection sits alone in a room in which nothing has been played. */
  constructor(private readonly isIdle: (connection: Connection) => boolean) {}

  /** Notes a new connection. Returns the one that has been silent longest, if too many are. */
  arrive(connection: Connection): Connection | undefined {
    this.#ungreeted.add(connection);
    return this.#ungreeted.size > SERVER_LIMITS.ungreetedConnections
      ? this.#ungreeted.values().next().value
      : undefined;
  }

  /** `device` is missing for a program that names neither a device nor a token. */
  admit(connection: Connection, device: string | undefined): Admission {
    this.#ungreeted.delete(connection);
    if (connection.isHost) return {};
    const { peer } = connection.caller;
    const [address, own] = [`address ${peer}`, `device ${device ?? connection.id}`];
    if (this.#count(own) >= SERVER_LIMITS.connectionsPerDevice) return { refused: "too-many-tabs" };
    const isCrowded = this.#count(address) >= SERVER_LIMITS.connectionsPerAddress && !isLoopback(peer);
    const isFull = isCrowded || this.#counted.size >= SERVER_LIMITS.connections;
    const displaced = isFull && connection.purpose === "room"
      ? this.#spare(isCrowded ? peer : null)
      : undefined;
    if (isFull && !displaced) return { refused: "too-many-connections" };
    this.#counted.set(connection, [address, own]);
    for (const key of [address, own]) this.#counts.set(key, this.#count(key) + 1);
    return { displaced };
  }

  /** Safe to repeat. */
  release(connection: Connection, isStalled = false): void {
    this.#ungreeted.delete(connection);
    if (isStalled) return;
    for (const key of this.#counted.get(connection) ?? []) {
      if (this.#count(key) > 1) this.#counts.set(key, this.#count(key) - 1);
      else this.#counts.delete(key);
    }
    this.#counted.delete(connection);
  }

  #count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** The oldest start screen, or else the oldest idle connection, of this address or of any. */
  #spare(peer: string | null): Connection | undefined {
    const near = [...this.#counted.keys()].filter(({ caller, isStalled }) =>
      (peer === null || caller.peer === peer) && !isStalled
    );
    return near.find(({ purpose }) => purpose === "browse") ??
      near.find((connection) => connection.purpose === "room" && this.isIdle(connection));
  }
}
