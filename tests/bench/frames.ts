// What a frame of a race costs a phone, beside a bare canvas of the board's size.
import { setTimeout as sleep } from "node:timers/promises";
import { choosable } from "../../game/link/special/rules.ts";
import { listMoves } from "../../game/mod.ts";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { button, reach, readCells, roomOf } from "../browser/play.ts";
import { layoutLink } from "../browser/puzzles/special_tiles.ts";
import { until } from "../server/harness.ts";
import type { Row } from "./figures.ts";
import { frameCosts, frameRow, openBareCanvas } from "./frame_costs.ts";
import { inChromium, PHONE } from "./in_chromium.ts";

const OPPONENTS = 7;
const PAIRS_TIMED = 25;
const MOVE_INTERVAL = 500;

/** Level 9's 16×9 cells, with every kind of special tile. */
const LAYOUT = [
  "K#*##L##C##?#*##",
  "#X#=#?#F###=#X##",
  "C##*#=#L#?##*##F",
  "##?#XX###*#=##?#",
  "#F#==##X##L##*##",
  "*##L##?###X##=#C",
  "##=#*##?#F##X##*",
  "#?##X#L##=#*##?#",
  "##*#C##=##?X#X#K",
].join("/");

export function measureFrames(): Promise<Row[]> {
  return inChromium(
    async (site) => [await measureRace(site, "level 9", await openLevel(site))],
    async (site) => [await measureRace(site, "16×9 with special tiles", await openLayout(site))],
  );
}

async function openLevel(site) {
  const page = await site.open("#/room/new", PHONE);
  await button(page, "Change$").click();
  await page.getByRole("radio", { name: "Level 9" }).click();
  await page.getByRole("radio", { name: "Waterfall" }).click();
  await button(page, "Done").click();
  return page;
}

function openLayout(site) {
  return site.open(layoutLink(LAYOUT, "&kinds=30&gravity=right", "room/new"), PHONE);
}

async function measureRace(site, board: string, page): Promise<Row> {
  const room = await roomOf(page);
  // Down on the turned board.
  await until(() => site.server.roomState(room).settings.gravity === "right");
  const opponents = [];
  while (opponents.length < OPPONENTS) {
    opponents.push(await site.server.join({ room, name: `Rival ${opponents.length}` }));
  }
  for (const opponent of opponents) await opponent.ready();
  await button(page, "Ready").click();
  await reach(page, "countdown");
  site.skip(COUNTDOWN);
  await reach(page, "playing");
  await page.waitForTimeout(1000);

  // The moves come from the server's copy of the board, since reading the page would add to its frames.
  const cells = await readCells(page);
  const ownRound = () => site.server.roomState(room).match.rounds[0];
  async function tapPair() {
    const before = ownRound();
    for (const { row, col } of listMoves(choosable(before.position))[0]) {
      const { x, y } = cells[row][col];
      await Promise.all([page.touchscreen.tap(x + 10, y + 10), sleep(MOVE_INTERVAL / 2)]);
    }
    await until(() => ownRound() !== before, "the move");
  }

  let turn = 0;
  const moving = setInterval(() => opponents[turn++ % OPPONENTS].move(), 1000 / OPPONENTS);
  const costs = await whileTapping(site, page, tapPair).finally(() => clearInterval(moving));
  const size = await page.locator(".board canvas").boundingBox();
  await site.closeAll();
  const bare = await measureBareCanvas(site, size);

  return frameRow(`${board}, ${OPPONENTS} opponents`, costs, bare);
}

/** What the browser itself takes: the same taps on a canvas of the board's size that changes one dot a frame. */
async function measureBareCanvas(site, size) {
  const page = await openBareCanvas(site, PHONE, size);
  return await whileTapping(site, page, async () => {
    for (const x of [100, 200]) await Promise.all([page.touchscreen.tap(x, 200), sleep(MOVE_INTERVAL / 2)]);
  });
}

function whileTapping(site, page, tapPair) {
  return frameCosts(site.browser, page, async () => {
    for (let pairs = 0; pairs < PAIRS_TIMED; pairs++) await tapPair();
  });
}
