// Opens a screen of zones, and touches it with several fingers through the browser's own input.
import { listMoves, parseBoard } from "../../../game/mod.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { middleOf } from "../gestures.ts";
import { button, reach, readCells, textOf } from "../play.ts";

/** `state` gives the room as the server has it. */
export async function openScreen(site, query, options) {
  const page = await site.open(`#/here${query}`, { hasTouch: true, ...options });
  await reach(page, "lobby");
  await page.waitForURL(/#\/here\/\w{26}/);
  const id = page.url().slice(-26);
  return { page, id, state: () => site.server.roomState(id) };
}

export async function startRound(site, page, name = "Start") {
  await button(page, name).click();
  await reach(page, "countdown", "playing");
  site.skip(COUNTDOWN);
  await reach(page, "playing");
}

export const zone = (page, number) => page.locator(`[data-zone="${number}"]`);

/** A zone's cells in rows, each with its kind and the point in its middle. */
export async function cellsIn(page, number) {
  const rows = await readCells(page, `[data-zone="${number}"]`);
  return rows.map((cells) => cells.map((cell) => ({ kind: cell.kind, at: middleOf(cell) })));
}

/** The two points of a pair that can be taken. */
export function pairIn(cells) {
  return listMoves(parseBoard(textOf(cells)))[0].map(({ row, col }) => cells[row][col].at);
}

/** The fingers on a touch screen, each under a number of its own. */
export class Glass {
  #points = new Map();

  static async on(page) {
    return Object.assign(new Glass(), { session: await page.context().newCDPSession(page) });
  }

  /** `points` are by finger, and all land in the same instant. */
  down(points) {
    return this.#change("touchStart", points);
  }

  move(points) {
    return this.#change("touchMove", points);
  }

  up(...fingers) {
    const touchPoints = fingers.map((finger) => this.#points.get(Number(finger)));
    for (const { id } of touchPoints) this.#points.delete(id);
    return this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  tap(points) {
    return Promise.all([this.down(points), this.up(...Object.keys(points))]);
  }

  #change(type, points) {
    for (const [finger, [x, y]] of Object.entries(points)) this.#points.set(+finger, { id: +finger, x, y });
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#points.values()] });
  }
}
