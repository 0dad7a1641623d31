// Every value that the page keeps in a browser has a sample, and today's code reads each sample whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { VALUES } from "../../game/value_list.ts";
import { ROOT } from "../../server/build/root.ts";
import arcade from "../fixtures/arcade-v1.json" with { type: "json" };
import additions from "../fixtures/browser-additions-v1.json" with { type: "json" };
import released from "../fixtures/browser-v1.json" with { type: "json" };
import dailyTries from "../fixtures/daily-tries-v1.json" with { type: "json" };
import device from "../fixtures/device-v1.json" with { type: "json" };
import deckUnits from "../fixtures/deck-units-v1.json" with { type: "json" };
import facing from "../fixtures/facing-v1.json" with { type: "json" };
import history from "../fixtures/history-v1.json" with { type: "json" };
import lesson from "../fixtures/lesson-v1.json" with { type: "json" };
import matchTallies from "../fixtures/match-tallies-v1.json" with { type: "json" };
import oneScreen from "../fixtures/one-screen-v1.json" with { type: "json" };
import hostKey from "../fixtures/host-key-v1.json" with { type: "json" };
import specialsMet from "../fixtures/specials-met-v1.json" with { type: "json" };
import waitingLeaves from "../fixtures/waiting-leaves-v1.json" with { type: "json" };
import whiteboard from "../fixtures/whiteboard-v1.json" with { type: "json" };
import zoneDevices from "../fixtures/zone-devices-v1.json" with { type: "json" };

const PREFIX = "lianliankan.";
const SAMPLES = {
  ...Object.fromEntries(
    Object.values(released).flatMap(Object.entries).map(([key, value]) => [key.slice(PREFIX.length), value]),
  ),
  ...additions,
  ...arcade,
  "host-clock": device["host-clock"],
  ...lesson,
  ...oneScreen,
  ...whiteboard,
  "deck-units": deckUnits,
  facing,
  history,
  "daily-tries": dailyTries.browser,
  "match-tallies": matchTallies,
  "host-key": hostKey,
  "specials-met": specialsMet,
  "waiting-leaves": waitingLeaves,
  "zone-devices": zoneDevices,
};

const sources = readdirSync(join(ROOT, "static"), { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => join(ROOT, "static", path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }))
  .filter(({ text }) => /new (Player)?Stored\b/.test(text));
const names = [
  ...sources.flatMap(({ text }) => [...text.matchAll(/(?:new Stored[^(]*|playerValue)\(\s*"([^"]+)"/g)])
    .map(([, name]) => name),
  ...VALUES.map(({ name }) => name),
];

/** As little of a page as the modules need in order to load, with the samples in its storage. */
function pretendToBeAPage() {
  const items = new Map(
    Object.entries(SAMPLES).map(([name, value]) => [PREFIX + name, JSON.stringify(value)]),
  );
  const storage = { getItem: (key) => items.get(key) ?? null, setItem() {} };
  const globals = {
    localStorage: storage,
    sessionStorage: storage,
    location: { hash: "" },
    history: { state: {} },
    document: Object.assign(new EventTarget(), { getElementById: () => null }),
    matchMedia: () => new EventTarget(),
  };
  for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
}

Deno.test("every value that the page stores has a sample", () => {
  assert.ok(["saves", "preferences", "waiting-records"].every((name) => names.includes(name)));
  assert.deepEqual(names.filter((name) => !(name in SAMPLES)), []);
});

Deno.test("every sample is read with all its fields", async () => {
  pretendToBeAPage();
  const { Stored } = await import("../../static/core/storage/stored.ts");
  const { read } = Stored.prototype;
  const readings = new Map();
  Stored.prototype.read = function (text) {
    readings.set(text, read.call(this, text));
    return readings.get(text);
  };
  for (const { path } of sources) await import(pathToFileURL(path).href);
  // A player's values are read only when they are first asked for.
  (await import("../../static/core/storage/player_stored.ts")).reportValues("");

  // A second sample, with guests and proved devices.
  localStorage.getItem = (key) => key === `${PREFIX}players` ? JSON.stringify(device.players) : null;
  (await import("../../static/core/storage/players.ts")).changeLocal("none", {});

  for (const [name, sample] of [...Object.entries(SAMPLES), ["players", device.players]]) {
    const reading = readings.get(JSON.stringify(sample));
    assert.ok(reading?.isWhole, name);
    assert.partialDeepStrictEqual(reading.value, sample.data);
  }
});

Deno.test("a name that an older version stored is shown tidied, and never blank", async () => {
  const { shownName } = await import("../../static/core/format.ts");
  const stored = ["Mia  Li\u200b", "\u202eMia", "\u3164", "👩‍👩‍👧"];
  assert.deepEqual(stored.map(shownName), ["Mia Li", "Mia", "?", "👩‍👩‍👧"]);
});
