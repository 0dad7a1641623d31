// From a win to the leaderboard and its replay.
import assert from "node:assert/strict";
import { formatBoard } from "../../../game/link/board.ts";
import { playBack } from "../../../game/round/replay.ts";
import { newSecret, until } from "../../server/harness.ts";
import { asPlayer, newPlayer } from "../../server/players/profiles.ts";
import { submission } from "../../server/records/runs.ts";
import { en as t } from "../../static/wording.ts";
import { skipTime, stoppedClock } from "../clocks.ts";
import { middleOf } from "../gestures.ts";
import {
  boardText,
  button,
  clearBoard,
  playPair,
  reach,
  slidePiece,
  solvePicture,
  tilesLeft,
} from "../play.ts";
import { hears, sees } from "../screen.ts";
import { SHARP_PHONE, siteTests, WATCHED } from "../site.ts";
import { oneMoveFromWinning, resume, saveWhere } from "../solo.ts";
import { stored } from "../storage.ts";

const tableOf = async (site, table) => (await site.server.get(`/api/tables/${table}`)).body;
const enter = async (site, run) => (await site.server.post("/api/records", run)).body.record;
const nickname = (page) => page.getByRole("textbox", { name: t.nickname });
const rows = (page) => page.getByRole("listitem");

/** A page that has just won level 1 in 20 seconds. */
async function win(site, options) {
  const page = await resume(site, { ...oneMoveFromWinning(), time: 20_000 }, {
    prepare: stoppedClock,
    ...options,
  });
  await playPair(page);
  await reach(page, "won");
  return page;
}

