// What a feature that runs a whole room may change in the screens that all rooms share, with a plain room's defaults.
import type { RoomEvent } from "../../../game/room/events.ts";
import type { Entrant, Match, Standing } from "../../../game/room/match.ts";
import { standings } from "../../../game/room/standings.ts";
import type { RoomState } from "../../../game/room/state.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { playerColour } from "../../ui/canvas/paint.ts";
import { t } from "../../core/language.ts";

export type RoomKind = {
  /** Tells one match from the next. */
  matchKey(match: Match): string;
  /** Whether this member is told of the event. */
  concerns(event: RoomEvent, room: RoomState, member: string | null): boolean;
  /** What is said of a player who leaves in mid-match. */
  describeLeaver(name: string): string;
  /** How far a player is on a board of their own. `detailed` has room for one more figure. */
  describeProgress(row: Standing, detailed: boolean): string;
  /** What ranks a player before their progress does, if anything. */
  describeMerit(match: Match, entrant: Entrant): string | null;
  /** The standings of a match in play, as far as this member is shown them. */
  standingsFor(match: Match, room: RoomState, member: string): Standing[];
  colourOf(entrant: Entrant, room: RoomState): string;
  /** Whether a match shows the chat's box while the chat is switched off. */
  showsClosedChat: boolean;
  /** Whether this member has points that they would lose with their seat. */
  hasPoints(room: RoomState, member: string): boolean;
  /** Whether the room can't go on without this member. */
  isLedBy(room: RoomState, member: string | null): boolean;
  /** Whether the owner can let a removed player back in. */
  readmits: boolean;
};

export const PLAIN_ROOM: RoomKind = {
  matchKey: ({ number, startsAt }) => `${number}/${startsAt}`,
  concerns: () => true,
  describeLeaver: (name) => t.forfeited(name),
  describeProgress: ({ round: { position } }, detailed) =>
    descriptorOf(position).figures.describeProgress(position, detailed),
  describeMerit: () => null,
  standingsFor: standings,
  colourOf: ({ colour }) => playerColour(colour),
  showsClosedChat: true,
  hasPoints: () => false,
  isLedBy: () => false,
  readmits: false,
};
