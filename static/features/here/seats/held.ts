// Keeps the unanswered commands of each of a screen's seats for this tab, so that a reload loses no move.
import * as v from "valibot";
import { Stored } from "../../../core/storage/stored.ts";
import { type HeldStore, KeptSchema } from "../../room/session/room_link.ts";

/** By the seat's token. */
const held = new Stored("screen-held", v.record(v.string(), KeptSchema), {}, "sessionStorage");

export function heldFor(token: string): HeldStore {
  return {
    get value() {
      return held.peek()[token] ?? null;
    },
    set(kept) {
      // A tab is in one room at a time.
      const others = Object.entries(held.peek()).filter(([other, { room }]) =>
        other !== token && (!kept || room === kept.room)
      );
      held.set({ ...Object.fromEntries(others), ...kept && { [token]: kept } });
    },
  };
}
