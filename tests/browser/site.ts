// The real server with the real client, and browser tabs that visit it on a non-secure origin.
import assert from "node:assert/strict";
import { REAL_TIMERS } from "../../server/timers.ts";
import { startTestServer } from "../server/harness.ts";
import { browserTest, LAN_NAME } from "./chromium.ts";
import { clientFiles } from "./client_files.ts";
import { deferNetworkEvents } from "./network_events.ts";

export const SCREENS = {
  phone: { width: 360, height: 640 },
  landscape: { width: 667, height: 375 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1920, height: 1080 },
};
export const LAPTOP = { width: 1100, height: 720 };
/** Options for a device with a touch screen. The sharp one has four times the pixels to paint. */
export const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };
export const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };
/** Options for a device with motion and sound. */
export const LIVELY = { calm: false };
/** Options for a calm device with motion, which its canvases show. */
export const MOVING = { reducedMotion: "no-preference" };
/** Options for a calm device of whose requests Playwright knows from the start, as "networkidle" needs. */
export const WATCHED = { watched: true };

/** On a slow machine such an address first says that it is loading, and a key pressed then is lost. */
const SOLO_BOARD = /^#\/(link|slide|campaign\/|journey\/)/;

/** Runs in the page. What is transparent is laid out and takes taps as ever, and its canvases hold their pixels. */
function quieten() {
  delete globalThis.AudioContext;
  globalThis.blank = new CSSStyleSheet();
  globalThis.blank.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [globalThis.blank];
}

/** Opens devices on an origin, and collects what their pages throw. */
export class Visitors {
  errors = [];
  /** The options of `open` for every device. */
  defaults = { viewport: LAPTOP, locale: "en-GB" };
  #contexts = [];

  constructor(browser, origin) {
    this.browser = browser;
    this.origin = origin;
  }

  /**
   * A new device with its own storage. `prepare` gets its page before it loads. A `calm` device asks for reduced
   * motion, has no sound and leaves its screen blank, since software would have to render them all. Its requests
   * are reported only once a test asks for them, unless it is `watched`. The other options are Playwright's.
   */
  async open(hash = "", options = {}) {
    const { prepare, origin = this.origin, calm, watched, ...device } = { ...this.defaults, ...options };
    const context = await this.browser.newContext({ ...calm && { reducedMotion: "reduce" }, ...device });
    if (calm) await context.addInitScript(quieten);
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => this.errors.push(error.error().stack));
    context.on("console", (message) => {
      const isOurs = message.type() === "error" && !/Failed to load resource|WebSocket/.test(message.text());
      if (isOurs) this.errors.push(message.text());
    });
    this.#contexts.push(context);
    const page = await context.newPage();
    if (calm && !watched && !device.offline) await deferNetworkEvents(page);
    await prepare?.(page);
    await page.goto(origin.startsWith("file:") ? origin + hash : `${origin}/${hash}`);
    await page.locator(SOLO_BOARD.test(hash) ? "main[data-phase]" : "main").waitFor();
    return page;
  }

  async closeAll() {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
  }
}

export class Site extends Visitors {
  /** `options` are those of `startTestServer`. */
  static async start(browser, options = {}) {
    const ahead = { by: 0 };
    const timers = { ...REAL_TIMERS, now: () => performance.now() + ahead.by };
    const server = await startTestServer({ files: await clientFiles(), timers, ...options });
    return Object.assign(new Site(browser, `http://${LAN_NAME}:${server.port}`), { server, ahead });
  }

  /** Options for the host's own browser, which has the key. */
  get hostPc() {
    const { origin, hostKey } = this.server;
    const stored = { name: "lianliankan.host-key", value: JSON.stringify({ v: 1, data: hostKey }) };
    return { origin, storageState: { cookies: [], origins: [{ origin, localStorage: [stored] }] } };
  }

  /** Puts the server's clock forward, as if everyone had stayed in touch meanwhile, and tells them the time. */
  skip(time) {
    const { rooms, connections } = this.server.inner;
    for (let left = time; left > 0; left -= 1000) {
      this.ahead.by += Math.min(left, 1000);
      rooms.clock.now();
    }
    for (const connection of connections.open.values()) {
      connections.receive(connection, `{"t":"ping"}`);
    }
  }

  async stop() {
    await this.closeAll();
    await this.server.stop();
  }
}

/**
 * Runs each case as a step with a server of its own, in one browser. A page or server error fails the step.
 * Devices are calm, unless `LIVELY` or `MOVING` is given here or to `open`.
 */
export function siteTests(name, cases, { wholeBrowser, calm = true, reducedMotion, ...options } = {}) {
  browserTest(name, async (browser, t) => {
    for (const [title, body] of Object.entries(cases)) {
      if (!title.includes(Deno.env.get("ONLY") ?? "")) continue;
      await t.step(title, async (step) => {
        const site = await Site.start(browser, options);
        Object.assign(site.defaults, { calm }, reducedMotion && { reducedMotion });
        try {
          await body(site, step);
          assert.deepEqual(site.errors, []);
          assert.equal(site.server.log(), "");
        } finally {
          await site.stop();
        }
      });
    }
  }, { whole: wholeBrowser });
}