siteTests("records in the page", {
  async "a win is entered under its nickname, in its place and marked as one's own"(site) {
    await enter(site, submission({ seed: 101, name: "Fast", pace: 1000 }));
    await enter(site, submission({ seed: 102, name: "Slow", pace: 3000 }));
    const page = await win(site);
    await page.reload();
    for (const [name, why] of [[" ", "empty-text"], ["龙".repeat(31), "name-too-long"]]) {
      await nickname(page).fill(name);
      await nickname(page).press("Enter");
      await sees(page, t.refusals[why]);
    }
    const name = "<b>小雨</b> نور 👨‍👩‍👧‍👦";
    await nickname(page).fill(name);
    await button(page, t.save).click();
    await sees(page, t.placed(2));
    await button(page, t.records).click();
    await rows(page).first().waitFor();
    assert.deepEqual(await rows(page).locator("bdi").allTextContents(), ["Fast", name, "Slow"]);
    assert.match(await page.locator("li[aria-current]").textContent(), /^2.*小雨.*0:20\.0/);
    assert.equal(await button(page, t.remove).count(), 0);

    // With large text on a phone, each tab still holds its name.
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate(() => document.documentElement.style.fontSize = "24px");
    const spilt = await page.$$eval(
      ".tabs b",
      (names) => names.filter((name) => name.offsetWidth > name.closest("label").offsetWidth).length,
    );
    assert.equal(spilt, 0);
  },

  async "typing a name beside its field throws no win away, and Back from the table starts no game"(site) {
    const page = await win(site);
    await page.keyboard.press("n");
    await sees(page, t.savedAs(await nickname(page).inputValue()));
    await button(page, t.cancel).click();
    await button(page, t.save).click();
    await button(page, t.records).click();
    await rows(page).first().waitFor();
    await button(page, t.back).click();
    await button(page, t.solo).waitFor();
  },

  async "any way of leaving a result enters it as the guest's, whatever is in the field"(site) {
    // On a running clock, a slow machine could add enough to one game's time to change the order.
    const page = await site.open("", { prepare: stoppedClock });
    const ways = [t.newGame, t.restart, t.nextLevel, t.menu, "Browser"];
    for (const [index, way] of ways.entries()) {
      const save = { ...oneMoveFromWinning({ seed: 1 + index }), time: 20_000 + 5000 * index };
      await page.evaluate((save) => {
        localStorage.setItem("lianliankan.saves", JSON.stringify({ v: 1, data: [save] }));
        dispatchEvent(new Event("pageshow"));
      }, save);
      await button(page, t.continueGame).click();
      await button(page, t.resume).click();
      await reach(page, "playing");
      await playPair(page);
      await nickname(page).fill(way);
      if (index === 0) await page.reload();
      await (way === "Browser" ? page.goBack() : button(page, way).dispatchEvent("click"));
      await hears(page, t.placed(index + 1));
      if (index < 3) await button(page, t.leave).click();
    }
    const [guest, ...others] = await stored(page, "players");
    assert.deepEqual([guest.isGuest, others], [true, []]);
    assert.deepEqual(
      (await tableOf(site, "link-1")).top.map(({ player }) => player),
      ways.map(() => guest.id),
    );
    assert.deepEqual(Object.values((await stored(page, "progress")).bests).map(({ time }) => time), [20_000]);
    assert.equal((await stored(page, "history")).recent.length, ways.length);
  },

  async "a player's win is theirs at once, and they can hand the next game on"(site) {
    const { id, token } = await newPlayer(site.server, "Bo");
    const players = [{
      slot: "",
      token,
      device: newSecret(),
      id,
      name: "Bo",
      avatar: 0,
      group: null,
      hasPin: false,
    }];
    const page = await win(site, { values: { players } });
    await sees(page, t.placed(1));
    assert.deepEqual([await nickname(page).count(), await page.textContent(".whose-result b")], [0, "Bo"]);
    assert.deepEqual((await tableOf(site, "link-1")).top.map(({ player }) => player), [id]);
    assert.deepEqual([(await stored(page, "history")).recent.length, await stored(page, "saves")], [1, []]);
    await button(page, t.switchPlayer).click();
    await button(page, t.newPlayer).waitFor();
  },

  async "typing the name of a player who has a PIN enters nothing as them"(site) {
    const mei = await newPlayer(site.server, "Mei");
    await mei.ask("PUT", "/api/player/pin", { pin: "1234" });
    const page = await win(site);
    await nickname(page).fill("mei");
    await nickname(page).press("Enter");
    await button(page, `${t.thatIsMe}, Mei`).click();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await button(page, t.menu).click();
    await hears(page, t.placed(1));
    const [guest] = await stored(page, "players");
    assert.deepEqual((await tableOf(site, "link-1")).top.map(({ player }) => player), [guest.id]);
    assert.ok(guest.isGuest);
  },

  async "a guest who types their old name at a new address finds their player, with the win"(site) {
    const { id } = await newPlayer(site.server, "Mei");
    const page = await win(site);
    await nickname(page).fill("mei");
    await button(page, t.save).click();
    await button(page, `${t.thatIsMe}, Mei`).click();
    await sees(page, t.placed(1));
    assert.equal((await tableOf(site, "link-1")).top[0].player, id);
    assert.equal(site.server.inner.stores.players.list().length, 1);
    const [{ slot }] = await stored(page, "players");
    assert.equal((await stored(page, `history@${slot}`)).recent[0].time, 20_000);
    assert.deepEqual([await stored(page, "history"), await stored(page, "saves")], [undefined, []]);
  },

  async "a record whose request fails is sent again by itself"(site) {
    const page = await win(site);
    await page.route("**/api/records", (route) => route.abort());
    await button(page, t.save).click();
    await sees(page, t.sentLater);
    await page.unroute("**/api/records");
    await sees(page, t.placed(1));
  },

  async "a win that the host refuses as a repeat is given no place"(site) {
    await enter(site, submission({ seed: 1 }));
    const page = await win(site);
    await button(page, t.save).click();
    await sees(page, t.refusals.repeated);
    assert.deepEqual((await stored(page, "progress")).records, []);
  },

  async "a double click on Save makes one record and presses nothing else"(site) {
    for (const [index, options] of [{}, SHARP_PHONE].entries()) {
      const save = oneMoveFromWinning({ seed: 1 + index });
      const page = await resume(site, save, options);
      await playPair(page);
      await button(page, t.save).hover();
      const box = await button(page, t.save).boundingBox();
      await page.mouse.move(middleOf(box)[0], box.y + box.height - 3);
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await sees(page, /number \d on the leaderboard/);
      }
      assert.equal(await page.getAttribute("main", "data-phase"), "won");
      assert.equal((await tableOf(site, "link-1")).total, index + 1);
    }
  },

  async "after a change of level in mid-game, the record is filed under the level played"(site) {
    const page = await site.open("#/link?level=3", { prepare: stoppedClock });
    await playPair(page);
    await skipTime(page, 50_000);
    await page.goto(`${site.origin}/#/link?level=1`);
    await until(async () => await tilesLeft(page) === 24);
    await page.keyboard.press("t");
    await skipTime(page, 30_000);
    await clearBoard(page);
    await button(page, t.save).click();
    await sees(page, t.placed(1));
    assert.deepEqual((await tableOf(site, "link-1")).top.map(({ time }) => time), [30_000]);
    assert.equal((await tableOf(site, "link-3")).total, 0);
  },

  async "a restart and a seed from a link are not ranked, and keep a personal best"(site) {
    const page = await site.open("#/link?level=1&seed=7", { prepare: stoppedClock });
    const finishIn = async (time) => {
      await skipTime(page, time);
      await clearBoard(page);
      await sees(page, t.unranked.again);
      assert.equal(await button(page, t.save).count(), 0);
    };
    await finishIn(40_000);
    await button(page, t.newGame).click();
    await reach(page, "playing");
    await page.keyboard.press("r");
    await finishIn(30_000);
    await sees(page, t.newBest);
    await page.goto(`${site.origin}/#/records/link-1`);
    await sees(page, t.bestOnDevice("0:30.0"));
    await sees(page, t.noRecords);
  },

  async "a picture is ranked with its steps, unless a hint was taken"(site) {
    const setup = { puzzle: "slide", size: 3 };
    const { save, round, move } = saveWhere((_, next) => next.round.status === "won", { setup });
    const page = await resume(site, save);
    await slidePiece(page, move.piece);
    await button(page, t.save).click();
    await button(page, t.records).click();
    await sees(page, t.stepsN(round.position.steps + 1));

    const helped = await resume(site, save);
    await button(helped, t.items.hint).click();
    await hears(helped, t.hintPiece(move.piece));
    await solvePicture(helped);
    await sees(helped, t.unranked.hinted);
    assert.deepEqual(await stored(helped, "progress"), undefined, "it is no personal best");
  },

  async "a record waits for the host, and is then sent once"(site) {
    const page = await win(site, { ...WATCHED, prepare: undefined });
    await site.server.halt();
    await button(page, t.save).click();
    await sees(page, t.sentLater);
    const answers = [];
    page.on("response", (answer) => answer.url().endsWith("/api/records") && answers.push(answer.status()));
    await site.server.start();
    await sees(page, t.placed(1));
    await page.goto(`${site.origin}/#/records/link-1`);
    await page.reload();
    await page.locator("li[aria-current]").waitFor();
    assert.deepEqual(answers, [201]);
    assert.deepEqual(await stored(page, "waiting-records"), []);
  },

  async "a record that waited while the PIN changed is the player's, once they are chosen again"(site) {
    const mei = await newPlayer(site.server, "Mei");
    const { id, token } = await asPlayer(site.server, mei.id);
    const players = [{
      slot: "",
      token,
      device: newSecret(),
      id,
      name: "Mei",
      avatar: 0,
      group: null,
      hasPin: false,
    }];
    const page = await resume(site, oneMoveFromWinning(), { values: { players } });
    await page.route("**/api/records", (route) => route.abort());
    await playPair(page);
    await sees(page, t.sentLater);
    await mei.ask("PUT", "/api/player/pin", { pin: "1234" });
    await page.unroute("**/api/records");
    await page.goto(`${site.origin}/#/players`);
    await until(async () => (await stored(page, "players")).some(({ isSignedOut }) => isSignedOut));
    assert.equal((await tableOf(site, "link-1")).total, 0);
    await button(page, "Mei").click();
    await page.getByRole("textbox", { name: t.pinLabel }).fill("1234");
    await until(async () => (await stored(page, "waiting-records")).length === 0);
    assert.deepEqual((await tableOf(site, "link-1")).top.map(({ player }) => player), [id]);
  },

  async "a record whose answer was lost is not entered twice"(site) {
    const run = submission();
    await enter(site, run);
    const page = await resume(site, oneMoveFromWinning(), { values: { "waiting-records": [run] } });
    await page.goto(`${site.origin}/#/records/link-1`);
    await page.locator("li[aria-current]").waitFor();
    assert.equal(await rows(page).count(), 1);
    assert.deepEqual(await stored(page, "waiting-records"), []);
  },

  async "a table that is still loading doesn't show the rows of the last"(site) {
    await enter(site, submission());
    const page = await site.open("#/records/link-1");
    await rows(page).waitFor();
    await page.route("**/api/tables/link-2*", () => {});
    await page.getByRole("radio", { name: t.levelN(2) }).click();
    assert.equal(await rows(page).count(), 0);
  },

  async "a replay plays, pauses, speeds up and scrubs"(site) {
    const run = submission();
    const { id } = await enter(site, run);
    const page = await site.open(`#/replay/${id}`, { prepare: stoppedClock });
    const shows = (time) =>
      until(async () =>
        await boardText(page) === formatBoard(playBack(run.replay, time).round.position.board)
      );
    await reach(page, "watching");
    await skipTime(page, 2000);
    await shows(2000);
    await button(page, t.pause).click();
    await skipTime(page, 5000);
    await button(page, t.speed).click();
    await button(page, t.play).click();
    await skipTime(page, 2000);
    await shows(6000);
    await page.getByRole("slider").fill("1000");
    await shows(1000);
    await page.getByRole("slider").press("End");
    await shows(12_000);
    await button(page, t.play).click();
    await shows(0);
  },

  async "the host removes an entry, and its replay says so"(site) {
    const { id } = await enter(site, submission({ name: "Rude" }));
    const page = await site.open("#/records/link-1", site.hostPc);
    await button(page, t.removeName("Rude")).click();
    await page.getByRole("dialog").getByRole("button", { name: t.remove }).click();
    await sees(page, t.noRecords);
    await page.goto(`${site.server.origin}/#/replay/${id}`);
    await sees(page, t.noReplay);
  },
});
