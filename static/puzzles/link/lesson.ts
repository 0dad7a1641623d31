// The lesson in a player's first game: it points at pairs on the real board and never waits for anything.
import { findLink, lineLength, listMoves } from "../../../game/link/path.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import type { LessonStep } from "../../board/descriptor.ts";
import { t } from "../../core/language.ts";

/** The first step shows the plainest pair, and the second the shortest of those that bend most. */
export function lessonStep({ board, total, left }: LinkPosition): LessonStep | null {
  const made = (total - left) / 2;
  if (made >= t.lesson.length) return null;
  if (made >= 2) return { text: t.lesson[made] };
  const lines = listMoves(board).map(([a, b]) => findLink(board, a, b)!);
  const bendsFirst = made === 0 ? 1 : -1;
  const [line] = lines.sort((a, b) => bendsFirst * (a.length - b.length) || lineLength(a) - lineLength(b));
  const pointAt = [line[0], line[line.length - 1]].map(({ row, col }) => board.cells[row * board.cols + col]);
  return { text: t.lesson[made], pointAt };
}
