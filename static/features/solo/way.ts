// What sets one way of playing alone apart from the others. All else about a solo game is shared.
import type { JSX } from "preact";
import type { Spec } from "../../../game/round/round.ts";
import type { Route, SoloRoute } from "../../core/navigation/routes.ts";
import type { Save } from "../../core/storage/saves.ts";
import type { Run } from "./run.ts";
import type { Risk } from "./risks.ts";

export type Way<R extends SoloRoute = SoloRoute> = {
  title(route: R, spec: Spec): string;
  /** `seed` is a random one. Only a fresh deal can be ranked, and only a daily board is told `today`. */
  deal(route: R, seed: number, today: string): { spec: Spec; isFresh: boolean; picture?: string };
  /** Stands before the game, and shows its `board` once it may be played. */
  Gate?(props: GateProps<R>): JSX.Element;
  /** Whether this save comes back however the player arrives, even after Leave. */
  alwaysResumes?(save: Save): boolean;
  onOpen?(run: Run<R>): void;
  /** Notes what an unaided win has earned, besides a personal best. */
  reward?(run: Run<R>): void;
  /** The question to ask before a risk, null for none, or undefined for the usual one. */
  warning?(risk: Risk, run: Run<R>): string | null | undefined;
  /** The page that it is chosen from, which the result leads back to. */
  map?: Route;
  /** Where New game leads, if not to another deal at this address. It may close the run's save. */
  newGame?(run: Run<R>): Route | undefined;
  /** The link to share, if not that of the bare deal. */
  link?(route: R): Route;
  /** What the result of a win adds, unless the computer played. */
  extras?(run: Run<R>): ResultExtras;
  next?(run: Run<R>): NextStep | null;
  /** Shown in the bar during play. */
  Status?(props: { run: Run<R> }): JSX.Element | null;
  /** Lies behind the board. */
  Backdrop?(props: { run: Run<R> }): JSX.Element;
  /** Takes the place of the whole result. */
  Result?(props: ResultProps<R>): JSX.Element;
};

export type GateProps<R> = { route: R; board(route: R, today?: string): JSX.Element };
type ResultExtras = { title?: string; above?: JSX.Element; below?: JSX.Element | false };
type NextStep = { label: string; go(): void };
export type ResultProps<R extends SoloRoute = SoloRoute> = {
  run: Run<R>;
  picture?: HTMLCanvasElement;
  onRestart(): void;
  onNewGame(): void;
  onShare(): void;
};
