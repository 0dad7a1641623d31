// Playing a deck: legible tiles, a practice from start to end, homework, and rooms with decks and guests' photos.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { until } from "../../server/harness.ts";
import { en } from "../../static/wording.ts";
import { skippableClock, skipTime } from "../clocks.ts";
import { button, clearBoard, click, phaseOf, playPair, reach, roomOf, tilesLeft } from "../play.ts";
import { follow, skipCountdown } from "../rooms.ts";
import { shows } from "../screen.ts";
import { LIVELY, SHARP_PHONE, siteTests } from "../site.ts";
import { englishVoice, miss, photoFiles, postDeck, postPhotos, readTiles, watchPainting } from "./decks.ts";

const WORDS = [["猫", "cat"], ["狗", "dog"], ["鱼", "fish"], ["鸟", "bird"], ["马", "horse"], [
  "牛",
  "</script><b>ox",
]];
const LONG = [
  ["responsibility", "مرحبا!"],
  ["environment", "huánjìng"],
  ["to look forward to something", "盼望，期待"],
  ["Where there's a will", "有志者事竟成，功到自然成"],
  ["gōnggòng qìchē", "公共汽车"],
];

const textOf = ({ name }) => name.split(",")[0];
const paintedOn = (page) => page.evaluate(() => globalThis.painted);

