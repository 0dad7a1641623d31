// The lanes of one connection. Each is a connection of its own, whose frames travel inside the carrier's messages.
import { LIMITS } from "../../game/core/limits.ts";
import type { LaneMessage } from "../../game/room/messages.ts";
import { TokenBucket } from "../http/rate_limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Connection, Transport } from "./connection.ts";

export class Lanes {
  readonly open = new Map<number, Connection>();
  /** For all lanes together, beside the limit of each, which a client could renew by opening another. */
  readonly bucket = new TokenBucket(
    LIMITS.zones * SERVER_LIMITS.messagesPerSecond,
    LIMITS.zones * SERVER_LIMITS.messageBurst,
  );
  #highest = -1;

  /** `send` is the carrier's. */
  constructor(private readonly send: (text: string) => void) {}

  /** Numbers only rise, so a frame that was on its way when its lane closed opens no other. */
  isNew(lane: number): boolean {
    return lane > this.#highest;
  }

  add(lane: number, connect: (transport: Transport) => Connection): void {
    const send = (frame: string | null): void =>
      this.send(JSON.stringify({ t: "lane", lane, frame } satisfies LaneMessage));
    const close = (): void => (this.open.delete(lane), send(null));
    this.#highest = lane;
    // Whatever waits for the client is counted as the carrier's.
    this.open.set(lane, connect({ send, close, backlog: () => 0 }));
  }
}
