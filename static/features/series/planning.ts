// The rounds of a series that the owner's fields show and change.
import type { Settings } from "../../../game/room/settings.ts";
import { settingsOf } from "../../../game/series/playlist.ts";
import { firstUnplayed } from "../../../game/series/series.ts";
import type { Presence } from "../room/session/presence.ts";

/** A round's index in the playlist, or `all` that are still to come. */
export type Planned = number | "all";

export function plannedIn({ room }: Presence, round: Planned): Settings {
  return settingsOf(room, round === "all" ? firstUnplayed(room.series!) : round);
}

export function plan({ session }: Presence, changes: Partial<Settings>, round: Planned): void {
  session.do({ do: "plan", round: round === "all" ? undefined : round, changes });
}
