// Gets pages and players into rooms and matches, and holds time still so that brief states can be looked at.
import jsQR from "jsqr";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { liveMatch } from "../../game/room/state.ts";
import { until } from "../server/harness.ts";
import { button, reach, roomOf } from "./play.ts";
import { SCREENS } from "./site.ts";

export const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };

/** Runs in the page: it keeps every toast, and lets timers of a second or more be held back. */
function instrument() {
  globalThis.toasts = [];
  new MutationObserver(() => {
    const text = document.querySelector(".toast")?.textContent;
    if (text && text !== globalThis.toasts.at(-1)) globalThis.toasts.push(text);
  }).observe(document, { childList: true, subtree: true });

  const real = setTimeout;
  globalThis.setTimeout = (work, delay, ...rest) => {
    if (!(delay >= 1000)) return real(work, delay, ...rest);
    const timer = setInterval(() => {
      if (globalThis.timersHeld) return;
      clearInterval(timer);
      work(...rest);
    }, delay);
    return timer;
  };
}

/** A new device, on whose page the helpers here work. */
export function visit(site, hash, options) {
  return site.open(hash, { ...options, prepare: (page) => page.addInitScript(instrument) });
}

/** A page in a room of its own. `state` gives that room as the server has it. */
export async function openRoom(site, options) {
  const page = await visit(site, "#/room/new", options);
  const id = await roomOf(page);
  return { page, id, state: () => site.server.roomState(id) };
}

/** A page in the lobby of a protocol player, its `rival`. */
export async function joinRival(site, settings = {}, options = {}) {
  const [rival] = await site.server.fillRoom(1, settings);
  const { id } = rival.room;
  const page = await visit(site, `#/room/${id}`, options);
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

/** While they are held, the page neither gives up on a connection nor locks its board. */
export function holdTimers(page, held = true) {
  return page.evaluate((held) => void (globalThis.timersHeld = held), held);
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

export function toastsOf(page) {
  return page.evaluate(() => globalThis.toasts);
}

export function toasted(page, text) {
  return page.waitForFunction((text) => globalThis.toasts.includes(text), text);
}

/** Waits until something that matches the selector shows the text. */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

/** Two clicks on one spot, with `between` standing for what happens in the moment between them. */
export async function doubleClick(locator, between) {
  await locator.hover();
  const { mouse } = locator.page();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    if (clickCount === 1) await between?.();
  }
}

/** The picture on the canvas of the board inside `holder`. */
export function painting(page, holder = ".table") {
  return page.locator(`${holder} .board canvas`).last().evaluate((canvas) => canvas.toDataURL());
}

/** That picture, once nothing moves on it. */
export async function stillPainting(page, holder) {
  let last;
  for (;;) {
    await page.evaluate(() =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    );
    const now = await painting(page, holder);
    if (now === last) return now;
    last = now;
  }
}

/** What a camera would read from the page's QR code. */
export async function scanQrCode(page) {
  const png = await page.locator("svg.qr:has(path)").last().screenshot({ animations: "disabled" });
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, png.toString("base64"));
  return jsQR(pixels, width, height)?.data;
}
