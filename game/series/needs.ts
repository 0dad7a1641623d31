// A pupil's mark comes with their name. The class's list doesn't hold it, since everyone is sent that.
import type { RoomEvent } from "../room/events.ts";
import type { Sources } from "../room/feature.ts";
import { followNeeds } from "../room/gentle.ts";
import type { RoomState } from "../room/state.ts";

/** A seat that has given up a listed name has no mark, whoever's device it is on. */
export function dueNeeds({ members }: RoomState, { classes }: Sources): RoomEvent[] {
  for (const member of members) {
    if (member.player === undefined) continue;
    const events = followNeeds(member, (member.player && classes?.follow(member.player)?.needs) || null);
    if (events.length > 0) return events;
  }
  return [];
}
