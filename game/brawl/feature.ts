// Brawl's items as a feature of rooms. The mode that hands them out is in `mode.ts`.
import * as v from "valibot";
import { CountSchema, UlidSchema } from "../core/json.ts";
import type { RoomFeature } from "../room/feature.ts";
import { liveMatch } from "../room/state.ts";
import { applyGiftEvent, type GiftEvent, type Kit } from "./kit.ts";
import { chooseUse } from "./tactics.ts";
import type { TargetRefusal } from "./targets.ts";
import { judgeUse } from "./use.ts";

const UseSchema = v.object({
  do: v.literal("use"),
  match: CountSchema,
  slot: CountSchema,
  on: v.optional(UlidSchema),
});
type UseCommand = v.InferOutput<typeof UseSchema>;

declare module "../room/match.ts" {
  interface Entrant {
    /** From the first gift found or the first hit taken. */
    kit?: Kit;
  }
}
declare module "../room/events.ts" {
  interface EventsByFeature {
    brawl: GiftEvent;
  }
}
declare module "../room/messages.ts" {
  interface CommandsByFeature {
    brawl: UseCommand;
  }
  interface RefusalsByFeature {
    brawl: TargetRefusal | "shield-up";
  }
}

export const brawlFeature: RoomFeature<UseCommand> = {
  commands: {
    schemas: [UseSchema],
    judge({ room, sender, now }, command) {
      const match = liveMatch(room);
      return match?.number === command.match ? judgeUse(match, sender.id, command, now) : { refused: "over" };
    },
  },

  apply(room, event) {
    if (event.is === "banked" || event.is === "used") applyGiftEvent(room.match!, event);
  },

  botCommand(match, bot, now) {
    const use = chooseUse(match, bot, now);
    return use && { do: "use", match: match.number, ...use };
  },
};
