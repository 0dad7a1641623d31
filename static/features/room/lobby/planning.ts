// Which game the owner's fields show and change: a room's next match, or rounds of its series.
import { settingsOf } from "../../../../game/series/playlist.ts";
import { firstUnplayed } from "../../../../game/series/series.ts";
import type { Settings } from "../../../../game/room/settings.ts";
import type { Presence } from "../session/presence.ts";

/** A round's index in the playlist, or `all` that are still to come. */
export type Planned = number | "all";

export function plannedIn({ room }: Presence, round?: Planned): Settings {
  const { settings, series } = room;
  if (!series || round === undefined) return settings;
  return settingsOf(room, round === "all" ? firstUnplayed(series) : round);
}

export function plan({ session }: Presence, changes: Partial<Settings>, round?: Planned): void {
  if (round === undefined) session.do({ do: "settings", changes });
  else session.do({ do: "plan", round: round === "all" ? undefined : round, changes });
}
