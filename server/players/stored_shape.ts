// What a stored player must have. One that lacks any of it is damaged, and would make routes fail for everyone.
import * as v from "valibot";
import { NeedsSchema } from "../../game/core/needs.ts";
import type { Entry } from "./stored_player.ts";

const Texts = v.array(v.string());
const EntrySchema = v.union([
  v.object({ gone: v.literal(true) }),
  v.object({
    name: v.string(),
    avatar: v.number(),
    group: v.nullable(v.string()),
    seenAt: v.nullable(v.number()),
    secrets: v.pipe(Texts, v.nonEmpty()),
    devices: v.array(v.object({ token: v.string(), proved: v.boolean(), seenAt: v.number() })),
    signedOut: Texts,
    pin: v.nullable(v.object({ hash: v.string() })),
    pinVersion: v.number(),
    teaches: Texts,
    needs: v.optional(NeedsSchema),
    entered: v.array(v.object({ room: v.string(), token: v.string() })),
  }),
]);

/** `id` is the one that it is stored under. */
export function expectWhole(entry: Entry, id: unknown): Entry {
  if (entry.id !== id || !v.is(EntrySchema, entry as unknown)) {
    throw new Error("A stored player is incomplete.");
  }
  return entry;
}
