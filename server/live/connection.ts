// One client's connection, whichever transport carries it.
import { LIMITS } from "../../game/limits.ts";
import { Allowance } from "../allowance.ts";

export type Transport = {
  send(text: string): void;
  /** Bytes sent but not yet taken by the client. */
  backlog(): number;
  close(): void;
};

export type Caller = { peer: string; isHost: boolean };

export class Connection {
  purpose: "unknown" | "room" | "browse" | "ended" = "unknown";
  device: string;
  /** The list of rooms that it was last sent. */
  list = "";
  heardAt: number;
  sentAt: number;
  beatAt: number;
  readonly allowance = new Allowance(LIMITS.messagesPerSecond, LIMITS.messageBurst);
  #waiting = "";

  constructor(
    readonly id: number,
    readonly caller: Caller,
    readonly transport: Transport,
    readonly openedAt: number,
  ) {
    this.device = caller.peer;
    this.heardAt = this.sentAt = this.beatAt = openedAt;
  }

  /** Keeps a message to go out with the next one. A frame holds one message a line. */
  defer(text: string): void {
    this.#waiting += `${text}\n`;
  }

  send(text: string, now: number): void {
    this.transport.send(this.#waiting + text);
    this.#waiting = "";
    this.sentAt = now;
  }
}
