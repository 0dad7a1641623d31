// What sets one way of playing alone apart from the others. `SoloScreen` does all the rest.
import type { JSX } from "preact";
import type { Save } from "../../../game/solo/saves.ts";
import type { Try } from "../../../game/daily/tries.ts";
import type { Arrival } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import type { Risk } from "./risks.ts";
import type { Run } from "./run.ts";

/** A way is made for one address. `S` is what each of its boards is opened from. */
export type Way<S extends Save = Save> = {
  route: Route;
  /** A new game. `seed` is a random one. */
  deal(seed: number): S;
  /** The game to carry on with instead, if any. */
  saved(by: Arrival): S | undefined;
  look(run: Run<S>): Look;
  /** Stands over the board once the game has ended. */
  result(props: ResultProps<S>): JSX.Element;
  /** Without one, a game is a single board. */
  row?: Row<S>;
  /** The player must find every answer, so there is no demo. */
  hasNoDemo?: boolean;
  onOpen?(run: Run<S>): void;
  /** For a board that ranks one try of each player. */
  followTry?(run: Run<S>): OneTry;
  /** Notes the stars that an unaided win has earned. */
  giveStars?(run: Run<S>): void;
  /** The question to ask before a risk, null for none, or undefined for the usual one. */
  warning?(risk: Risk, run: Run<S>): string | null | undefined;
  /** What Restart deals again, if the board's start is to remember something of this try. */
  restartFrom?(run: Run<S>): S;
  /** Where New game leads, if not to another deal at this address. It may close the run's save. */
  newGame?(run: Run<S>): Route | undefined;
};

/** What the way shows around the board. */
export type Look = {
  title: string;
  /** Lies behind the board. */
  backdrop?: JSX.Element;
  /** Joins the figures in the bar. */
  status?: JSX.Element;
  /** Follows the caption, and is never cut short. */
  captionEnd?: JSX.Element;
  /** Joins the notes behind Pause. */
  pauseHint?: string;
  // Each of the rest takes the place of the usual one.
  score?: [label: string, value: number];
  caption?: JSX.Element;
  pauseNotes?: JSX.Element;
  sharedLink?: Route;
  onLeave?(): void;
};

/** A game of several boards, one after another. */
export type Row<S extends Save> = {
  hasEnded(run: Run<S>): boolean;
  /** Stands over a board that is over while the row goes on, and leads to the next. */
  between(props: ResultProps<S>, onNext: (board: S) => void): JSX.Element;
  /**
   * For a row that is saved and ranked as a whole, not board by board. It can't be restarted, shared or left to the
   * computer, but it can be given up for its score so far.
   */
  asWhole?: { keeper(run: Run<S>): Keeper<S>; giveUpWords(): { label: string; warning: string } };
};

/** Keeps one opened game: its save while it lasts, and what it has earned in the end. */
export type Keeper<S extends Save = Save> = {
  /** Whether another tab has opened the game since. Nothing is written from then on. */
  readonly isTaken: boolean;
  /** The heading that tells the player so. */
  readonly takenTitle: string;
  readonly isSaved: boolean;
  /** The game as it is saved now. Only while `isSaved`. */
  load(): S;
  put(save: S): void;
  /** Deletes the save for good. */
  close(): void;
  /** The leaderboard that the game enters once it has ended, if any. */
  readonly table: string | null;
  /** Credits a ranked result to a player, and hands it to the records' outbox. */
  enter(player: LocalPlayer, tell: (delivery: Delivery) => void): void;
};

/** An opened board as one of its player's tries. */
export type OneTry = {
  /** Until then the board is only being looked at, and is not saved. */
  readonly hasBegun: boolean;
  /** Whether an earlier try turned up before the game ended. */
  readonly isSpent: boolean;
  /** Whether this player is known to have begun another try before it. */
  isLaterFor(slot: string): boolean;
  /** Counts the finished try for the player who gets its result, as well as for the one who began it. */
  countFor(slot: string): Required<Try>;
  giveUp(): void;
  dispose(): void;
};

export type ResultProps<S extends Save = Save> = {
  run: Run<S>;
  picture?: HTMLCanvasElement;
  onRestart(): void;
  onNewGame(): void;
  onShare(): void;
  /** Shows another screen while the game stays open, or with null the game again. */
  onShow(screen: JSX.Element | null): void;
};

/** What a way's screen is given. It may first ask the player or the host, and then shows `SoloScreen`. */
export type WayProps<R extends Route> = { route: R; by: Arrival };
