// Reads a client's message, with a short cut for pairs. They are nearly all of them, and on a busy server
// `JSON.parse` and the schema would cost as much as judging the move.
import { readJson } from "../../game/core/json.ts";
import { type ClientMessage, ClientMessageSchema } from "../../game/room/messages.ts";

/** A pair as a page spells it. Any number of up to nine digits is within the schema's bounds. */
const PAIR = new RegExp(
  '^{"t":"do","n":#,"command":{"do":"play","match":#,"action":{"do":"pair","a":#,"b":#}}}$'
    .replaceAll("#", "[1-9][0-9]{0,8}"),
);
const ZERO = "0".charCodeAt(0);

/** Always what `ClientMessageSchema` makes of the text: null if it is no message. */
export function readMessage(text: string): ClientMessage | null {
  if (!PAIR.test(text)) return readJson(ClientMessageSchema, text);
  const numbers = [0, 0, 0, 0];
  for (let at = 0, index = 0; index < numbers.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) numbers[index] = 10 * numbers[index] + digit;
    else if (numbers[index] > 0) index++;
  }
  const [n, match, a, b] = numbers;
  return { t: "do", n, command: { do: "play", match, action: { do: "pair", a, b } } };
}