siteTests("playing a deck", {
  async "on a small phone words are at least 14 px and unbroken, and photos at least 56 px"(site) {
    const page = await site.open(`#/link?deck=${await postDeck(site, LONG)}&seed=7`, {
      ...SHARP_PHONE,
      prepare: watchPainting,
    });
    const tiles = await readTiles(page);
    for (const [front, back] of LONG) {
      const [a, b] = [front, back].map((text) => tiles.find(({ name }) => name.includes(text)));
      assert.deepEqual([a.side, b.side, a.kind], ["front", "back", b.kind]);
    }
    await page.waitForFunction(() => globalThis.painted.length >= 10);
    const lines = await paintedOn(page);
    assert.deepEqual(
      new Set(lines.filter(({ direction }) => direction === "rtl").map(({ text }) => text)),
      new Set(["مرحبا!"]),
    );
    assert.deepEqual(lines.filter(({ size, fits, narrowed }) => size < 14 || !fits || narrowed < 0.85), []);
    for (const word of [...LONG.flat().join(" ").match(/[\p{Script=Latin}']+/gu), "公共汽车"]) {
      assert.ok(lines.some(({ text }) => text.includes(word)), word);
    }

    const photos = await postPhotos(site, page, 4);
    await page.goto(`${site.origin}/#/link?deck=${await postDeck(site, photos.map((photo) => [photo]))}`);
    await page.waitForFunction(() =>
      new Set(globalThis.painted.flatMap(({ photo }) => photo ?? [])).size === 4
    );
    assert.deepEqual((await paintedOn(page)).filter(({ photo, size }) => photo && size < 56), []);
    assert.equal(await tilesLeft(page), 30);

    const synonyms = await postDeck(site, [["big", "大的"], ["large", "大的；巨大的"]]);
    await page.goto(`${site.origin}/#/link?deck=${synonyms}`);
    for (const name of [/^large/, /^大的[^；]/]) await page.getByRole("gridcell", { name }).click();
    await page.getByText("That's right too!").first().waitFor();
    assert.equal(await page.locator(".locked").count(), 0);
  },

  async "a missed card survives a reload, comes back, and is listed and practised"(site) {
    const page = await site.open(`#/link?deck=${await postDeck(site, WORDS)}&seed=7`, {
      prepare: (page) => Promise.all([englishVoice(page), skippableClock(page)]),
    });
    await button(page, "Aloud").click();
    await shows(page, ".toast", "no voice for Chinese");
    await playPair(page);
    const left = (await readTiles(page)).map(textOf);
    assert.deepEqual(
      await page.evaluate(() => globalThis.said),
      WORDS.map(([, back]) => back).filter((back) => !left.includes(back)),
    );

    const [front, back] = await miss(page);
    await shows(page, ".toast", "Not a pair");
    await page.reload();
    await button(page, "Resume").click();
    assert.equal(await tilesLeft(page), 10);
    await skipTime(page, 1000);
    await clearBoard(page);
    await shows(page, ".panel", "2 cards will come back");
    await button(page, "Menu").click();
    await button(page, "Continue").click();
    await button(page, "Replay").click();
    await reach(page, "watching");
    assert.ok((await readTiles(page)).length > 0);
    await button(page, "Back").click();
    await button(page, "Next board").click();
    await reach(page, "playing");
    const again = (await readTiles(page)).map(textOf);
    assert.ok(again.includes(textOf(front)) && again.includes(textOf(back)));
    await clearBoard(page);
    await shows(page, ".miss-list", `not ${textOf(back)}`);
    await button(page, "Practise these").click();
    await reach(page, "playing");
    assert.equal((await readTiles(page)).length, 4);
  },

  async "a side that is sound only is heard and not named until it is matched, or is text without a voice"(
    site,
  ) {
    const page = await site.open(`#/decks/${await postDeck(site, WORDS.slice(0, 5))}`, {
      prepare: (page) => Promise.all([englishVoice(page), skippableClock(page), watchPainting(page)]),
    });
    await page.getByLabel("Listening").selectOption("back");
    await page.evaluate(() => globalThis.painted.length = 0);
    await button(page, "Play").first().click();
    const tiles = await readTiles(page);
    const sounds = tiles.filter(({ side }) => side === "back");
    assert.deepEqual(sounds.map(textOf).sort(), [1, 2, 3, 4, 5].map((number) => `Sound ${number}`));
    for (const tool of ["Bomb", "Demo"]) assert.equal(await button(page, tool).count(), 0);
    const wordOf = ({ kind }) =>
      Object.fromEntries(WORDS)[textOf(tiles.find((tile) => tile.kind === kind && tile.side === "front"))];
    for (let taps = 0; taps < 2; taps++) await click(page, sounds[0]);
    assert.deepEqual(await page.evaluate(() => globalThis.said), [wordOf(sounds[0]), wordOf(sounds[0])]);
    const [front, back] = await miss(page);
    await shows(page, ".toast", textOf(back));
    const shown = await page.innerText("body") + JSON.stringify(await paintedOn(page));
    assert.doesNotMatch(shown, /\b(cat|dog|fish|bird|horse)\b/);
    await skipTime(page, 1000);
    await page.waitForSelector(".locked", { state: "detached" });
    await playPair(page);
    await shows(page, ".toast", " = ");
    assert.match(await page.textContent(".toast"), /=.*(cat|dog|fish|bird|horse)/);

    await follow(page, new URL(page.url()).hash.replace("listen=back", "listen=front&mode=demo"));
    await shows(page, "main", "no voice for Chinese");
    await button(page, "Play with text").click();
    assert.ok((await readTiles(page)).map(textOf).includes(textOf(front)));
    assert.doesNotMatch(await page.innerText(".caption"), new RegExp(en.demoCaption));
  },

  async "homework carries a deck and its photos, and plays from a file"(site) {
    const page = await site.open();
    const [photo] = await postPhotos(site, page, 1);
    await page.goto(`${site.origin}/#/decks/${await postDeck(site, [...WORDS.slice(-2), [photo, "home"]])}`);
    await page.getByLabel("Listening").selectOption("back");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Take it with you").click(),
    ]);
    const path = await Deno.makeTempFile({ suffix: ".html" });
    await download.saveAs(path);
    const home = await site.open("", {
      origin: pathToFileURL(path).href,
      ...LIVELY,
      offline: true,
      prepare: watchPainting,
    });
    assert.equal(await home.getByLabel("Listening").inputValue(), "back");
    await home.getByLabel("Listening").selectOption("Off");
    await button(home, "Play").click();
    assert.ok((await readTiles(home)).map(textOf).includes("</script><b>ox"));
    await home.waitForFunction(() => globalThis.painted.some(({ photo }) => photo));

    // Other homework, of another deck or of a later version of this one, shares the browser's storage.
    await playPair(home);
    const html = (await Deno.readTextFile(path)).replace('"listen.txt":"back",', "");
    await Deno.writeTextFile(path, html);
    const id = /decks\/(\w+)/.exec(page.url())[1];
    const otherPath = await Deno.makeTempFile({ suffix: ".html" });
    for (
      const other of [html.replaceAll(id, "0".repeat(26)), html.replace('\\"version\\":1', '\\"version\\":2')]
    ) {
      await Deno.writeTextFile(otherPath, other);
      await home.goto("about:blank");
      await home.goto(pathToFileURL(otherPath).href);
      await button(home, "Play").waitFor();
      await follow(home, "#/");
      await button(home, "Decks").waitFor();
      assert.equal(await button(home, "Continue").count(), 0);
      await home.goBack();
      await button(home, "Play").click();
      await reach(home, "playing");
      await playPair(home);
    }
    await Deno.remove(otherPath);
    await home.goto(pathToFileURL(path).href);
    await button(home, "Play").click();
    await button(home, "Resume").click();
    assert.equal(await tilesLeft(home), 4);
    await clearBoard(home);
    await shows(home, ".panel", "Not one miss");
    await Deno.remove(path);
  },

  async "a room starts on a deck, takes a guest's photos, and waits until they have arrived"(site) {
    const owner = await site.open("#/room/new?deck=animals-en");
    const id = await roomOf(owner);
    const guest = await site.open(`#/room/${id}`, { ...SHARP_PHONE, prepare: watchPainting });
    await shows(guest, ".summary", "Animals: English");
    await button(guest, "Offer photos").click();
    await guest.setInputFiles("dialog input[type=file]", await photoFiles(guest, 3));
    await button(owner, "Photos offered: 3").waitFor();
    await button(owner, "Ready").click();
    await shows(owner, "dialog", "waiting for your answer");
    await button(owner, "Look at them").click();
    await button(owner, "Decline").first().click();
    await shows(guest, ".offers", "Not used");
    await button(owner, "Accept all").click();
    await shows(guest, ".summary", "Photos of room");

    const slow = Promise.withResolvers();
    await guest.route("**/api/deck-photos/*", (route) => slow.promise.then(() => route.continue()));
    await guest.reload();
    await button(owner, "Close").click();
    for (const page of [owner, guest]) await button(page, "Ready").click();
    await shows(owner, ".countdown", "Waiting for everyone's pictures");
    site.skip(4000);
    assert.equal(await phaseOf(owner), "countdown");
    slow.resolve();
    await owner.waitForSelector(".countdown b");
    await skipCountdown(site, id, [owner, guest]);
    assert.equal(new Set((await readTiles(guest)).map(({ kind }) => kind)).size, 2);
    await guest.waitForFunction(() => globalThis.painted.some(({ photo }) => photo));
    assert.deepEqual(
      (await paintedOn(guest)).filter(({ photo, size }) => photo && size > 30 && size < 56),
      [],
    );
    await clearBoard(guest);
    await reach(owner, "lost");
  },

  async "a missing deck says so, and a deleted one ends its practice but still has photos for its room"(
    site,
  ) {
    const pupil = await site.open("#/link?deck=nothing");
    await shows(pupil, "h1", "can't be opened");
    await pupil.goto(`${site.origin}/#/room/new?deck=nothing`);
    await button(pupil, "Choose a deck").waitFor();
    assert.equal(site.server.inner.rooms.registry.rooms.size, 0);

    const photos = await postPhotos(site, pupil, 3);
    const id = await postDeck(site, photos.map((photo, index) => [photo, `word ${index}`]), "Our class");
    const [rival] = await site.server.fillRoom(1, { deck: `${id}.1` });
    const remove = () => site.server.call("DELETE", `/api/decks/${id}`);

    // The deck goes after its cards have come, and before its photos have.
    await pupil.route("**/api/deck-photos/*", (route) => remove().then(() => route.continue()));
    await pupil.goto(`${site.origin}/#/link?deck=${id}`);
    await pupil.getByText("It was deleted").waitFor();
    await pupil.unrouteAll({ behavior: "wait" });

    const statuses = [];
    pupil.on(
      "response",
      (answer) => /deck-photos.*room=/.test(answer.url()) && statuses.push(answer.status()),
    );
    await pupil.goto(`${site.origin}/#/room/${rival.room.id}`);
    await pupil.getByText("Our class").first().waitFor();
    await rival.ready();
    await button(pupil, "Ready").click();
    await until(() => rival.match && !rival.match.awaited?.includes(rival.room.members[1].id), "the photos");
    await until(() => statuses.length >= 3);
    assert.deepEqual(statuses, [200, 200, 200]);
  },
});
