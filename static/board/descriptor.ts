// All that the page needs of a puzzle. Screens reach a puzzle only through its descriptor.
import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Action, Position, PuzzleName, Setup } from "../../game/puzzles.ts";
import type { RoomEvent } from "../../game/room/events.ts";
import type { Entrant, Match } from "../../game/room/match.ts";
import type { RoomCommand } from "../../game/room/messages.ts";
import type { ModeName } from "../../game/room/settings.ts";
import type { IconName } from "../ui/icon.tsx";
import type { BoardOptions, BoardProps, Game, ViewClass } from "./game.ts";
import type { Tool } from "./toolbar.tsx";

/** A match as the member `you` sees it. The match changes in place, so each change needs a new view. */
export type MatchView = { match: Match; you: string; now(): number };
export type ControlsProps = {
  view: MatchView;
  game: Game;
  disabled: boolean;
  /** The player's commands that the match doesn't show yet. */
  unanswered(): RoomCommand[];
  send(command: RoomCommand): void;
  /** Returns the function that stops it. */
  listen(listener: (event: RoomEvent, match: Match) => void): () => void;
};
export type FeedProps = { view: MatchView; children?: ComponentChildren };
export type NoteProps = { view: MatchView; entrant: Entrant };

export type ModeLook = {
  icon: IconName;
  name: string;
  /** The name where a row of choices leaves little room. */
  label: string;
  rule: string;
  /** The rule in a series, where a round goes on after its first finisher, if that reads differently. */
  seriesRule?: string;
  /** The mode's own buttons, at the start of a player's toolbar. */
  Controls?: ComponentType<ControlsProps>;
  /** What has just happened, in the caption under the boards. Its children are the usual caption. */
  Feed?: ComponentType<FeedProps>;
  /** Stands beside a player's name. */
  Note?: ComponentType<NoteProps>;
  /** Shown in place of the puzzle's own board, to players and watchers alike. Its game has a `sitting`. */
  Board?: ComponentType<BoardProps>;
  /** In place of the puzzle's own, for a mode that has boards of its own. */
  setups?: Pick<SetupParts<PuzzleName>, "describe" | "Fields">;
  /** What Help says besides the rule. */
  Help?: ComponentType;
  /** Only in a mode whose players take turns: the id of the entrant who may play on a board now, if any. */
  whoseTurn?(match: Match, board: number): string | undefined;
};

/** `shared` is set when several players will be on one board. */
export type SetupProps<Setup> = { setup: Setup; shared?: boolean; onChange(changes: Partial<Setup>): void };

/** What helps a player: the toolbar's tools, how they make the board look, and what they put beside or over it. */
export type Aids = { tools: Tool[]; options?: BoardOptions; beside?: JSX.Element; over?: JSX.Element };

export type LessonStep = { text: string; pointAt?: number[] };

export interface PuzzleDescriptor<Name extends PuzzleName> {
  name(): string;
  Help: ComponentType;
  /** Asked only for the modes that the puzzle's rules list. Others have their look in `mode_list.ts`. */
  describeMode(mode: ModeName): ModeLook;
  board: BoardParts<Name>;
  setups: SetupParts<Name>;
  figures: FigureParts<Name>;
  solo: SoloParts<Name>;
  demo: DemoParts<Name>;
  preferences?: PreferenceParts;
}

/** The board, and what stands round it during play. */
interface BoardParts<Name extends PuzzleName> {
  /** Asked only after `download`, or on a screen whose part of the page brings every view. */
  viewFor(game: Game<Name>): ViewClass<Name>;
  /** Fetches the view of such a board, and the pictures that it shows. False if anything failed to come. */
  download(setup: Setup<Name>): Promise<boolean>;
  /** A hook, called for a player's own board. */
  useAids(game: Game<Name>, picture?: HTMLCanvasElement): Aids;
  /** Stands in the bar, for a board that is seen turned or mirrored as given. */
  Badge?: ComponentType<{ setup: Setup<Name>; turned?: boolean; mirrored?: boolean }>;
}

/** Choosing a setup, and naming it. */
interface SetupParts<Name extends PuzzleName> {
  describe(setup: Setup<Name>): string;
  /** A leaderboard's name, and the few letters on its tab. */
  describeTable(setup: Setup<Name>): { name: string; tab: string };
  Fields: ComponentType<SetupProps<Setup<Name>>>;
  /** The screen that says why a setup fails its rules' `canDeal`. */
  CannotDeal?: ComponentType<{ setup: Setup<Name> }>;
}

/** The words for a position's numbers. */
interface FigureParts<Name extends PuzzleName> {
  scoreLabel(): string;
  describeScore(score: number): string;
  /** What ranks a player in a race. `detailed` has room for one more figure. */
  describeProgress(position: Position<Name>, detailed: boolean): string;
  /** Names a position's `left`, if that is worth showing beside the score. */
  leftLabel?(): string;
}

/** What only a game played alone needs. */
interface SoloParts<Name extends PuzzleName> {
  /** The setup that the player last chose. */
  chosenSetup: { get(): Setup<Name>; set(setup: Setup<Name>): void };
  /** The next level's setup, or null if there is none. */
  nextSetup(setup: Setup<Name>): Setup<Name> | null;
  /** Whether the game pauses when the window loses the focus, and not only when it is hidden. */
  pausesOnBlur: boolean;
  wonTitle(): string;
  /** What a newcomer's first game says at this position. */
  lesson?(position: Position<Name>): LessonStep | null;
  /** A line under a win's figures. */
  Remark?: ComponentType<{ setup: Setup<Name>; seed: number; score: number }>;
}

/** How the demo plays. */
interface DemoParts<Name extends PuzzleName> {
  /** Milliseconds for which a move is shown before it is made, and the rest after it. */
  show: number;
  rest: number;
  pointsAt(action: Action<Name>): number[];
  /** Chooses the moves of one demo, where the bots' plan won't do. */
  createPlayer?(): (position: Position<Name>) => Promise<Action<Name>>;
}

/** The puzzle's part of the player's settings. */
interface PreferenceParts {
  Fields: ComponentType;
  /** Puts them into effect, now and whenever they change. It is called once, as the page starts. */
  follow(): void;
}
