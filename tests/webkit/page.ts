// A page in WebKit. Where a method has Playwright's name it works alike, so `browser/play.ts` can play on it.
import { Buffer } from "node:buffer";
import { gunzipSync, gzipSync } from "node:zlib";
import { until } from "../server/harness.ts";

/** GLib takes any name under localhost for loopback. With a dot after it, WebKit doesn't count it as secure. */
export const LAN_NAME = "game.localhost";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\uE007";

/** Runs in the page before the game does. What it notes outlasts a reload. */
function watchForErrors() {
  const note = (what) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\n`;
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} at ${filename}:${lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`Blocked by ${event.violatedDirective}`));
  console.error = (...parts) => note(parts.join(" "));
}

/** WebDriver can't add a script to a page or read its console, so the server hands the watcher out. */
export function withWatcher({ build, byPath }) {
  const page = gunzipSync(byPath["/index.html"].gzipped).toString();
  const like = (path, text) => ({ ...byPath[path], gzipped: new Uint8Array(gzipSync(text)) });
  return {
    build,
    byPath: {
      ...byPath,
      "/index.html": like("/index.html", page.replace("<head>", `<head><script src="watch.js"></script>`)),
      "/watch.js": { ...like("/index.html", `(${watchForErrors})()`), type: "text/javascript" },
    },
  };
}

export class Page {
  #webkit;

  constructor(webkit, origin) {
    this.#webkit = webkit;
    this.origin = origin;
  }

  mouse = {
    click: (x, y) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return this.#webkit.command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };

  async open(hash) {
    await this.#webkit.command("/url", { url: `${this.origin}/${hash}` });
    await this.waitForSelector("main");
  }

  reload() {
    return this.#webkit.command("/refresh", {});
  }

  evaluate(work, ...args) {
    return this.#webkit.command("/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  waitForSelector(selector) {
    return until(() => this.evaluate((selector) => document.querySelector(selector), selector), selector);
  }

  /** Clicks the button whose name starts with this, once it is enabled, still and uncovered. */
  async press(name) {
    const { x, y } = await until(() =>
      this.evaluate(async (name) => {
        const button = [
          ...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled"),
        ]
          .find((each) => (each.getAttribute("aria-label") ?? each.innerText).trim().startsWith(name));
        if (!button) return null;
        button.scrollIntoView({ block: "nearest" });
        const before = JSON.stringify(button.getBoundingClientRect());
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const box = button.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return JSON.stringify(box) === before && button.contains(document.elementFromPoint(x, y)) && { x, y };
      }, name), `the button ${name}`);
    await this.mouse.click(x, y);
  }

  /** Types into a field. A file input takes a path. */
  async type(selector, text) {
    const element = await this.waitForSelector(selector);
    await this.#webkit.command(`/element/${element[ELEMENT]}/value`, { text });
  }

  /** For text that no key types, such as Chinese. */
  async paste(selector, text) {
    await this.evaluate(
      (field, text) => {
        field.focus();
        document.execCommand("insertText", false, text);
      },
      await this.waitForSelector(selector),
      text,
    );
  }

  chooseFile(name, bytes) {
    return this.type("input[type=file]", this.#webkit.keepFile(name, bytes));
  }

  async screenshot() {
    return Buffer.from(await this.#webkit.command("/screenshot"), "base64");
  }

  async errors() {
    return (await this.evaluate(() => sessionStorage.errors ?? "")).split("\n").filter(Boolean);
  }
}
