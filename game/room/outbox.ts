// Holds back what must not be said before it is stored, and hands the rest to the relay in order.
import type { CloseReason, ServerMessage } from "./messages.ts";

/** One message for some connections of a room. */
export type Envelope = {
  room: string;
  to: number[];
  text: string;
  /** This connection has already shown the move to its player, so news of it may wait for its next message. */
  lazy?: number;
  /** The connections end after this message. */
  close?: boolean;
};

/** Journal entries to be written in one go. */
type Batch = { number: number; entries: string[] };

type Held = { envelope: Envelope; batch: number };

export class Outbox {
  /** Whether someone is waiting for the open batch, so that it should be written without delay. */
  urgent = false;
  #mail: Envelope[] = [];
  #entries: string[] = [];
  #open = 1;
  #stored = 0;
  /** Per room, what waits for a write and everything said after it. */
  readonly #held = new Map<string, Held[]>();
  readonly #receipts: Held[] = [];

  get hasEntries(): boolean {
    return this.#entries.length > 0;
  }

  write(entry: string): void {
    this.#entries.push(entry);
  }

  /** Sends as soon as everything earlier in its room has been sent. */
  send(envelope: Envelope): void {
    const held = this.#held.get(envelope.room);
    if (held) held.push({ envelope, batch: 0 });
    else this.#mail.push(envelope);
  }

  /** Tells a connection why it ends. */
  dismiss(room: string, connection: number, why: CloseReason): void {
    this.send({
      room,
      to: [connection],
      text: JSON.stringify({ t: "bye", why } satisfies ServerMessage),
      close: true,
    });
  }

  /** Sends once all that is written so far is stored. Later messages of the room queue behind it. */
  sendWhenStored(envelope: Envelope): void {
    const held = this.#held.get(envelope.room) ?? [];
    held.push({ envelope, batch: this.#open });
    this.#held.set(envelope.room, held);
    this.urgent = true;
  }

  /** Sends once all that is written so far is stored, and holds nothing else up. */
  acknowledge(envelope: Envelope): void {
    const batch = this.hasEntries ? this.#open : this.#open - 1;
    if (batch <= this.#stored) this.send(envelope);
    else this.#receipts.push({ envelope, batch });
  }

  takeMail(): Envelope[] {
    const mail = this.#mail;
    this.#mail = [];
    return mail;
  }

  takeBatch(): Batch {
    const batch = { number: this.#open++, entries: this.#entries };
    this.#entries = [];
    this.urgent = false;
    return batch;
  }

  /** Batches are reported in the order in which they were taken. */
  markStored(batch: number): void {
    this.#stored = batch;
    for (const [room, held] of this.#held) {
      this.#release(held);
      if (held.length === 0) this.#held.delete(room);
    }
    this.#release(this.#receipts);
  }

  #release(queue: Held[]): void {
    let count = 0;
    while (count < queue.length && queue[count].batch <= this.#stored) {
      this.#mail.push(queue[count++].envelope);
    }
    queue.splice(0, count);
  }
}
