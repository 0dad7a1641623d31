// What four players at one screen cost its page, beside a bare canvas of the screen's size.
import { setTimeout as sleep } from "node:timers/promises";
import { listMoves } from "../../game/mod.ts";
import { cellsIn, Glass, openScreen, startRound } from "../browser/here/zones.ts";
import { until } from "../server/harness.ts";
import { ratioRow, type Row } from "./figures.ts";
import { frameCosts, openBareCanvas } from "./frame_costs.ts";
import { inChromium } from "./in_chromium.ts";

const SIZES = [{ width: 1920, height: 1080 }, { width: 3840, height: 2160 }];
const ZONES = [1, 2, 3, 4];
const LEVEL = 6;
const PAIRS_TIMED = 24;
const TOUCH_INTERVAL = 250;
const MOST_TIMES = 2;

export function measureZones(): Promise<Row[]> {
  return inChromium(...SIZES.map((viewport) => (site) => measureSize(site, viewport)));
}

async function measureSize(site, viewport): Promise<Row[]> {
  const { page, state } = await openScreen(site, `?players=4&rounds=1&level=${LEVEL}`, { viewport });
  await startRound(site, page);
  await page.waitForTimeout(1000);
  const cells = await Promise.all(ZONES.map((zone) => cellsIn(page, zone)));
  await page.evaluate(countTouches);

  // The moves come from the server's copy of the boards, since reading the page would add to its frames.
  function entrantAt(zone) {
    const { members, match } = state();
    return match.entrants.find(({ id }) => id === members.find((member) => member.zone === zone).id);
  }
  const { costs, pace } = await whileTouching(site, page, async (zone, pairs) => {
    await until(() => entrantAt(zone).pairs === pairs, "the move");
    const [move] = listMoves(state().match.rounds[entrantAt(zone).board].position.board);
    return move.map(({ row, col }) => cells[zone - 1][row][col].at);
  });
  const { all, drawn } = await page.evaluate(() => globalThis.touches);
  await site.closeAll();

  const barePage = await openBareCanvas(site, { viewport, hasTouch: true }, viewport);
  const bare = await whileTouching(site, barePage, (zone) => [[100 * zone, 100], [100 * zone, 200]]);

  const scene = `four zones at ${viewport.width}×${viewport.height}`;
  const touches = 2 * PAIRS_TIMED * ZONES.length;
  return [
    {
      what: `Touches drawn in the next frame, ${scene}`,
      measured: `${drawn} of ${all}, at ${pace.toFixed(1)} pairs a second in each zone`,
      baseline: "",
      target: `all ${touches}`,
      met: drawn === touches,
    },
    ratioRow(
      `Mean main-thread time per frame, ${scene}`,
      mean(costs.all),
      mean(bare.costs.all),
      "a bare canvas",
      MOST_TIMES,
    ),
  ];
}

/** Each zone keeps its own time, a little after its neighbour's. `nextPair` gives the two points to touch. */
async function whileTouching(site, page, nextPair) {
  const glass = await Glass.on(page);
  let pace = 0;
  const costs = await frameCosts(site.browser, page, async () => {
    const start = performance.now();
    await Promise.all(ZONES.map(async (zone) => {
      const taps = [];
      let due = start + TOUCH_INTERVAL * zone / ZONES.length;
      for (let pairs = 0; pairs < PAIRS_TIMED; pairs++) {
        for (const point of await nextPair(zone, pairs)) {
          await sleep(Math.max(0, due - performance.now()));
          due += TOUCH_INTERVAL;
          taps.push(glass.tap({ [zone]: point }));
        }
      }
      await Promise.all(taps);
    }));
    pace = 1000 * PAIRS_TIMED / (performance.now() - start);
    await sleep(TOUCH_INTERVAL);
  }, 1);
  return { costs, pace };
}

/** Runs in the page. A touch counts as drawn if it has changed its cell, and the next frame paints its zone. */
function countTouches() {
  const touches = globalThis.touches = { all: 0, drawn: 0 };
  const paints = new Map();
  const { save } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.save = function () {
    paints.set(this.canvas, (paints.get(this.canvas) ?? 0) + 1);
    save.call(this);
  };
  addEventListener("pointerdown", ({ target }) => {
    const canvas = target.closest(".board").querySelector("canvas");
    const before = paints.get(canvas);
    const isTaken = target.getAttribute("aria-selected") === "true" || target.dataset.kind === "";
    touches.all++;
    requestAnimationFrame(() => touches.drawn += Number(isTaken && paints.get(canvas) !== before));
  });
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
