// Whatever is in the browser's storage, or keeps the page from it, the game starts.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { skipTime, stoppedClock } from "../clocks.ts";
import { boardText, button, clearBoard, phaseOf, playPair, reach, slideTiles } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { clockText, hinted, saveWhere } from "../solo.ts";
import { store, stored } from "../storage.ts";

import SAMPLE from "../../fixtures/browser-v1.json" with { type: "json" };

const NAMES = Object.keys(SAMPLE.localStorage).map((key) => key.replace("lianliankan.", ""));
const SAVES = SAMPLE.localStorage["lianliankan.saves"].data;

/** What a browser has kept of its players since the first release. */
const PLAYER_NAMES = ["players", "synced", "ended-saves"];

const everyName = (text, names = NAMES) => Object.fromEntries(names.map((name) => [name, text]));
const readStorage = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));

/** Goes from the menu through a game that is left and continued, to its record. */
async function playThrough(page) {
  await button(page, t.solo).click();
  await playPair(page);
  await button(page, t.leave).click();
  await button(page, t.continueGame).click();
  await button(page, t.resume).click();
  await skipTime(page, 20_000);
  await clearBoard(page);
  await button(page, t.save).click();
  await sees(page, t.placed(1));
}

function open(site, prepare) {
  return site.open("", { prepare: (page) => Promise.all([stoppedClock(page), prepare(page)]) });
}

/** The path to each plain value inside a JSON value. */
function leavesOf(value) {
  if (typeof value !== "object") return [[]];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part).map((path) => [key, ...path]));
}

function withChange(save, path, value) {
  const changed = structuredClone(save);
  path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
  return changed;
}

/** Mostly values of the right type, since those get past the schema to the code behind it. */
function oddValuesFor([last]) {
  const numbers = [0, 1, 5, 9, 2 ** 31, 2 ** 53 - 1, -1];
  return {
    hash: [
      "",
      "junk",
      "#/room/new",
      "#/daily",
      "#/campaign/18",
      "#/slide?size=5",
      "#/link?level=1&mode=demo",
    ],
    picture: ["scene:gone", "host:\ud800", "room:x", "own:"],
    terms: ["race", "grab", "team", "relaxed", "campaign"],
    do: ["undo", "resume", "expire", "bomb", "slide", "hint"],
    puzzle: ["link", "slide"],
    shape: ["heart", "fish"],
    gravity: ["none", "outward"],
    attempt: ["demo", null],
  }[last] ?? numbers;
}

const damagedSaves = fc.constantFrom(...SAVES).chain((save) =>
  fc.constantFrom(...leavesOf(save)).chain((path) =>
    fc.constantFrom(...oddValuesFor(path.slice(-1))).map((value) => withChange(save, path, value))
  )
);

