// A browser without screens. It runs the page's own modules, on its own storage, clock and unreliable network.
import { ORIGIN } from "./host.ts";
import { bundle, seededGlobals } from "./sandbox.ts";

const MODULES = [
  "core/language.ts",
  "core/net/directory.ts",
  "core/net/player_news.ts",
  "core/net/player_sync.ts",
  "core/storage/player_stored.ts",
  "core/storage/players.ts",
  "core/storage/progress.ts",
  "core/storage/saves.ts",
  "features/daily/daily_way.tsx",
  "features/players/becoming.ts",
  "features/players/guest.ts",
  "features/players/naming.ts",
  "features/solo/board_keeper.ts",
  "features/solo/run.ts",
];

/** The layouts' code comes late, as in the page, so that value also travels while its rule isn't there. */
const loadPage = await bundle(
  MODULES.map((path) => `export * from "./static/${path}";`).join("\n") +
    `export const loadLayouts = () => import("./static/puzzles/special/kept_layouts.ts");`,
  { jsx: "automatic", jsxImportSource: "preact", loader: { ".css": "empty" }, external: ["./parts/*"] },
);
const BUILT_IN = JSON.stringify({ addresses: { "wording/en.js": import.meta.resolve("./words.ts") } });

function storageOver(items) {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

export class Device {
  isOnline = true;
  /** While it is steady, no request is lost or slow. */
  isSteady = false;
  items = new Map();
  /** Milliseconds that have gone into moves. A game is played in one go, so only the round's clock sees them. */
  playTime = 0;
  #tab;

  /** Its clock is `ahead` of the host's by so many milliseconds. */
  constructor(private readonly world, readonly name, private readonly ahead) {}

  /** Opens the page, or reloads it. Whatever the old one was waiting for never comes. */
  async open() {
    const { world, world: { clock } } = this;
    const tab = this.#tab = new EventTarget();
    const after = (delay, work) => clock.after(delay, () => void (this.#tab === tab && work()));
    this.page = loadPage({
      ...seededGlobals(world.newSeed(), () => clock.now + this.ahead),
      performance: { now: () => clock.now + this.playTime },
      localStorage: storageOver(this.items),
      sessionStorage: storageOver(new Map()),
      location: new URL(ORIGIN),
      history: { state: {}, replaceState() {} },
      document: {
        baseURI: ORIGIN,
        addEventListener() {},
        getElementById: (id) => id === "built-in" ? { textContent: BUILT_IN } : null,
      },
      matchMedia: () => new EventTarget(),
      console: { error: (error) => world.faults.push(error) },
      addEventListener: (type, listener) => tab.addEventListener(type, listener),
      setTimeout: (work, delay = 0) => after(delay, work),
      clearTimeout: (cancel) => cancel?.(),
      fetch: (url, init) => this.#fetch(url.split("/api/")[1], init, after),
    });
    await this.page.speak("en");
    this.page.startKeepingGuests();
    this.page.startSyncing();
  }

  /** At a new address the storage is empty. The page has come from the host, and so hears its time. */
  async openEmpty() {
    this.items = new Map();
    this.isOnline = this.isSteady = true;
    await this.open();
    await this.world.clock.until(this.page.syncPlayers());
    this.isSteady = false;
  }

  /** `isNoticed`: the page's socket tells it at once. */
  setOnline(isOnline, isNoticed = true) {
    const { directory } = this.page;
    this.isOnline = isOnline;
    if (isOnline || isNoticed) directory.value = { ...directory.peek(), host: isOnline ? "present" : "gone" };
    if (isOnline) this.#tab.dispatchEvent(new Event("online"));
  }

  get players() {
    return this.page.localPlayers.peek();
  }

  /** What the storage holds of a player's value. */
  valueOf(slot, name) {
    return JSON.parse(this.items.get(`lianliankan.${name}${slot && `@${slot}`}`) ?? "{}").data;
  }

  #fetch(path, { signal, ...init }, after) {
    const { world } = this;
    const mishap = (name, probability) => !this.isSteady && world.mishap(name, probability);
    const delay = () => mishap("slow network", 0.04) ? world.between(1000, 9000) : world.between(5, 60);
    return new Promise((resolve, reject) => {
      const fail = () => reject(new TypeError("The network failed."));
      signal?.addEventListener("abort", fail);
      if (!this.isOnline || mishap("lost request", 0.03)) return after(delay(), fail);
      // A request arrives even if its page has given up or is gone.
      world.clock.after(delay(), async () => {
        if (!world.host.isUp) return after(delay(), fail);
        const { status, body } = await world.host.answer(path, init, this.name);
        const response = { ok: status < 300, status, json: () => Promise.resolve(body) };
        after(delay(), mishap("lost answer", 0.05) ? fail : () => resolve(response));
      });
    });
  }
}
