// The page's own modules without a browser. Each loading is a copy of its own, with the globals that it is given.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { ROOT } from "../../server/build/root.ts";

const wordsAt = (file) => pathToFileURL(join(ROOT, "static/core/wording", file)).href;
const BUILT_IN = JSON.stringify({
  addresses: { "wording/en.js": wordsAt("en.ts"), "wording/zh-Hans.js": wordsAt("zh_hans.ts") },
});

function storageOver(items) {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** A page's timer functions, which run on these fake timers. */
export function timersOver(timers) {
  return {
    setTimeout: (run, delay = 0, ...rest) => timers.after(delay, () => run(...rest)),
    clearTimeout: (cancel) => cancel?.(),
    setInterval(run, delay) {
      let cancel;
      const repeat = () => cancel = timers.after(delay, () => (repeat(), run()));
      repeat();
      return () => cancel();
    },
    clearInterval: (cancel) => cancel?.(),
  };
}

/** Resolves with a function that loads the modules, and resolves with all that they export. The maps are the storage. */
export async function bundleModules(paths) {
  const { outputFiles: [{ text }] } = await esbuild.build({
    stdin: {
      contents: ["core/language", ...paths].map((path) => `export * from "./static/${path}";`).join("\n"),
      resolveDir: ROOT,
    },
    bundle: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    globalName: "page",
    write: false,
  }).finally(() => esbuild.stop());

  return async (items, tabItems, own) => {
    const globals = {
      localStorage: storageOver(items),
      sessionStorage: storageOver(tabItems),
      location: new URL("http://game.test/"),
      history: { state: {}, replaceState() {} },
      document: Object.assign(new EventTarget(), {
        baseURI: "http://game.test/",
        getElementById: (id) => id === "built-in" ? { textContent: BUILT_IN } : null,
      }),
      matchMedia: () => new EventTarget(),
      ...own,
    };
    const load = new Function("globalThis", ...Object.keys(globals), `${text}; return page;`);
    const page = load(globals, ...Object.values(globals));
    await page.speak("en");
    return page;
  };
}
