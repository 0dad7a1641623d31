// All that a series adds to the room's types.
import type { RoomRefusal } from "../room/messages.ts";
import type { Seating } from "./boards.ts";
import type { Classes } from "./class_list.ts";
import type { Claim, SeriesCommand, SeriesRequest } from "./commands.ts";
import type { Effort } from "./effort.ts";
import type { SeriesEvent } from "./events.ts";
import type { RoundResult } from "./record.ts";
import type { Identity, Kind, Series, SeriesRound } from "./series.ts";

declare module "../room/state.ts" {
  interface RoomState {
    series?: Series;
  }
  interface Member {
    /** An index into the teams, a handicap, and whether it was the owner who set that. */
    team?: number | null;
    handicap?: number;
    pinned?: boolean;
    /** A name that a pupil has asked for. Until it is theirs, it is sent only to them and the owner. */
    proposed?: string | null;
    /** What stood in the way of that name when it was asked for: its PIN, or a connected seat that had it. */
    waitsFor?: "pin" | "seat" | null;
    player?: Identity["player"];
    /** They entered with their greeting's `seat` token. */
    bySeat?: true;
    /** Their name is from the last lesson, and the device may have changed hands since. */
    unconfirmed?: boolean;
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
    /** The tokens of the latest screens that have been in. */
    screens?: string[];
    /** The tokens of the latest seats that were joined to another. Their devices have been in, so a lock lets them by. */
    replaced?: string[];
    /** No client is sent these, since they grow with every round and say who missed what. */
    results?: RoundResult[];
  }
}

declare module "../room/events.ts" {
  interface Started {
    /** Who plays on which board. */
    boards?: Seating[];
    /** More players enter from then on, because their boards are slow to deal. */
    nextDealAt?: number;
    /** It is in the event so that a stored round keeps the rule that it was played by. */
    byAnswers?: true;
    units?: string[];
    /** A practice's rounds, once it is known how many its cards take. */
    playlist?: Series["playlist"];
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
    /** A token that stands for no player. In a class, anyone but the teacher enters with it, unnamed. */
    seat?: string;
    /** A member's token, which lets a screen into a locked room. The lead's lets a player stand at a zone. */
    voucher?: string;
    /** The maker is a screen that several play on. */
    lead?: boolean;
    /** Where on the lead's screen the player stands, and for which team. */
    zone?: number;
    team?: number;
  }
  interface CommandsByFeature {
    series: SeriesCommand | Claim;
  }
  interface RefusalsByFeature {
    series: "nobody-here" | "name-taken" | "lessons-full" | "results-full";
  }
}

declare module "../room/feature.ts" {
  interface Sources {
    classes?: Classes;
    /** Why the room may not start its series, if the host couldn't keep the results. */
    admitSeries?(room: string): RoomRefusal | null;
  }
}
