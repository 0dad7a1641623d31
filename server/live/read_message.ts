// Reads a client's message, with a short cut for moves, which are nearly all of them.
import { readJson } from "../../game/json.ts";
import { ActionSchema } from "../../game/puzzles.ts";
import { type ClientMessage, ClientMessageSchema } from "../../game/room/messages.ts";

/** A move as a page spells it. Nine digits are within the schema's bounds, so only the action is left to check. */
const MOVE =
  /^\{"t":"do","n":([1-9]\d{0,8}),"command":\{"do":"play","match":([1-9]\d{0,8}),"action":(\{[^{}]*\})\}\}$/;

/** Always what `ClientMessageSchema` makes of the text: null if it is no message. */
export function readMessage(text: string): ClientMessage | null {
  const move = MOVE.exec(text);
  const action = move && readJson(ActionSchema, move[3]);
  if (!action) return readJson(ClientMessageSchema, text);
  return { t: "do", n: Number(move[1]), command: { do: "play", match: Number(move[2]), action } };
}
