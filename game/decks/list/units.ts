// Finds the unit of each row of a list, from the headings above it and from its unit columns.
import { LIMITS } from "../../core/limits.ts";
import { visibleCharacters } from "../../core/text.ts";
import { isHeading } from "./header.ts";
import type { Layout } from "./layout.ts";

/** Headings of one `rank` follow each other, as all that begin with "Unit" do. */
type Heading = { rank: string; text: string };

const RANK = /^#+|unit|lesson|chapter|week|module|list|[课課周週章]|[单單]元/i;
/** What is left of "Module 1 Getting to know you" in the names of the units beneath it. */
const LABEL = /^[a-z ]+\d+|^第.{1,4}?([课課周週章]|[单單]元)/i;

/** Each row's text if it is a heading, which may go on in a second cell. Where most rows look so, they are cards. */
export function findHeadings(rows: string[][], { back, units }: Layout): (string | undefined)[] {
  const filled = rows.map((row) => row.filter(Boolean));
  const isLone = (cells: string[]): boolean => cells.length === 1 && isHeading(cells[0]);
  const isSplit = (cells: string[]): boolean =>
    units.length === 0 && cells.length === 2 && isHeading(cells[0]) && !isHeading(cells[1]);
  const size = filled.filter((cells) => cells.length > 0).length;
  const [lone, split] = [filled.filter(isLone).length, filled.filter(isSplit).length];
  const hasLone = back !== null || lone * 2 < size;
  const hasSplit = split > 1 && split * 3 <= size;
  return filled.map((cells) =>
    hasLone && isLone(cells) || hasSplit && isSplit(cells) ? cells.join(" ") : undefined
  );
}

/** An empty cell of a unit column belongs to the one above, as merged cells do. */
export function findUnits(
  rows: string[][],
  layout: Layout,
  headings: (string | undefined)[],
): (string | undefined)[] {
  const titles = layout.header ? rows[layout.start] ?? [] : [];
  const hasOneTitle = headings.filter((text) => text?.startsWith("# ")).length === 1;
  let path: Heading[] = [];
  let cells: string[] = [];
  let hasCards = false;
  let name: string | undefined;
  return rows.map((row, index) => {
    const heading = headings[index];
    if (heading) {
      const rank = RANK.exec(heading)![0].toLowerCase();
      const level = path.findIndex((above) => above.rank === rank);
      // A heading of a new rank stands beneath the last, unless that one had cards of its own.
      const isBeside = hasCards && path[path.length - 1]?.rank[0] !== "#";
      path = path.slice(0, level >= 0 ? level : isBeside ? -1 : undefined)
        .filter((above) => !(hasOneTitle && above.rank === "#"));
      path.push({ rank, text: heading.replace(/^#+ /, "") });
      [cells, hasCards] = [[], false];
    } else if (index >= layout.start && row.length > 0 && row.join("\t") !== titles.join("\t")) {
      hasCards = true;
      const before = cells;
      cells = layout.units.map((column, i) =>
        row[column] ? labelled(row[column], titles[column]) : before[i]
      );
      if (cells.every((cell, i) => cell === before[i])) return name;
    } else return name;
    return name = nameOf([...path.map(({ text }) => text), ...cells.filter(Boolean)]);
  });
}

/** A bare number says little on a pupil's screen, so it takes its column's title. */
function labelled(cell: string, title = ""): string {
  if (!/^[\d一二三四五六七八九十]+$/.test(cell)) return cell;
  const word = RANK.exec(title)?.[0];
  return !word ? cell : /^[a-z]/i.test(word) ? `${word} ${cell}` : `第${cell}${word}`;
}

/** A part that the next one repeats, as a sheet's title does its name, is said once. */
function nameOf(parts: string[]): string | undefined {
  const labelOf = (part: string): string => LABEL.exec(part)?.[0] ?? part;
  const said = parts.filter((part, i) => i === parts.length - 1 || labelOf(part) !== labelOf(parts[i + 1]));
  const name = said.map((part, i) => i < said.length - 1 ? labelOf(part) : part).join(" ");
  if (name.length <= LIMITS.unitLength) return name || undefined;
  return `${
    visibleCharacters(name.slice(0, 2 * LIMITS.unitLength)).slice(0, LIMITS.unitLength - 1).join("")
  }…`;
}
