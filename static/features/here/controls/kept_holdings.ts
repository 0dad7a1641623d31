// The zones' gamepads and keys in the browser's latest room, so that they outlast a reload.
import * as v from "valibot";
import { Stored } from "../../../core/storage/stored.ts";
import { HALVES, type Holding } from "./holdings.ts";

const DeviceSchema = v.variant("is", [
  v.object({ is: v.literal("pad"), index: v.number(), model: v.string() }),
  v.object({ is: v.literal("keys"), half: v.picklist(HALVES) }),
]);

export const keptHoldings = new Stored<{ room: string; holdings: Holding[] }>(
  "zone-devices",
  v.object({
    room: v.string(),
    holdings: v.array(v.object({ zone: v.number(), device: DeviceSchema, isLost: v.optional(v.boolean()) })),
  }),
  { room: "", holdings: [] },
);
