// Memory's tables and turns as a feature of rooms. The mode in `mode.ts` brings it.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import type { RoomEvent } from "../room/events.ts";
import type { RoomFeature } from "../room/feature.ts";
import { liveMatch } from "../room/state.ts";
import { botPlace } from "./bots.ts";
import { applyToTable, layTable, type Table, type TableEvent } from "./table.ts";
import { judgeTurning } from "./turning.ts";
import { dueTurns, turnDeadline } from "./turns.ts";

const TurnSchema = v.object({
  do: v.literal("turn"),
  match: CountSchema,
  turn: CountSchema,
  place: CountSchema,
});
type TurnCommand = v.InferOutput<typeof TurnSchema>;

declare module "../room/match.ts" {
  interface Match {
    /** One for each board. */
    memory?: Table[];
  }
  interface Entrant {
    /** How many turns of Memory in a row they have let run out. */
    lapses?: number;
  }
}
declare module "../room/events.ts" {
  interface EventsByFeature {
    memory: TableEvent;
  }
}
declare module "../room/messages.ts" {
  interface CommandsByFeature {
    memory: TurnCommand;
  }
}

const TABLE_EVENTS: TableEvent["is"][] = ["turned", "turn-passed", "turn-held", "turn-resumed", "deserted"];

export function isTableEvent(event: RoomEvent): event is TableEvent {
  return (TABLE_EVENTS as string[]).includes(event.is);
}

export const memoryFeature: RoomFeature<TurnCommand> = {
  commands: {
    schemas: [TurnSchema],
    judge(context, command) {
      const match = liveMatch(context.room);
      return match?.number === command.match ? judgeTurning(context, match, command) : { refused: "over" };
    },
  },

  apply({ match }, event) {
    if (match?.mode !== "memory") return;
    if (event.is === "started") match.memory = match.rounds.map((_, board) => layTable(match, board));
    else if (isTableEvent(event)) applyToTable(match, event);
  },

  timers: {
    due(room, now) {
      const match = liveMatch(room);
      return match?.memory ? dueTurns(room, match, now) : [];
    },
    deadline(room, now) {
      const match = liveMatch(room);
      return match?.memory ? turnDeadline(room, match, now) : Infinity;
    },
  },

  botCommand(match, bot, now) {
    const place = botPlace(match, bot, now);
    if (place === null) return null;
    return { do: "turn", match: match.number, turn: match.memory![bot.board].turn, place };
  },
};
