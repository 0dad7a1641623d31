// Decides how a screen's new room is made: who leads it, and whether the host or the page runs it.
import { ulid } from "ulid";
import type { Hello } from "../../../../game/room/messages.ts";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { directory } from "../../../core/net/directory.ts";
import { newSecret } from "../../../core/storage/identity.ts";
import { me } from "../../../core/storage/players.ts";
import type { KeptScreen } from "./kept_screens.ts";
import type { Occupant } from "./occupant.ts";

/** How a new room begins. */
export type Opening = { series: SeriesRequest; occupants: Occupant[] };

/** A room as it was kept, or a new one with the `request` that makes it. */
export type Plan = Pick<KeptScreen, "room" | "to" | "isLocal" | "lead" | "zones"> & {
  request?: Partial<Hello>;
};

/**
 * A class is led by this browser's player, who may choose one of her lists. A party has a lead of its own, so that the
 * player's seat is free for a zone or their phone, and its results are still theirs.
 */
export function planRoom(to: string, { series, occupants }: Opening, isHostGone = false): Plan {
  const isClass = series.kind === "class";
  return {
    room: ulid(),
    to,
    isLocal: IS_COPY || isHostGone || directory.peek().host === "gone",
    lead: isClass ? me().token : newSecret(),
    zones: occupants.map((occupant, index) => ({ number: index + 1, occupant })),
    request: { create: true, series, patron: isClass ? undefined : me().token },
  };
}
