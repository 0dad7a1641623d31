// The lesson in a player's first game: it points at pairs on the real board and never waits for anything.
import { findLink, lineLength, listMoves } from "../../../game/link/path.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import { choosable } from "../../../game/link/special/rules.ts";
import type { LessonStep } from "../../board/descriptor.ts";
import { t } from "../../core/language.ts";

export function lessonStep(position: LinkPosition): LessonStep | null {
  const made = (position.total - position.left) / 2;
  return made < t.lesson.length ? { text: t.lesson[made], pointAt: lessonPair(position, made) } : null;
}

/** The first step shows the plainest pair that can be taken, and the second the shortest of those that bend most. */
export function lessonPair(position: LinkPosition, made: number): number[] | undefined {
  if (made >= 2) return;
  const board = choosable(position);
  const lines = listMoves(board).map(([a, b]) => findLink(board, a, b)!);
  const bendsFirst = made === 0 ? 1 : -1;
  const [line] = lines.sort((a, b) => bendsFirst * (a.length - b.length) || lineLength(a) - lineLength(b));
  return line && [line[0], line[line.length - 1]].map(({ row, col }) => board.cells[row * board.cols + col]);
}
