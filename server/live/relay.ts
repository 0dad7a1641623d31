// The relay between the rooms and the sockets: one pair of BroadcastChannels for all rooms, since Deno scans every
// open channel on each post.
import { ulid } from "ulid";
import type { Envelope } from "../../game/room/outbox.ts";

export class Relay {
  readonly #publisher: BroadcastChannel;
  readonly #subscriber: BroadcastChannel;

  constructor(deliver: (envelope: Envelope) => void) {
    const name = `lianliankan-${ulid()}`;
    this.#publisher = new BroadcastChannel(name);
    this.#subscriber = new BroadcastChannel(name);
    this.#subscriber.onmessage = ({ data }: MessageEvent<Envelope[]>) =>
      data.forEach((envelope) => deliver(envelope));
  }

  publish(mail: Envelope[]): void {
    if (mail.length > 0) this.#publisher.postMessage(mail);
  }

  close(): void {
    this.#publisher.close();
    this.#subscriber.close();
  }
}
