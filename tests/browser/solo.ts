// Puts a solo game into a chosen state, and reads what its page shows, says and stores.
import { levelSetup } from "../../game/link/levels.ts";
import { puzzleOf, RULES } from "../../game/puzzles.ts";
import { createRandom } from "../../game/core/random.ts";
import { REPLAY_FORMAT } from "../../game/round/replay.ts";
import { startRound, step } from "../../game/round/round.ts";
import { formatRoute } from "../../static/core/navigation/routes.ts";
import { until } from "../server/harness.ts";
import { en } from "../static/wording.ts";
import { button, reach } from "./play.ts";
import { SCREENS } from "./site.ts";

export const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The save of a first attempt, played at a move a second until `isWanted(round, nextStep)`. Seeds are tried in turn. */
export function saveWhere(isWanted, { setup = levelSetup(1), terms = "solo", hash, seed = 1 } = {}) {
  for (const last = seed + 2000; seed < last; seed++) {
    const spec = { rules: RULES, setup, terms, seed };
    const random = createRandom(seed);
    const log = [];
    let plan = [];
    for (let round = startRound(spec); round.status === "playing";) {
      if (plan.length === 0) plan = puzzleOf(setup).bots.plan(round.position, random);
      const entry = { at: round.at + 1000, command: plan.shift() };
      const next = step(round, entry);
      if (isWanted(round, next)) {
        const save = {
          hash: hash ?? formatRoute({ to: "deal", setup }),
          replay: { v: REPLAY_FORMAT, spec, log },
          time: round.at,
          attempt: "first",
          picture: "scene:koi_pond",
          parked: false,
        };
        return { save, round, move: entry.command };
      }
      log.push(entry);
      round = next.round;
    }
  }
  throw new Error(`No seed leads to ${isWanted}`);
}

export function oneMoveFromWinning(options) {
  return saveWhere((_, next) => next.round.status === "won", options).save;
}

/** Fills an empty storage before the page starts. A string is stored as it is, anything else in the game's envelope. */
export function store(page, values) {
  const entries = Object.entries(values).map(([name, data]) => [
    `lianliankan.${name}`,
    typeof data === "string" ? data : JSON.stringify({ v: 1, data }),
  ]);
  return page.addInitScript((entries) => {
    if (localStorage.length === 0) entries.forEach(([key, text]) => localStorage.setItem(key, text));
  }, entries);
}

export function stored(page, name) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(`lianliankan.${name}`))?.data, name);
}

/** Opens a save on a new device and resumes it. `values` is what else the device has stored. */
export async function resume(site, save, { prepare, values, ...options } = {}) {
  const page = await site.open(save.hash, {
    ...options,
    prepare: (page) => Promise.all([store(page, { saves: [save], ...values }), prepare?.(page)]),
  });
  await button(page, en.resume).click();
  await reach(page, "playing");
  return page;
}

/** Answers the question that is showing. */
export function confirm(page, action) {
  return button(page.getByRole("dialog"), action).click();
}

/** Time and animation frames stand still until `runFrames` or `skipTime` moves them. Timers run as they do. */
export function stoppedClock(page) {
  return page.addInitScript(() => {
    let count = 0;
    Object.assign(globalThis, { skipped: 0, wantedFrames: new Map() });
    performance.now = () => 1000 + globalThis.skipped;
    globalThis.requestAnimationFrame = (work) => (globalThis.wantedFrames.set(++count, work), count);
    globalThis.cancelAnimationFrame = (id) => globalThis.wantedFrames.delete(id);
  });
}

/** Lets time pass on a stopped clock, in so many frames. Resolves with whether the page wants another. */
export function runFrames(page, time, frames = 1) {
  return page.evaluate(({ time, frames }) => {
    const start = globalThis.skipped;
    for (let frame = 1; frame <= frames; frame++) {
      globalThis.skipped = start + time * frame / frames;
      const due = [...globalThis.wantedFrames.values()];
      globalThis.wantedFrames.clear();
      due.forEach((work) => work());
    }
    return globalThis.wantedFrames.size > 0;
  }, { time, frames });
}

export function canvasImage(page) {
  return page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
}

/** Headless Chromium never hides a tab, so the page is told that it has. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

export function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** A real finger that goes down at one point and up at another. */
export async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x, y });
  await send("touchMove", { x: toX, y: toY });
  await send("touchEnd");
  await session.detach();
}

/** The board places of the grid's cells that match a selector. */
export function placesOf(page, selector) {
  return page.locator(`[role=gridcell]${selector}`).evaluateAll((cells) =>
    cells.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) }))
  );
}

export const selected = (page) => placesOf(page, "[aria-selected=true]");
export const hinted = (page) => placesOf(page, "[data-hint]");

export function clockText(page) {
  return page.getByRole("timer").textContent();
}

/** The figure that the bar shows under this label. */
export async function figure(page, label) {
  return Number(await page.locator(".bar .stat", { hasText: label }).locator("b").textContent());
}

export async function itemCount(page, item) {
  return Number(/\d+/.exec(await button(page, en.items[item]).textContent())[0]);
}

/** Waits until the live region has said this. */
export function hears(page, text) {
  return until(async () => (await page.locator("[aria-live] > *").allTextContents()).includes(text), text);
}

/** Waits until this is on the screen, which the live region is not. */
export function sees(page, text) {
  return page.locator("main").getByText(text).first().waitFor();
}
