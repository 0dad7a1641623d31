// What a mode decides about a match. Each is a file in `modes/` that overrides a few parts of another.
import type { Removal } from "../core/puzzle.ts";
import type { Action, PuzzleName, Setup } from "../puzzles.ts";
import type { Round } from "../round/round.ts";
import type { Terms } from "../core/terms.ts";
import type { RoomEvent } from "./events.ts";
import type { RoomFeature } from "./feature.ts";
import type { Entrant, Match, Standing } from "./match.ts";

/**
 * An accepted move. `standings` are from just before it, and are worked out only if asked for. They leave out the
 * mover's teammates and anyone who has finished.
 */
export type Move = {
  match: Match;
  mover: Entrant;
  round: Round;
  removal: Removal | null;
  /** The move was made offline, or sent again. */
  late: boolean;
  now: number;
  standings(): Standing[];
};

export type Mode = {
  /** Whether the players share a board, and which items they have. */
  terms: Terms;
  mostSeats: number;
  /** Entrants with the same side win together. */
  sideOf(entrant: Entrant): string;
  /** Ranks the entrants, the higher the better. A side ranks by its members' average. */
  merit(entrant: Entrant, round: Round): number;
  /** Whether play has ended it. Any match also ends when its time is up or its opponents have left. */
  isFinished(match: Match): boolean;
  /** Whether the leading side wins a match that was not finished. */
  leaderWinsUnfinished: boolean;
  /** Whether everyone is warned of this action before it happens. */
  announces(action: Action): boolean;
  /** The events that follow from a move. */
  setsOff(move: Move): RoomEvent[];
  /** The puzzle that it is played on, if that puzzle's own list of modes doesn't name it. */
  puzzle?: PuzzleName;
  /** The setup that is dealt for the chosen one, if the mode has boards of its own. */
  boardFor?(chosen: Setup): Setup;
  /** The players of a board take turns. Its feature then makes all their moves, and tells the bots what to send. */
  takesTurns?: true;
  /** Pieces are chosen unseen, so what is done with a deck's cards is no answer, right or wrong. */
  isBlind?: true;
  /** Milliseconds for which a cleared board stays before a series moves on, so that its last move is seen. */
  lingers?: number;
  /** Its own commands, events and timers, which then need no line in `feature_list.ts`. */
  feature?: RoomFeature;
};

export function sharesBoard({ terms }: Mode): boolean {
  return terms.players === "sharing";
}

/** Whether any two who play are on one side. With several boards it is then the tables that race. */
export function isTeamwork({ sideOf }: Mode): boolean {
  const [one, another] = ["one", "another"].map((id, board) => sideOf({ id, board } as Entrant));
  return one === another;
}
