// From a win to the leaderboard and its replay.
import assert from "node:assert/strict";
import { formatBoard } from "../../../game/link/board.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { playBack } from "../../../game/round/replay.ts";
import { newSecret, until } from "../../server/harness.ts";
import { newPlayer } from "../../server/players/profiles.ts";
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
import { SHARP_PHONE, siteTests } from "../site.ts";
import { oneMoveFromWinning, resume, resumeOn, saveWhere } from "../solo.ts";
import { stored } from "../storage.ts";
import { goTo, story } from "../story.ts";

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

async function winAsBo(site) {
  const { id, token } = await newPlayer(site.server, "Bo");
  const bo = { slot: "", token, device: newSecret(), id, name: "Bo", avatar: 0, group: null, hasPin: false };
  return win(site, { values: { players: [bo] } });
}

/** Wins, and double-clicks the edge of Save, where another button is about to be. */
async function pressSaveTwice(page, site) {
  const { total } = await tableOf(site, "link-1");
  await resumeOn(page, oneMoveFromWinning({ seed: 2 }));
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
  assert.equal((await tableOf(site, "link-1")).total, total + 1);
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

  "a guest's games": story({ prepare: stoppedClock }, {
    async "after a change of level in mid-game, the record is filed under the level played"(page, site) {
      await goTo(page, "#/link?level=3");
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

    async "typing a name beside its field throws no win away, and Back from the table starts no game"(page) {
      await resumeOn(page, oneMoveFromWinning());
      await playPair(page);
      await reach(page, "won");
      await page.keyboard.press("n");
      await sees(page, t.savedAs(await nickname(page).inputValue()));
      await button(page, t.cancel).click();
      await button(page, t.save).click();
      await button(page, t.records).click();
      await rows(page).first().waitFor();
      await button(page, t.back).click();
      await button(page, t.solo).waitFor();
    },

    async "a double click on Save makes one record and presses nothing else"(page, site) {
      await pressSaveTwice(page, site);
    },

    async "a restart and a seed from a link are not ranked, and keep a personal best"(page) {
      await goTo(page, "#/link?level=2&seed=7");
      await sees(page, t.unranked.again);
      await page.keyboard.press("n");
      await page.getByText(t.unranked.again).waitFor({ state: "detached" });
      await reach(page, "playing");
      await page.keyboard.press("r");
      await sees(page, t.unranked.again);
      for (const [seed, time] of [[1, 40_000], [2, 30_000]]) {
        await resumeOn(page, {
          ...oneMoveFromWinning({ setup: levelSetup(2), seed }),
          time,
          attempt: "again",
        });
        await playPair(page);
        await reach(page, "won");
        await sees(page, t.unranked.again);
        assert.equal(await button(page, t.save).count(), 0);
      }
      await sees(page, t.newBest);
      await goTo(page, "#/records/link-2");
      await sees(page, t.bestOnDevice("0:30.0"));
      await sees(page, t.noRecords);
    },

    async "a picture is ranked with its steps, unless a hint was taken"(page) {
      const setup = { puzzle: "slide", size: 3 };
      const { save, round, move } = saveWhere((_, next) => next.round.status === "won", { setup });
      await resumeOn(page, save);
      await slidePiece(page, move.piece);
      await button(page, t.save).click();
      await button(page, t.records).click();
      await sees(page, t.stepsN(round.position.steps + 1));

      await resumeOn(page, { ...save, id: "helped" }, { "ended-saves": [] });
      await button(page, t.items.hint).click();
      await hears(page, t.hintPiece(move.piece));
      await solvePicture(page);
      await sees(page, t.unranked.hinted);
    },
  }),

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

  "a player's games": story(winAsBo, {
    async "a player's win is theirs at once, and they can hand the next game on"(page, site) {
      const [{ id }] = await stored(page, "players");
      await sees(page, t.placed(1));
      assert.deepEqual([await nickname(page).count(), await page.textContent(".whose-result b")], [0, "Bo"]);
      assert.deepEqual((await tableOf(site, "link-1")).top.map(({ player }) => player), [id]);
      assert.deepEqual([(await stored(page, "history")).recent.length, await stored(page, "saves")], [1, []]);
      await button(page, t.switchPlayer).click();
      await button(page, t.newPlayer).waitFor();
      await page.keyboard.press("Escape");
    },

    async "a record that waited while the PIN changed is the player's, once they are chosen again"(
      page,
      site,
    ) {
      const [{ id }] = await stored(page, "players");
      await resumeOn(page, oneMoveFromWinning({ setup: levelSetup(2) }));
      await page.route("**/api/records", (route) => route.abort());
      await playPair(page);
      await sees(page, t.sentLater);
      await site.server.call("PATCH", `/api/host/players/${id}`, { pin: "1234" });
      await page.unroute("**/api/records");
      await page.goto(`${site.origin}/#/players`);
      await until(async () => (await stored(page, "players")).some(({ isSignedOut }) => isSignedOut));
      assert.equal((await tableOf(site, "link-2")).total, 0);
      await button(page, "Bo").click();
      await page.getByRole("textbox", { name: t.pinLabel }).fill("1234");
      await until(async () => (await stored(page, "waiting-records")).length === 0);
      assert.deepEqual((await tableOf(site, "link-2")).top.map(({ player }) => player), [id]);
    },
  }),

  "a guest on a phone": story(SHARP_PHONE, {
    async "typing the name of a player who has a PIN enters nothing as them"(page, site) {
      const mei = await newPlayer(site.server, "Mei");
      await mei.ask("PUT", "/api/player/pin", { pin: "1234" });
      await resumeOn(page, oneMoveFromWinning());
      await playPair(page);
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

    async "here too a double click on Save makes one record and presses nothing else"(page, site) {
      await pressSaveTwice(page, site);
    },
  }),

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

  "on the host's PC": story((site) => site.open("", { ...site.hostPc, prepare: stoppedClock }), {
    async "the host removes an entry, and its replay says so"(page, site) {
      const { id } = await enter(site, submission({ name: "Rude" }));
      await goTo(page, "#/records/link-1");
      await button(page, t.removeName("Rude")).click();
      await page.getByRole("dialog").getByRole("button", { name: t.remove }).click();
      await sees(page, t.noRecords);
      await page.goto(`${site.server.origin}/#/replay/${id}`);
      await sees(page, t.noReplay);
    },

    async "a replay plays, pauses, speeds up and scrubs"(page, site) {
      const run = submission({ seed: 2 });
      const { id } = await enter(site, run);
      await goTo(page, `#/replay/${id}`);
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

    async "a table that is still loading doesn't show the rows of the last"(page) {
      await goTo(page, "#/records/link-1");
      await rows(page).waitFor();
      await page.route("**/api/tables/link-2*", () => {});
      await page.getByRole("radio", { name: t.levelN(2) }).click();
      assert.equal(await rows(page).count(), 0);
    },
  }),
});
