// Plays boards with special tiles in a page.
import { STONE } from "../../../game/link/board.ts";
import { listMoves, parseBoard } from "../../../game/mod.ts";
import { tap } from "../play.ts";

export const EVERY_KIND = "K#*##L##C#/#X#=#?#F##/C##*#=#L#?/##?#XX###*/#F#==##X#K/*##L##?###";

export function layoutLink(layout, rest = "", path = "link") {
  return `#/${path}?layout=${encodeURIComponent(layout)}${rest}`;
}

/** Each cell's data and spoken name, in reading order. */
export async function readFacts(page) {
  await page.waitForSelector("[role=gridcell][data-kind]");
  const json = await page.evaluate(() =>
    JSON.stringify(
      [...document.querySelectorAll("[role=gridcell]")].map((cell) => ({
        ...cell.dataset,
        name: cell.ariaLabel,
      })),
    )
  );
  return JSON.parse(json);
}

/** Removes a pair, going only by the accessible grid. False if there is none. */
export async function playFreePair(page) {
  const facts = await readFacts(page);
  const board = parseBoard(
    facts.map(({ row, col, kind }) => (row > 0 && col === "0" ? "/" : "") + (kind || ".")).join(""),
  );
  const blocks = ({ terrain, cover }) => terrain || cover === "ice" || cover === "lock";
  const [move] = listMoves({
    ...board,
    cells: board.cells.map((tile, i) => blocks(facts[i]) ? STONE : tile),
  });
  if (move) await tap(page, ...move);
  return move !== undefined;
}
