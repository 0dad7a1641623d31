// What a seat keeps in its tab, so that commands survive a reload until the host has stored them.
import * as v from "valibot";
import { CountSchema } from "../../../../game/core/json.ts";
import { HeldSchema } from "../../../../game/room/replica.ts";
import { Stored } from "../../../core/storage/stored.ts";

const KeptSchema = v.object({
  room: v.string(),
  held: HeldSchema,
  /** The number of the match whose result the player has put away. */
  dismissed: v.optional(CountSchema),
});
type Kept = v.InferOutput<typeof KeptSchema>;

export type HeldStore = { readonly value: Kept | null; set(kept: Kept | null): void };

export const heldInTab: HeldStore = new Stored("held", v.nullable(KeptSchema), null, "sessionStorage");
