// Renders the sound offline to measure it, and drives real tabs to see which of them plays.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { browserTest, LAN_NAME } from "../chromium.ts";

const SOUNDS =
  ("select deselect match blocked land hint shuffle bomb time slide tick count go win lose draw " +
    "attack chat join stone crumble knock splinter chink shatter flip rattle unlock chime fizz douse bang")
    .split(" ");

async function servePage() {
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: ["mod", "mixer", "effects", "score"].map((name) => `export * from "./${name}.ts";`).join(""),
      resolveDir: fileURLToPath(new URL("../../../static/core/audio", import.meta.url)),
    },
    bundle: true,
    write: false,
    globalName: "audio",
    target: ["safari15", "chrome90"],
  });
  await esbuild.stop();
  const html = `<!doctype html><meta charset="utf-8"><script>${outputFiles[0].text}</script>`;
  return Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(html, { headers: { "content-type": "text/html" } }),
  );
}

/** Runs in the page, and records its audio contexts, its running timers and the notes that it starts. */
function spy() {
  const seen = globalThis.seen = { contexts: [], timers: new Set(), notes: 0 };
  const { setInterval, clearInterval } = globalThis;
  globalThis.setInterval = (...args) => {
    const id = setInterval(...args);
    seen.timers.add(id);
    return id;
  };
  globalThis.clearInterval = (id) => {
    seen.timers.delete(id);
    clearInterval(id);
  };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
    createOscillator() {
      seen.notes++;
      return super.createOscillator();
    }
  };
}

/** Runs in the page. Gives the peak, the RMS of the loudest 50 ms, and the peak of the last 50 ms. */
async function measure({ sounds = [], step = 0, section, seconds }) {
  const context = new OfflineAudioContext(1, seconds * 22050, 22050);
  const { play, effects, music, musicFader } = audio.createMixer(context);
  musicFader.value = 1;
  for (const note of sounds.flatMap((sound) => audio.effectNotes(sound, step))) play(effects, 0, note);
  for (const note of section === undefined ? [] : audio.composeSection(1, section).notes) {
    if (note.at < seconds) play(music, 0, note);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const result = { peak: 0, rms: 0, tail: 0 };
  for (let i = 0; i < samples.length; i += 1100) {
    const block = samples.subarray(i, i + 1100);
    result.tail = Math.max(...block.map(Math.abs));
    result.peak = Math.max(result.peak, result.tail);
    result.rms = Math.max(result.rms, Math.hypot(...block) / Math.sqrt(1100));
  }
  return result;
}

const until = (page, condition) => page.waitForFunction(condition, null, { polling: 20, timeout: 10_000 });
const setAudio = (page, music, effects) => page.evaluate((to) => audio.setAudio(to), { music, effects });
const tap = (page) => page.mouse.click(5, 5);
const running = (page) => until(page, () => seen.contexts[0]?.state === "running");
const asleep = (page) => until(page, () => seen.contexts[0].state === "suspended");
const musicStopped = (page) => until(page, () => seen.timers.size === 0);

async function musicPlays(page) {
  await page.evaluate(() => seen.notes = 0);
  await until(page, () => seen.timers.size === 1 && seen.notes > 0);
}

function notesOf(page, ...sounds) {
  return page.evaluate((sounds) => {
    const before = seen.notes;
    for (const sound of sounds) audio.playSound(sound);
    return seen.notes - before;
  }, sounds);
}

/** Playwright keeps every page visible, so hiding is acted out. */
function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

browserTest("sound", async (browser, t) => {
  await using server = await servePage();
  const context = await browser.newContext();
  await context.addInitScript(spy);
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error()));
  async function open(music, effects, prepare = () => {}) {
    const page = await context.newPage();
    await page.goto(`http://${LAN_NAME}:${server.addr.port}/`);
    await page.evaluate(prepare);
    await page.evaluate(() => audio.startAudio());
    await setAudio(page, music, effects);
    return page;
  }
  const first = await open(true, true);

  await t.step("every effect is audible, short and below the limiter's knee", async () => {
    for (const [sound, step] of [...SOUNDS.map((sound) => [sound, 0]), ["match", 99]]) {
      const { peak, rms, tail } = await first.evaluate(measure, { sounds: [sound], step, seconds: 2.6 });
      assert.ok(rms > 0.03 && peak < 0.7 && tail < 0.001, `${sound}: ${rms} RMS, ${peak} peak, ${tail} tail`);
    }
  });

  await t.step("the music is quiet, and every effect at once on top of it doesn't clip", async () => {
    const music = await first.evaluate(measure, { section: 1, seconds: 6 });
    assert.ok(music.rms > 0.02 && music.peak < 0.3, JSON.stringify(music));
    const { peak } = await first.evaluate(measure, { sounds: SOUNDS, section: 1, seconds: 2 });
    assert.ok(peak < 0.96, `${peak}`);
  });

  await t.step("nothing starts before a gesture, or with both switches off", async () => {
    assert.equal(await first.evaluate(() => isSecureContext), false);
    assert.equal(await notesOf(first, "select"), 0);
    await setAudio(first, false, false);
    await tap(first);
    assert.equal(await first.evaluate(() => seen.contexts.length + seen.timers.size), 0);
  });

  await t.step("the switches work separately", async () => {
    await setAudio(first, false, true);
    await running(first);
    assert.equal(await notesOf(first, "select"), 1);
    assert.equal(await notesOf(first, "tick", "tick", "tick"), 1, "a burst sounds once");
    assert.equal(await notesOf(first, "win"), 0, "a long effect is wired outside the tap");
    await until(first, () => seen.notes > 5);
    assert.equal(await first.evaluate(() => seen.timers.size), 0);
    await setAudio(first, true, false);
    await musicPlays(first);
    assert.equal(await notesOf(first, "match"), 0);
    await setAudio(first, false, false);
    await musicStopped(first);
    await asleep(first);
    await setAudio(first, true, true);
    await musicPlays(first);
  });

  await t.step("a key brings the sound back after an interruption", async () => {
    await first.evaluate(() => seen.contexts[0].suspend());
    await musicStopped(first);
    assert.equal(await notesOf(first, "match"), 0);
    await first.keyboard.press("a");
    await musicPlays(first);
  });

  await t.step("the tab touched last plays the music, and hands it back when hidden or closed", async () => {
    const second = await open(true, true);
    const only = (playing, silent) => Promise.all([musicPlays(playing), musicStopped(silent)]);
    await tap(second);
    await only(second, first);
    assert.equal(await notesOf(first, "select"), 1, "effects play in either tab");
    await tap(first);
    await only(first, second);
    await setHidden(first, true);
    assert.equal(await notesOf(first, "match"), 0);
    await only(second, first);
    await setHidden(first, false);
    await only(first, second);
    await first.close({ runBeforeUnload: true });
    await musicPlays(second);
    await second.close();
  });

  await t.step("a browser without BroadcastChannel plays, and one without Web Audio is silent", async () => {
    const alone = await open(true, true, () => delete globalThis.BroadcastChannel);
    await tap(alone);
    await musicPlays(alone);
    const mute = await open(true, true, () => delete globalThis.AudioContext);
    await tap(mute);
    assert.equal(await notesOf(mute, "match"), 0);
  });

  assert.deepEqual(errors, []);
});
