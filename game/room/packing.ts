// Long messages, deflated for a client that has asked for that. A full race's snapshot shrinks about tenfold.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

type Packed = { t: "packed"; data: string };

/** In characters. What fits in a packet or two gains nothing. */
const WORTH_PACKING = 3000;

/** The text of a message as it is, or of the `packed` message that holds it. Both transports carry only text. */
export function pack(text: string): string {
  if (text.length < WORTH_PACKING) return text;
  const data = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return JSON.stringify({ t: "packed", data } satisfies Packed);
}

export function unpack<Message>(text: string): Message {
  const message = JSON.parse(text);
  return message.t === "packed"
    ? JSON.parse(strFromU8(inflateSync(strToU8(atob(message.data), true))))
    : message;
}
