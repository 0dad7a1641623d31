// All that a series adds to the room's types.
import type { Seating } from "./boards.ts";
import type { SeriesCommand, SeriesRequest } from "./commands.ts";
import type { Effort } from "./effort.ts";
import type { SeriesEvent } from "./events.ts";
import type { NeedsPin } from "./names.ts";
import type { RoundResult } from "./record.ts";
import type { Kind, Series, SeriesRound } from "./series.ts";

declare module "../room/state.ts" {
  interface RoomState {
    series?: Series;
  }
  interface Member {
    /** An index into the teams, a handicap, and whether it was the owner who set that. */
    team?: number | null;
    handicap?: number;
    pinned?: boolean;
    /** A name that a pupil has typed. Until the owner approves it, it is sent only to those two. */
    proposed?: string | null;
  }
  interface RoomSummary {
    kind?: Kind;
    locked?: boolean;
  }
}

declare module "../room/match.ts" {
  interface Match {
    series?: SeriesRound;
  }
  interface Entrant {
    effort?: Effort;
  }
}

declare module "../room/saved.ts" {
  interface SavedRoom {
    /** The tokens of those who have gone, by member id. */
    former?: Record<string, string>;
    /** No client is sent these, since they grow with every round and say who missed what. */
    results?: RoundResult[];
  }
}

declare module "../room/events.ts" {
  interface Started {
    /** Who plays on which board. */
    boards?: Seating[];
  }
  interface EventsByFeature {
    series: SeriesEvent;
  }
}

declare module "../room/messages.ts" {
  interface Hello {
    /** Makes the room that is created a party or a class. */
    series?: SeriesRequest;
    /** The page has made the name up, so a class has nothing to approve. */
    unnamed?: boolean;
  }
  interface CommandsByFeature {
    series: SeriesCommand;
  }
  interface RefusalsByFeature {
    series: "nobody-here" | "name-taken";
  }
}

declare module "../room/feature.ts" {
  interface Sources {
    needsPin?: NeedsPin;
  }
}
