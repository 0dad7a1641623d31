// The list of puzzles: the only place where the code above them meets each by name.
import * as v from "valibot";
import { LinkSetupSchema } from "./link/levels.ts";
import {
  type LinkAction,
  LinkActionSchemas,
  type LinkEffect,
  type LinkPosition,
  linkPuzzle,
} from "./link/puzzle.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  type SlideAction,
  SlideActionSchema,
  type SlideEffect,
  type SlidePosition,
  slidePuzzle,
  SlideSetupSchema,
} from "./slide/puzzle.ts";

export const SetupSchema = v.variant("puzzle", [LinkSetupSchema, SlideSetupSchema]);
export const ActionSchemas = [...LinkActionSchemas, SlideActionSchema] as const;

export type Setup = v.InferOutput<typeof SetupSchema>;
export type Position = LinkPosition | SlidePosition;
export type Action = LinkAction | SlideAction;
export type Effect = LinkEffect | SlideEffect;

/** A puzzle refuses the actions of another, and only ever meets its own setups and positions. */
export function puzzleOf({ puzzle }: Setup | Position): Puzzle<Setup, Position, Action, Effect> {
  return puzzle === "link" ? linkPuzzle : slidePuzzle;
}
