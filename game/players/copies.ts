// How a player's values travel. The host keeps each device's copy until a device sends one that covers it, so the page
// can send a value whose code isn't loaded. What a tapped device sends, the host merges itself: see `adding.ts`.
import * as v from "valibot";
import { UlidSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { mixSeed } from "../core/random.ts";
import type { OwnPlayer } from "./player.ts";

const DigestsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(40))),
  v.maxLength(2 * LIMITS.playerValueCopies),
);

/** What a device says of one value. */
const ValueReportSchema = v.object({
  name: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/)),
  /** The device's copy, if the host lacks it. */
  text: v.optional(v.string()),
  /** The copies that have been merged into the device's. */
  covers: DigestsSchema,
  /** Copies that it has fetched and has yet to merge. */
  holds: v.optional(DigestsSchema),
  /** The covered copies have moved to the device for good, and the host may drop them. */
  takes: v.optional(v.boolean()),
});
export type ValueReport = v.InferOutput<typeof ValueReportSchema>;

export const SyncSchema = v.object({
  /** The player whom the device thinks it belongs to, so that the host can say what became of them. */
  id: v.optional(UlidSchema),
  values: v.pipe(v.array(ValueReportSchema), v.maxLength(LIMITS.playerValues)),
});

/** `text` is left out where the device has it. `replaces` names the texts sent, of which the host made this copy. */
export type Copy = { name: string; digest: string; text?: string; replaces?: string[] };
/**
 * All the copies that the host now has. `unkept` names the values for which it had no room, and `room` is
 * where a seat is being held for the player.
 */
export type Synced = OwnPlayer & { copies: Copy[]; unkept: string[]; room?: string };

/** Names a copy by its content, so that sending it twice makes one. A page on plain HTTP has no SHA-256. */
export function digestOf(text: string): string {
  return [text.length, mixSeed(1, text), mixSeed(text, 2)].map((part) => part.toString(36)).join(".");
}
