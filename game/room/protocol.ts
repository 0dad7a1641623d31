// The little of the protocol that a page needs outside a room. `messages.ts` would bring every feature's rules along.
import * as v from "valibot";
import { SecretSchema, UlidSchema } from "../core/json.ts";

/** Raised only by a change that a client written for the last one can't follow. */
export const PROTOCOL = 1;

/** Gives up a seat without entering its room: for a player who left while the host was out of reach. */
export const LeaveSchema = v.object({
  t: v.literal("leave"),
  room: UlidSchema,
  member: UlidSchema,
  token: SecretSchema,
});
export type Leave = v.InferOutput<typeof LeaveSchema>;
