// The relay between the rooms and the sockets: one pair of BroadcastChannels for all rooms, since Deno scans every
// open channel on each post.
import { ulid } from "ulid";
import type { Envelope } from "../../game/room/outbox.ts";

export class Relay {
  readonly #publisher: BroadcastChannel;
  readonly #subscriber: BroadcastChannel;

  constructor(deliver: (mail: Envelope[]) => void) {
    const name = `lianliankan-${ulid()}`;
    this.#publisher = new BroadcastChannel(name);
    this.#subscriber = new BroadcastChannel(name);
    this.#subscriber.onmessage = ({ data }: MessageEvent<string>) => deliver(JSON.parse(data));
  }

  /** As JSON, which is quicker than a structured clone of many small objects. */
  publish(mail: Envelope[]): void {
    if (mail.length > 0) this.#publisher.postMessage(JSON.stringify(mail));
  }

  close(): void {
    this.#publisher.close();
    this.#subscriber.close();
  }
}
