// Finds a puzzle's descriptor. A puzzle that has rules but no descriptor fails the type check here.
import { PUZZLE_NAMES, type PuzzleName } from "../../game/puzzles.ts";
import type { PuzzleDescriptor } from "../board/descriptor.ts";
import * as list from "../puzzle_list.ts";

export function descriptorOf<Name extends PuzzleName>({ puzzle }: { puzzle: Name }): PuzzleDescriptor<Name> {
  const descriptors: { [Each in PuzzleName]: PuzzleDescriptor<Each> } = list;
  return descriptors[puzzle];
}

export const DESCRIPTORS = PUZZLE_NAMES.map((puzzle) => descriptorOf({ puzzle }));
