// What a frame costs a big screen that shows sixty players, beside a bare canvas of its size.
import { setTimeout as sleep } from "node:timers/promises";
import { Crowd } from "../browser/series/crowd.ts";
import { SCREENS } from "../browser/site.ts";
import type { Row } from "./figures.ts";
import { frameCosts, frameRow } from "./frame_costs.ts";
import { inChromium } from "./in_chromium.ts";

const PLAYERS = 60;
/** Each player finds a pair every two seconds. */
const MOVE_INTERVAL = 2000 / PLAYERS;
const TIMED = 10_000;

export function measureBigScreen(): Promise<Row[]> {
  return inChromium(measureTrack);
}

async function measureTrack(site): Promise<Row[]> {
  const crowd = await Crowd.gather(site, PLAYERS, { kind: "class", teams: 4, game: { level: 9 } });
  const page = await site.open(`#/room/${crowd.id}/screen`, { viewport: SCREENS.desktop });
  await crowd.start();
  await page.waitForSelector(".table:not(:has(.countdown)) .tv-track");
  let turn = 0;
  const moving = setInterval(() => crowd.players[turn++ % PLAYERS].move(), MOVE_INTERVAL);
  try {
    const track = await everyFrame(site, page);
    // The players keep moving, so that both figures bear the same load.
    await page.goto("about:blank");
    await page.setContent(`<canvas width="1920" height="1080" style="position:fixed;inset:0"></canvas>`);
    return [frameRow(`a big screen with ${PLAYERS} players`, track, await everyFrame(site, page))];
  } finally {
    clearInterval(moving);
  }
}

/** A loop asks for every frame on both pages, and on the bare canvas it changes one dot in each. */
async function everyFrame(site, page) {
  await page.evaluate(() => {
    const context = document.querySelector("body > canvas")?.getContext("2d");
    (function draw(time) {
      context?.fillRect(time % 1920, 0, 1, 1);
      requestAnimationFrame(draw);
    })(0);
  });
  return await frameCosts(site.browser, page, () => sleep(TIMED));
}
