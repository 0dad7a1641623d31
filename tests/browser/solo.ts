// Puts a solo game into a chosen state, and reads its figures and its marked tiles.
import { levelSetup } from "../../game/link/levels.ts";
import { puzzleOf, RULES } from "../../game/puzzles.ts";
import { createRandom } from "../../game/core/random.ts";
import { REPLAY_FORMAT } from "../../game/round/replay.ts";
import { startRound, step } from "../../game/round/round.ts";
import { formatRoute } from "../../static/core/navigation/routes.ts";
import { en } from "../static/wording.ts";
import { button, reach } from "./play.ts";
import { store } from "./storage.ts";
import { goTo, storeAtMenu } from "./story.ts";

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

/** The same on a page that is open, whose other saves go. */
export async function resumeOn(page, save, values) {
  await storeAtMenu(page, { saves: [save], ...values });
  await goTo(page, save.hash);
  await button(page, en.resume).click();
  await reach(page, "playing");
}

/** Answers the question that is showing. */
export function confirm(page, action) {
  return button(page.getByRole("dialog"), action).click();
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
