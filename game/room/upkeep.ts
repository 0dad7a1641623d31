// What happens in a room without anyone asking: the timers of its format, and then those of each feature.
import type { RoomEvent } from "./events.ts";
import type { Sources } from "./feature.ts";
import { FEATURES, formatOf } from "./features.ts";
import type { RoomState } from "./state.ts";

const TIMERS = FEATURES.flatMap(({ timers }) => timers ?? []);

/** The next events that are due. Apply them and ask again, until there are none. */
export function dueEvents(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  const due = formatOf(room).timers.due(room, now, sources);
  return TIMERS.reduce((events, timers) => events.length > 0 ? events : timers.due(room, now, sources), due);
}

/** Once no events are due, none can be before this time unless the room changes. */
export function nextDeadline(room: RoomState, now: number): number {
  const deadline = formatOf(room).timers.deadline(room, now);
  return TIMERS.reduce((earliest, timers) => Math.min(earliest, timers.deadline(room, now)), deadline);
}
