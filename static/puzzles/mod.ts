// Finds a puzzle's descriptor. A puzzle that has rules but no descriptor fails the type check here.
import type { Action, Position, PuzzleName, Setup } from "../../game/puzzles.ts";
import type { PuzzleDescriptor } from "../board/descriptor.ts";
import * as list from "../puzzle_list.ts";

/** A descriptor only ever meets its own setups and positions, so each can pass for one that takes them all. */
type AnyDescriptor = PuzzleDescriptor<Setup, Position, Action>;

export const DESCRIPTORS = Object.values(list) as AnyDescriptor[];

export function descriptorOf({ puzzle }: { puzzle: PuzzleName }): AnyDescriptor {
  return list[puzzle] as AnyDescriptor;
}
