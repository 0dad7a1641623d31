// The relay between the rooms and the sockets: one pair of BroadcastChannels for all rooms, since Deno scans every
// open channel on each post.
import { ulid } from "ulid";
import type { Envelope } from "../../game/room/outbox.ts";

/** An envelope that has left its room. */
export type Delivery = Omit<Envelope, "room">;

export class Relay {
  readonly #publisher: BroadcastChannel;
  readonly #subscriber: BroadcastChannel;

  constructor(deliver: (mail: Delivery[]) => void) {
    const name = `lianliankan-${ulid()}`;
    this.#publisher = new BroadcastChannel(name);
    this.#subscriber = new BroadcastChannel(name);
    this.#subscriber.onmessage = ({ data }: MessageEvent<string>) => deliver(parseMail(data));
  }

  publish(mail: Delivery[]): void {
    if (mail.length > 0) this.#publisher.postMessage(formatMail(mail));
  }

  close(): void {
    this.#publisher.close();
    this.#subscriber.close();
  }
}

/**
 * Two lines for each: its connections, marked `~` if lazy or `!` if they are to close, and its text, which as JSON
 * has no line break. One string is cloned far quicker than many objects, and the text needs no escaping.
 */
export function formatMail(mail: Delivery[]): string {
  let lines = "";
  for (const { to, text, lazy, close } of mail) {
    for (const id of to) lines += id === lazy ? `${id}~` : `${id},`;
    lines += `${close ? "!" : ""}\n${text}\n`;
  }
  return lines;
}

export function parseMail(lines: string): Delivery[] {
  const mail: Delivery[] = [];
  for (let at = 0; at < lines.length;) {
    const delivery: Delivery = { to: [], text: "", lazy: undefined, close: false };
    for (let id = 0, mark = lines[at++]; mark !== "\n"; mark = lines[at++]) {
      if (mark === "!") delivery.close = true;
      else if (mark === "," || mark === "~") {
        if (mark === "~") delivery.lazy = id;
        delivery.to.push(id);
        id = 0;
      } else id = 10 * id + Number(mark);
    }
    const end = lines.indexOf("\n", at);
    delivery.text = lines.slice(at, end);
    mail.push(delivery);
    at = end + 1;
  }
  return mail;
}
