// A whiteboard lesson in a browser: from two pasted lists to its report, with a host and from the one-file copy.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import readWorkbook from "read-excel-file";
import { until } from "../../server/harness.ts";
import { englishVoice } from "../decks/decks.ts";
import { middleOf, restFinger } from "../gestures.ts";
import { button, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { SCREENS, siteTests } from "../site.ts";
import { store } from "../storage.ts";
import {
  calledNames,
  finishLesson,
  matchIn,
  missIn,
  passCountdown,
  pasteLists,
  PUPILS,
  register,
  startHeat,
  tilesIn,
  wordList,
  WORDS,
} from "./lesson.ts";

const BOARD = { viewport: SCREENS.desktop, hasTouch: true, prepare: englishVoice };
const RECAP = 4000;

const said = (page) => page.evaluate(() => globalThis.said);
const column = (page, zone) => page.locator(".lesson-columns > li").nth(zone - 1);

async function endHeat(page, site) {
  await button(page, "End the heat").click();
  await page.waitForSelector(".lesson-recap");
  site?.skip(RECAP);
}

siteTests("the whiteboard lesson", {
  async "a link's unit is played and names the lesson, and its class begins there next time"(site) {
    const cards = WORDS.map(([front, back], i) => ({
      front: { text: front },
      back: { text: back },
      unit: `Unit ${Math.floor(i / 5) + 1}`,
    }));
    const { id } = (await site.server.post("/api/decks", { name: "Term", cards })).body;
    const page = await site.open(`#/whiteboard?deck=${id}&unit=Unit 9`, { ...BOARD, ...site.hostPc });
    const visit = (hash) => page.evaluate((hash) => location.hash = hash, hash);
    const ticked = (name) => page.getByRole("checkbox", { name, checked: true }).waitFor();
    await sees(page, "has no unit called");
    await visit(`#/whiteboard?deck=${id}&unit=Unit 2`);
    await ticked("Unit 2");
    await page.getByRole("textbox", { name: "Class list" }).fill(register());
    await button(page, "Start").tap();
    await startHeat(page, site);
    await page.getByRole("heading", { name: "Unit 2" }).waitFor();
    const backs = (await tilesIn(page, 1)).flat().filter(({ side }) => side === "back");
    assert.ok(
      backs.length > 3 &&
        backs.every(({ name }) => WORDS.slice(5, 10).some(([, back]) => name.includes(back))),
    );
    await matchIn(page, 1);
    await missIn(page, 2);
    await endHeat(page, site);
    await finishLesson(page);
    await visit("#/results");
    await page.locator(".kept-list").getByText("Unit 2").click();
    await button(page, "Practise the missed cards").click();
    await button(page, "Start").tap();
    await page.getByRole("heading", { name: "Unit 2 · Practice" }).waitFor();
    await button(page, "Leave").click();

    // What the teacher plays alone in the meantime doesn't move the class.
    await visit(`#/decks/${id}`);
    await ticked("Unit 2");
    await page.getByRole("checkbox", { name: "Unit 4" }).check();
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.waitForSelector("[data-side]");
    assert.match(page.url(), /cards=5-9\.15-19/);
    await visit(`#/whiteboard?deck=${id}`);
    await ticked("Unit 2");
    assert.equal(await page.getByRole("checkbox", { name: "Unit 4" }).isChecked(), false);
  },

  async "five taps lead to four pupils playing, and each answer is its pupil's on the host"(site) {
    const page = await site.open("", { ...BOARD, ...site.hostPc });
    await store(page, { readsAloud: true });
    await page.reload();
    await page.evaluate(() =>
      addEventListener("pointerdown", () => globalThis.taps = (globalThis.taps ?? 0) + 1, true)
    );
    await button(page, "Whiteboard").tap();
    for (const [box, text] of [["Word list", wordList()], ["Class list", register()]]) {
      await page.getByRole("textbox", { name: box }).tap();
      await page.keyboard.insertText(text);
    }
    await sees(page, "in the list's 4 groups");
    await button(page, "Start").tap();
    const first = await calledNames(page);
    assert.deepEqual(first.map((name) => PUPILS.indexOf(name) % 4), [0, 1, 2, 3]);
    await button(page, "Start the heat").tap();
    await passCountdown(page, site);
    assert.equal(await page.evaluate(() => globalThis.taps), 5);

    const half = SCREENS.desktop.height / 2;
    assert.ok((await tilesIn(page, 4)).flat().every(({ y }) => y >= half));
    const lowest = await page.$$eval(
      "main button",
      (all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom)),
    );
    assert.ok(lowest < half / 4, "no control is within a child's reach");

    const words = [];
    for (const zone of [1, 2, 3]) {
      const [front, back] = await matchIn(page, zone);
      await column(page, zone).getByText(back).waitFor();
      words.push(front);
    }
    await missIn(page, 4);
    await page.waitForFunction((word) => globalThis.said.includes(word), words[2]);
    assert.deepEqual((await said(page)).slice(-4), ["Come to the board, please", ...words]);
    const next = await page.locator(".lesson-next bdi").allInnerTexts();
    await endHeat(page, site);
    assert.deepEqual(await calledNames(page), next);

    await button(column(page, 2), "Absent").dblclick();
    const passed = await calledNames(page);
    assert.deepEqual(passed.map((name, zone) => name === next[zone]), [true, false, true, true]);
    await site.server.restart();
    await page.reload();
    assert.deepEqual(await calledNames(page), passed);
    await button(page, "Pupils").click();
    assert.deepEqual(await page.locator("dialog [aria-pressed=true] bdi").allInnerTexts(), [next[1]]);
    await button(page, next[1]).click();
    await page.keyboard.press("Escape");
    assert.deepEqual(await calledNames(page), next);

    await finishLesson(page);
    const ending = await page.locator(".lesson-ending").innerText();
    assert.ok(/Group \d.* wins?!/.test(ending) && !PUPILS.some((name) => ending.includes(name)));
    const { series } = site.server.roomState(/whiteboard\/(\w+)/.exec(page.url())[1]);
    assert.equal(series.pupils.length, 45);
    assert.deepEqual(
      first.map((name) => series.contestants.find((each) => each.name === name))
        .map(({ player, feats }) => [player, feats.pairs, feats.misses]),
      first.map((
        name,
        zone,
      ) => [series.pupils.find((each) => each.name === name).id, +(zone < 3), +(zone === 3)]),
    );

    await button(page, "Practise the missed cards").click();
    assert.deepEqual(await calledNames(page), next);
    await startHeat(page, site);
    assert.equal((await tilesIn(page, 1)).flat().filter(({ kind }) => kind).length, 4);
    await button(page, "Call again").click();
    assert.deepEqual(await calledNames(page), next);

    // Next time the deck and the class are chosen already, groups and all.
    await button(page, "Leave").click();
    await button(page.getByRole("dialog"), "Leave").click();
    await button(page, "Whiteboard").click();
    await sees(page, "in the list's 4 groups");
    await button(page, "Start").click();
    const [kept] = await calledNames(page);
    await button(page, "Pupils").click();
    await button(page, "Add a pupil").click();
    for (const name of [kept, "欧阳明"]) {
      await page.getByRole("textbox", { name: "Name" }).fill(name);
      await page.keyboard.press("Enter");
      await sees(page, name === kept ? "is in the class already" : "欧阳明");
    }
    await until(() =>
      site.server.roomState(/whiteboard\/(\w+)/.exec(page.url())[1]).series.pupils?.length === 46
    );
  },

  async "from the one-file copy: a GBK file, pupils' touches, the height, a reload and the workbook"(site) {
    const path = await Deno.makeTempFile({ suffix: ".html" });
    await Deno.writeTextFile(path, await (await fetch(`${site.server.origin}/lianliankan.html`)).text());
    const page = await site.open("", { ...BOARD, origin: pathToFileURL(path).href });
    await button(page, "Whiteboard").click();
    await pasteLists(page, wordList(4), "");
    const buffer = Buffer.from("d5c5ceb00ac0eec4c80acdf5b7bc0a416d790a42656e", "hex");
    await page.locator("input[type=file]").last().setInputFiles({
      name: "class.csv",
      mimeType: "text/csv",
      buffer,
    });
    await button(page, "GBK").click();
    await page.getByRole("group", { name: "Pupils at once" }).getByRole("radio").first().check();
    await sees(page, "dealt evenly into 2 groups");
    await button(page, "Start").click();
    const called = await calledNames(page);

    const palm = await restFinger(page, [960, 70]);
    await palm.tap(button(page, "Height"));
    const slider = page.getByRole("slider");
    const [x, y] = middleOf(await slider.boundingBox());
    await palm.drag([x, y], [x, y + 50], [x, y + 108]);
    await page.waitForSelector("[role=slider][aria-valuenow='40']");
    await slider.press("ArrowUp");
    await slider.press("Enter");
    for (const name of called) await palm.tap(button(page, name));
    await palm.lift();
    await passCountdown(page);

    // Both boards have the same four cards, so a meaning waits for the neighbour.
    const [front, back] = await matchIn(page, 1);
    await column(page, 1).getByText(front).waitFor();
    assert.ok(!(await column(page, 1).innerText()).includes(back) && !(await said(page)).includes(front));
    while (await matchIn(page, 2));
    await column(page, 1).getByText(back).waitFor();

    await page.reload();
    await reach(page, "playing");
    assert.equal((await tilesIn(page, 1)).flat().filter(({ kind }) => kind).length, 6);
    assert.equal(Math.round((await page.locator(".lesson-floor").boundingBox()).height / 10.8), 42);
    await finishLesson(page);
    await sees(page, "Blue team wins!");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const [{ data: [heading, ...rows] }] = await readWorkbook(await download.path());
    assert.deepEqual(heading.slice(0, 4), ["Name", "Team", "Turns", "Boards cleared"]);
    const rowOf = (name) => rows.find((row) => row[0] === name).slice(1, 4);
    assert.deepEqual(called.map(rowOf), [["Red team", 1, 0], ["Blue team", 1, 1]]);
    for (const name of ["张伟", "李娜", "王芳", "Amy", "Ben"].filter((name) => !called.includes(name))) {
      assert.deepEqual(rowOf(name), ["No turn", null, null]);
    }
    await Deno.remove(path);
  },
});