siteTests("the browser's storage", {
  async "every format of version 1 opens whole"(site) {
    const page = await open(site, (page) =>
      page.addInitScript((sample) => {
        if (localStorage.length > 0) return;
        for (const [area, values] of Object.entries(sample)) {
          for (const [key, value] of Object.entries(values)) {
            globalThis[area].setItem(key, JSON.stringify(value));
          }
        }
      }, SAMPLE));
    await button(page, t.resume).click();
    assert.equal(await boardText(page), "H.H..CD./DCAEBDHE/CFGGACEH/DFFAFBEA");
    assert.deepEqual([await clockText(page), (await hinted(page)).length], ["2:06", 2]);
    assert.equal(await page.getAttribute("html", "data-look"), "dark");
    await button(page, t.leave).click();
    await button(page, `${t.campaign} 6/54`).waitFor();

    await page.goto(`${site.origin}/${SAVES[1].hash}`);
    await button(page, t.resume).click();
    assert.deepEqual(await slideTiles(page), [8, 5, 2, 4, 0, 1, 7, 3, 6]);
    await until(() =>
      page.getByRole("img", { name: t.wholePicture }).evaluate((canvas) => {
        const [red, , blue] = canvas.getContext("2d").getImageData(9, 9, 1, 1).data;
        return red < 9 && blue > 246;
      })
    );
    await page.goto(`${site.origin}/#/records/link-1`);
    await sees(page, t.bestOnDevice("0:12.0"));
    await page.locator("li[aria-current]", { hasText: "小雨 🐼" }).waitFor();

    await page.goto(`${site.origin}/#/settings`);
    await page.getByRole("switch", { name: t.music }).click();
    const { preferences, identity } = Object.fromEntries(
      NAMES.map((name) => [name, SAMPLE.localStorage[`lianliankan.${name}`].data]),
    );
    assert.deepEqual(await stored(page, "preferences"), { ...preferences, music: true, vibration: true });
    assert.deepEqual(await stored(page, "identity"), identity);
    const keys = Object.values(SAMPLE).flatMap(Object.keys).sort();
    const kept = Object.keys(await readStorage(page))
      .filter((key) => !PLAYER_NAMES.includes(key.replace("lianliankan.", "")));
    assert.deepEqual(kept.sort(), keys, "none is set aside as damaged");
  },

  async "damaged values are set aside"(site) {
    const damaged = { ...everyName(`{"v":1,"data":[{"cut`), progress: `{"v":1,"data":{"stars":"all"}}` };
    const page = await open(site, (page) => store(page, damaged));
    await playThrough(page);
    const storage = await readStorage(page);
    for (const name of NAMES) assert.equal(storage[`lianliankan.${name}.damaged`], damaged[name]);
    assert.equal((await stored(page, "progress")).records.length, 1);
  },

  async "an unreadable save hides no other, and no number of games pushes out a win"(site) {
    const { save: won, round, move } = saveWhere((_, next) => next.round.status === "won");
    won.replay.log.push({ at: round.at + 1000, command: move });
    const many = Array.from({ length: 25 }, (_, index) => ({ ...SAVES[0], id: `${index}`, parked: true }));
    const page = await open(site, (page) => store(page, { saves: [{ hash: 7 }, ...many, won] }));
    await button(page, t.solo).click();
    await button(page, t.leave).click();
    assert.equal((await stored(page, "saves")).length, 21);
    await button(page, t.saveRecord).click();
    await button(page, t.save).click();
    await sees(page, t.placed(1));
  },

  async "a newer version's values are left untouched"(site) {
    const newer = `{"v":2,"data":"from the future"}`;
    const names = [...NAMES, ...PLAYER_NAMES, "history"];
    const page = await open(site, (page) => store(page, everyName(newer, names)));
    await playThrough(page);
    assert.deepEqual(Object.values(await readStorage(page)), names.map(() => newer));
  },

  async "a full storage stops nothing"(site) {
    const page = await open(site, (page) =>
      page.addInitScript(() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(String(size), "x".repeat(size));
          } catch {
            // The next size may still fit.
          }
        }
      }));
    await playThrough(page);
    assert.equal(await stored(page, "progress"), undefined);
  },

  async "a blocked storage stops nothing"(site) {
    const page = await open(site, (page) =>
      page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(globalThis, area, {
            get() {
              throw new DOMException("Access is denied for this document.", "SecurityError");
            },
          });
        }
      }));
    await playThrough(page);
  },

  async "a mutated save leads to the menu or to a game that can be paused, played and left"(site) {
    const page = await open(site, (page) =>
      page.addInitScript(() => {
        const save = new URLSearchParams(location.search).get("save");
        if (save) localStorage.setItem("lianliankan.saves", `{"v":1,"data":[${save}]}`);
      }));
    const examples = [
      ...["junk", "#/room/new", "#/campaign/18"].map((hash) => ({ ...SAVES[0], hash })),
      withChange(SAVES[0], ["replay", "spec", "terms"], "race"),
    ].map((save) => [save]);
    await fc.assert(
      fc.asyncProperty(damagedSaves, async (save) => {
        await page.goto(`${site.origin}/?${new URLSearchParams({ save: JSON.stringify(save) })}`);
        if (await phaseOf(page) !== "menu") {
          await reach(page, "paused", "lost");
          for (const key of ["p", "b", "ArrowUp"]) await page.keyboard.press(key);
          await reach(page, "playing", "lost");
          await button(page, t.leave).dispatchEvent("click");
        }
        await button(page, t.solo).waitFor();
        assert.deepEqual(site.errors, []);
      }),
      { seed: 1, numRuns: 30, examples, endOnFailure: true },
    );
  },
});
