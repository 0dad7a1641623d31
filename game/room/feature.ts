// The one contract by which a feature, such as a series or Brawl, enters a room.
//
// A feature is a `RoomFeature` and a line in `game/feature_list.ts`, unless a mode brings it. It names its commands
// and events, and the fields that it keeps in `RoomState`, `Member` and the like, by adding to those interfaces with
// `declare module`.
import type * as v from "valibot";
import type { Needs } from "../core/needs.ts";
import type { Refusal } from "../core/puzzle.ts";
import type { Random } from "../core/random.ts";
import type { Effect } from "../puzzles.ts";
import type { Round } from "../round/round.ts";
import type { Judgement, RoomEvent, Update } from "./events.ts";
import type { Entrant, Match, ShuffleCall } from "./match.ts";
import type { ClientMessage, CloseReason, Hello, RoomCommand } from "./messages.ts";
import type { FindDeck } from "./opening.ts";
import type { SavedRoom } from "./saved.ts";
import type { Settings } from "./settings.ts";
import type { Member, RoomState, RoomSummary } from "./state.ts";

/** A feature has each of these parts whole, or not at all. */
export type RoomFeature<Command extends RoomCommand = RoomCommand> = {
  commands?: Commands<Command>;
  /** Sees every event once the room has applied its own part, on the server, in its journal and in each client. */
  apply?(room: RoomState, event: RoomEvent, change: Change): void;
  timers?: Timers;
  /** Keeps what only the host holds in step with an update that has been applied. `token` is a newcomer's. */
  remember?(saved: SavedRoom, update: Update, token?: string): void;
  view?: View;
  /** A command that a bot would rather send now than make its move. */
  botCommand?(match: Match, bot: Entrant, now: number): Command | null;
  format?: Format;
};

/** What the rules need from outside in order to stay pure. */
export interface Sources {
  newId(): string;
  random: Random;
  findDeck?: FindDeck;
  /** The name of the latest version of the deck that this names. */
  newestDeck?(name: string): string;
  /** The mark of the player who enters with this token, or undefined if it is no player's. */
  needsOf?(token: string): Needs | null | undefined;
}

/** A command's circumstances. */
export type CommandContext = { room: RoomState; sender: Member; now: number; sources: Sources };

export type Commands<Command> = {
  /** Objects' schemas, told apart by a literal `do`. */
  schemas: readonly (v.GenericSchema<Command> & { entries: { do: { literal: string } } })[];
  judge(context: CommandContext, command: Command): Judgement;
};

/** What an event did that the room no longer shows: a move's effects and the round `before` it, or who `left`. */
export type Change = { effects: Effect[]; before?: Round; left?: Member };

export type Timers = {
  /** The next events that are due. The room applies them and asks again, until there are none. */
  due(room: RoomState, now: number, sources: Sources): RoomEvent[];
  /** Once none are due, none can be before this time unless the room changes. */
  deadline(room: RoomState, now: number): number;
};

/**
 * What the member `viewer` is sent in place of the room and of each event but a plain move. Applying the events that
 * they see must give the room that they see. An event with nothing to hide is returned as it is.
 */
export type View = {
  room(room: RoomState, viewer: string): RoomState;
  event(room: RoomState, event: RoomEvent, viewer: string): RoomEvent;
};

/** How a room runs its matches. Each room has one format: quick matches, unless it was opened with another. */
export type Format = {
  /** Whether it runs this room, or ran this match. */
  runs(subject: RoomState | Match): boolean;
  /** The fields that it adds to a `hello`. */
  greeting: v.ObjectEntries;
  /** Whether judging this message may mean searching a layout, for which the host rations its time. */
  choosesSetup(message: ClientMessage, room?: RoomState): boolean;
  door: FormatDoor;
  /** The commands that every room has, and each format answers in its own way. Only the owner sends the last two. */
  rename(context: CommandContext, name: string): Judgement;
  changeSettings(context: CommandContext, changes: Partial<Settings>): Judgement;
  start(context: CommandContext): Judgement;
  /** They also end matches, and give up the seats of those who stay away. */
  timers: Timers;
  matches: MatchRules;
  lessons?: Lessons;
};

/** A room with an unfinished lesson never gives way to another. */
export type Lessons = { isAskedFor(hello: Hello): boolean; isUnfinished(room: RoomState): boolean };

export type FormatDoor = {
  /** The events that give a new room this format, or none if the greeting doesn't ask for it. */
  open(room: RoomState, hello: Hello, sources: Sources): RoomEvent[] | Refusal<CloseReason>;
  /** What changes when the room is opened again after a restart. */
  reopen(room: RoomState, now: number): RoomEvent[];
  /** What must still happen before the host closes the room. */
  close(room: RoomState, now: number): RoomEvent[];
  /** The member that a newcomer becomes. */
  admit(saved: SavedRoom, hello: Hello, sources: Sources, isMaker: boolean): Member | Refusal<CloseReason>;
  /** What else follows from the greeting of a newcomer, who is yet to join, or of a member who is back. */
  place(saved: SavedRoom, member: Member, hello: Hello): RoomEvent[];
  /** What it adds to the room's line in the list of rooms. */
  listing(room: RoomState): Partial<RoomSummary>;
};

export type MatchRules = {
  /** Ranks the entrants, the higher the better. */
  merit(match: Match, entrant: Entrant): number;
  /** Entrants with the same side win together. */
  sideOf(match: Match, entrant: Entrant): string;
  /** The time on the round's clock before which an entrant must let the others go first, or 0. */
  waitsUntil(match: Match, entrant: Entrant): number;
  /** Announces a shuffle of a shared board, unless one is already coming. */
  callShuffle(match: Match, board: number, shuffle: ShuffleCall): Judgement;
};
