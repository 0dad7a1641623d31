// Gets pages and players into rooms and matches, and holds time still so that brief states can be looked at.
import { COUNTDOWN } from "../../game/room/opening.ts";
import { liveMatch } from "../../game/room/state.ts";
import { until } from "../server/harness.ts";
import { button, reach, roomOf } from "./play.ts";
import { holdTimers, visit } from "./visit.ts";

/** A page in a room of its own. `state` gives that room as the server has it. */
export async function openRoom(site, options) {
  const page = await visit(site, "#/room/new", options);
  const id = await roomOf(page);
  return { page, id, state: () => site.server.roomState(id) };
}

/** A board of six pairs. */
export const SMALL = { layout: "######/######" };

/** Follows a link within the game, which spares the loading of a page. */
export function follow(page, hash) {
  return page.goto(new URL(hash, page.url()).href);
}

/** A page in the lobby of a protocol player, its `rival`. The options may name a `page` that is open already. */
export async function joinRival(site, settings = {}, options = {}) {
  const [rival] = await site.server.fillRoom(1, settings);
  const { id } = rival.room;
  const page = options.page ?? await visit(site, `#/room/${id}`, options);
  if (options.page) await follow(page, `#/room/${id}`).then(() => until(() => rival.room.members[1]));
  await reach(page, "lobby");
  return { page, rival, id, state: () => site.server.roomState(id) };
}

/** All press Ready, and the countdown is skipped. */
export async function startMatch(site, id, pages, players = []) {
  // Those who are in would start without a page that is still loading.
  for (const page of pages) await button(page, "Ready").waitFor();
  for (const player of players) await player.ready();
  for (const page of pages) await button(page, "Ready").click();
  await skipCountdown(site, id, pages, players);
}

export async function skipCountdown(site, id, pages, players = []) {
  const { startsAt } = await until(() => liveMatch(site.server.roomState(id)), "a match");
  site.skip(COUNTDOWN);
  for (const page of pages) await reach(page, "playing");
  await until(() => players.every(({ match, now }) => match?.startsAt === startsAt && now >= startsAt));
}

/** A page in mid-match against a protocol player, who has board 0. */
export async function playRival(site, settings, options) {
  const room = await joinRival(site, settings, options);
  await startMatch(site, room.id, [room.page], [room.rival]);
  return room;
}

/** From now on time passes only by `site.skip`. The pages stop first, so that none is ahead of the server. */
export async function stopClocks(site, ...pages) {
  for (const page of pages) {
    await holdTimers(page);
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
  }
  const now = performance.now();
  site.server.timers.now = () => now + site.ahead.by;
  site.skip(0);
}
