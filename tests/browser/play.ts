// Plays in a page as a person would, knowing only the page's public surface: the phase, the grid and the buttons.
// WebKit's and Firefox's pages play with these too, and lack Playwright's locators.
import { listMoves, parseBoard, solveSlide } from "../../game/mod.ts";

export function phaseOf(page) {
  return page.getAttribute("main", "data-phase");
}

export function reach(page, ...phases) {
  const selector = phases.map((phase) => `main[data-phase="${phase}"]`).join(",");
  // To hand an element over, as `waitForSelector` does, Playwright loads its large script into the page again.
  return page.getByRole
    ? page.locator(selector).waitFor({ state: "attached" })
    : page.waitForSelector(selector);
}

/** The button whose name starts with this. */
export function button(page, name) {
  return page.getByRole("button", { name: new RegExp(`^${name}`) });
}

export function cell(page, { row, col }) {
  return page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);
}

/** The accessible grid's cells in rows, each with its kind and its box on the screen. */
export async function readCells(page, within = "") {
  // Playwright carries one string far more cheaply than a hundred objects.
  const json = await page.evaluate((within) =>
    JSON.stringify(
      [...document.querySelectorAll(`${within} [role=grid] [role=row]`)].map((row) =>
        [...row.children].map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return { kind: cell.dataset.kind, x, y, width, height };
        })
      ),
    ), within);
  return JSON.parse(json);
}

export const textOf = (cells) => cells.map((row) => row.map(({ kind }) => kind || ".").join("")).join("/");

export async function boardText(page) {
  return textOf(await readCells(page));
}

export async function tilesLeft(page) {
  return (await boardText(page)).replace(/[./]/g, "").length;
}

export async function slideTiles(page) {
  return (await readCells(page)).flat().map(({ kind }) => Number(kind));
}

/** A real click in the middle of a cell as it was read. */
export function click(page, { x, y, width, height }) {
  return page.mouse.click(x + width / 2, y + height / 2);
}

export async function tap(page, ...places) {
  const cells = await readCells(page);
  for (const { row, col } of places) await click(page, cells[row][col]);
}

/** Removes a pair, and returns it; null if the board is clear. */
export async function playPair(page, choose = (moves) => moves[0]) {
  const cells = await readCells(page);
  const moves = listMoves(parseBoard(textOf(cells)));
  if (moves.length === 0) return null;
  const move = choose(moves);
  for (const { row, col } of move) await click(page, cells[row][col]);
  return move;
}

/** `between` runs before each pair, for instance to move a fake clock on. */
export async function clearBoard(page, between = () => {}) {
  for (let pairs = 0; pairs < 300; pairs++) {
    await between();
    if (!await playPair(page)) return;
  }
  throw new Error(`The board does not clear: ${await boardText(page)}`);
}

export async function slidePiece(page, piece) {
  await click(page, (await readCells(page)).flat().find(({ kind }) => kind === String(piece)));
}

export async function solvePicture(page, between = () => {}) {
  for (const piece of solveSlide(await slideTiles(page))) {
    await between();
    await slidePiece(page, piece);
  }
}

/** The ULID in a room's address, once it has one. */
export async function roomOf(page) {
  await page.waitForURL(/#\/room\/[0-9A-Z]{26}/);
  return /room\/(\w{26})/.exec(page.url())[1];
}

/** A tile that has other kinds on all four sides, and another of its kind. */
export async function blockedPair(page) {
  const rows = await readCells(page);
  const tiles = rows.flatMap((cells, row) => cells.map(({ kind }, col) => ({ kind, row, col })));
  const walledIn = tiles.find(({ kind, row, col }) =>
    [[-1, 0], [1, 0], [0, -1], [0, 1]].map(([down, right]) => rows[row + down]?.[col + right]?.kind)
      .every((other) => other && other !== kind)
  );
  return [walledIn, tiles.find((tile) => tile !== walledIn && tile.kind === walledIn.kind)];
}
