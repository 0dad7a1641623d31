// What the screens of a series are handed, and what they ask of it: the series, and who is teacher or pupil.
import type { Match } from "../../../game/room/match.ts";
import type { Series } from "../../../game/series/series.ts";
import type { Presence } from "../room/session/presence.ts";

export type ScreenProps = { presence: Presence; onLeave(): void };
export type RoundProps = ScreenProps & { match: Match };

/** These screens are shown only in a room that has one. */
export function seriesIn({ room }: Presence): Series {
  return room.series!;
}

export function leadsClass(presence: Presence): boolean {
  return presence.isOwner && seriesIn(presence).kind === "class";
}

export function isPupil(presence: Presence): boolean {
  return !presence.isOwner && seriesIn(presence).kind === "class";
}
