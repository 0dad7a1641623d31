// Finds and starts Chromium for the browser tests, and says loudly when it can't.
import { delimiter, join } from "node:path";
import { existsSync } from "node:fs";
import process from "node:process";
import { chromium } from "playwright-core";

/** A made-up name for loopback. Unlike localhost it is not a secure context, just as a LAN address isn't. */
export const LAN_NAME = "game.test";

export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path)
  );
}

export const chromiumPath = process.env.CHROMIUM ??
  findOnPath(["chromium", "chromium-browser", "google-chrome", "chrome", "chrome.exe"]);

/** The same engine without the browser round it, which starts pages sooner. */
const shellPath = process.env.CHROMIUM ?? findOnPath(["chromium-headless-shell"]) ?? chromiumPath;

/** Naming any replaces Playwright's own list, so the first group repeats what matters from that. */
const DISABLED_FEATURES = [
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose",
  "MediaRouter,LensOverlay,OptimizationHints,AimEnabled,PreconnectToSearch,NetworkTimeServiceQuerying",
  // The browser's own pages and its spare process, which double what a new window costs.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** A test's page is closed long before V8's optimising compilers have paid for themselves. */
const SHORT_LIVED = ["--js-flags=--max-opt=1"];

export function launchChromium(args = [], { graphics = ["--disable-gpu"], path = chromiumPath } = {}) {
  return chromium.launch({
    executablePath: path,
    args: [
      ...graphics,
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${DISABLED_FEATURES.join()}`,
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
      ...args,
    ],
  });
}

/**
 * A test that is handed its own Chromium: the headless shell where there is one, unless it needs the `whole`
 * browser. Without any it is skipped, or fails under CI.
 */
export function browserTest(name, body, { graphics, whole } = {}) {
  const skip = !chromiumPath && !process.env.CI;
  Deno.test({
    name: skip ? `${name} (SKIPPED: no Chromium)` : name,
    ignore: skip,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(t) {
      if (!chromiumPath) throw new Error("Chromium is not on PATH, and under CI browser tests must run.");
      const browser = await launchChromium(SHORT_LIVED, { graphics, path: whole ? chromiumPath : shellPath });
      try {
        await body(browser, t);
      } finally {
        await browser.close();
      }
    },
  });
}
