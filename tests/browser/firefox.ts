// `deno task firefox [FOLDER]`: plays both games, and a duel against Chromium, in stock Firefox, with screenshots.
import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import puppeteer from "puppeteer-core";
import { findOnPath, LAN_NAME, launchChromium } from "./chromium.ts";
import { boardText, button, clearBoard, playPair, reach, roomOf, solvePicture } from "./play.ts";
import { LAPTOP, Site } from "./site.ts";

const FOLDER = Deno.args[0] ?? join("screenshots", "firefox");
const PHONE = { width: 390, height: 700 };

/** Besides those that Puppeteer sets, which already turn off updates, telemetry and Safe Browsing. */
const PREFERENCES = {
  "network.dns.localDomains": LAN_NAME,
  "intl.accept_languages": "en-GB",
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "dom.security.https_first": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

async function solo({ page, open, press, capture }) {
  await open("");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await capture("title");
  await open("#/settings");
  await capture("settings");
  await open("#/link?level=3&seed=7&gravity=down");
  await reach(page, "playing");
  await playPair(page);
  await press("Hint");
  await capture("solo");
  await clearBoard(page);
  await reach(page, "won");
  await capture("solo-won");
}

async function picture({ page, open, press, capture }) {
  await open("#/slide?size=3&seed=7&scene=panda_garden");
  await reach(page, "playing");
  await press("Hint");
  await page.waitForSelector("[data-hint]");
  await capture("picture");
  await solvePicture(page);
  await reach(page, "won");
  await capture("picture-won");
}

async function duel({ page, open, press, capture }, site) {
  const rival = await site.open("#/room/new");
  await open(`#/room/${await roomOf(rival)}`);
  await reach(page, "lobby");
  await page.type("input[aria-label=Chat]", "Hello from Firefox\n");
  await rival.getByText("Hello from Firefox").waitFor();
  await capture("lobby");
  await press("Ready");
  await button(rival, "Ready").click();
  for (const each of [page, rival]) await reach(each, "playing");
  assert.equal(await boardText(page), await boardText(rival));
  for (const each of [page, rival, rival]) await playPair(each);

  const board = await boardText(page);
  await page.reload();
  await reach(page, "playing");
  assert.equal(await boardText(page), board);
  await page.evaluate(() => history.back());
  await page.waitForSelector("dialog");
  await capture("duel-back");
  await press("Cancel");
  await capture("duel");
  await clearBoard(page);
  await reach(page, "won");
  await reach(rival, "lost");
  await capture("duel-won");
}

async function openTab(firefox, site) {
  const page = await firefox.newPage();
  page.on("pageerror", (error) => site.errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && site.errors.push(message.text()));
  await page.setViewport(LAPTOP);
  return {
    page,
    async open(hash) {
      await page.goto("about:blank");
      await page.goto(`${site.origin}/${hash}`);
      await page.waitForSelector("main");
    },
    press: (label) => page.locator(`button ::-p-text(${label})`).click(),
    async capture(name) {
      for (const viewport of [PHONE, LAPTOP]) {
        await page.setViewport(viewport);
        await page.waitForFunction(() =>
          document.getAnimations().every(({ playState, effect }) =>
            playState !== "running" || effect.getTiming().iterations === Infinity
          )
        );
        await page.screenshot({ path: join(FOLDER, `${name}-${viewport.width}.png`) });
      }
    },
  };
}

const executablePath = process.env.FIREFOX ?? findOnPath(["firefox-esr", "firefox"]);
if (!executablePath) throw new Error("Firefox is not on PATH. Install it, or name it in FIREFOX.");
Deno.mkdirSync(FOLDER, { recursive: true });

await using firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: PREFERENCES,
  // Without this, a release build ignores the settings server named above.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
});
await using chromium = await launchChromium();
const site = await Site.start(chromium);
try {
  const tab = await openTab(firefox, site);
  for (const play of [solo, picture, duel]) {
    await play(tab, site);
    assert.deepEqual(site.errors, []);
    console.log(`${play.name}: ok`);
  }
  console.log(`Played in ${await firefox.version()}. The screenshots are in ${FOLDER}.`);
} finally {
  await site.stop();
}
