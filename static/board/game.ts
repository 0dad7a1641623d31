// How screens talk to a running game, whether it is local, in a room or a replay.
import type { Effect, Position, PuzzleName, Setup } from "../../game/puzzles.ts";
import type { RoomEvent } from "../../game/room/events.ts";
import type { Match, Persona } from "../../game/room/match.ts";
import type { RoomCommand, RoomRefusal } from "../../game/room/messages.ts";
import type { RoomState } from "../../game/room/state.ts";
import type { Command, Round, Spec } from "../../game/round/round.ts";
import type { Outlet } from "./outlet.ts";
import type { AccessibleGrid } from "./accessible_grid.ts";

/** A round of the named puzzle. */
export type RoundOf<Name extends PuzzleName> = Omit<Round, "spec" | "position"> & {
  spec: Omit<Spec, "setup"> & { setup: Setup<Name> };
  position: Position<Name>;
};

/** `by` is set when someone else changed a board that this player shares. In a room, `events` are all its news. */
export type Change<Name extends PuzzleName = PuzzleName> = {
  effects: Effect<Name>[];
  by?: Persona;
  events?: RoomEvent[];
};
export type PlayRefusal = RoomRefusal | "offline";

/** Where a board stands in a room, for a mode that keeps more of it than its round. */
export type Sitting = {
  room: RoomState;
  match: Match;
  board: number;
  /** The members whom this game's input plays for: one, or all who sit at one screen. */
  players: string[];
  /** Null if the command was taken. */
  send(player: string, command: RoomCommand): PlayRefusal | null;
};

/** Screens deal in games of any puzzle, and a puzzle's own view in its own: `Game<"link">`. */
export interface Game<Name extends PuzzleName = PuzzleName> {
  /** A signal's value, like all that a game tells: a component that reads it follows it. */
  readonly round: RoundOf<Name>;
  /** Milliseconds on the round's clock. */
  time(): number;
  /** Whether that clock is running in real time. */
  readonly isTicking: boolean;
  /** Absent where the game has the whole page. */
  readonly outlet?: Outlet;
  /** Only in a room. */
  readonly sitting?: Sitting;
  /** Null if the command was taken. */
  send(command: Command): PlayRefusal | null;
  /** Hears what each change did, which a view needs in order to animate it. */
  subscribe(listener: (change: Change<Name>) => void): () => void;
}

/** How a board is to be shown. Each puzzle's view reads the parts that concern it. */
export type BoardOptions = {
  /** Nothing of the board shows: it is paused, or counting down. */
  covered?: boolean;
  mirrored?: boolean;
  fogged?: boolean;
  /** Other players' selections: the colour by tile. */
  selections?: Map<number, string>;
  /** Tiles or a piece to point out, besides a hint that the round itself holds. */
  pointAt?: number[];
  picture?: HTMLCanvasElement;
  numbers?: boolean;
  /** The board grows and turns to fill its box, whatever the screen's size and shape. */
  fills?: boolean;
  /** The player has touched the board. */
  onInput?(): void;
  /** The player has tried a pair that no line joins. */
  onBlocked?(): void;
  onSelect?(tile: number | null): void;
  onTurn?(turned: boolean): void;
  /** Set where a screen has several players. It is handed the grid to steer, which no gamepad then drives by itself. */
  onGrid?(grid: AccessibleGrid | null): void;
  /** The players who share this one view. */
  hands?: Hand[];
};

/** One of several players at one view of a board, with the tile that they have selected, which the view keeps up. */
export type Hand = {
  member: string;
  colour: string;
  tile: number | null;
  /** `cell` is where that tile lies now, or -1. */
  onHold(cell: number): void;
};

/** An `own` board is played; a `replay` is only read and heard; an `other` player's is only seen. */
export type BoardRole = "own" | "replay" | "other";

export type BoardProps = { game: Game; whose: BoardRole } & BoardOptions;

export interface BoardView {
  configure(options: BoardOptions): void;
  dispose(): void;
}

export type ViewClass<Name extends PuzzleName> = new (
  parent: HTMLElement,
  game: Game<Name>,
  role: BoardRole,
  options: BoardOptions,
) => BoardView;
