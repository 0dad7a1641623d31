// A player's page, the two views of a leaderboard, and the host's list of players.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { addDays } from "../../../game/core/day.ts";
import { addClass, device } from "../../server/players/device.ts";
import { monthOfPlay, newPlayer } from "../../server/players/profiles.ts";
import { submission } from "../../server/records/runs.ts";
import { en as t } from "../../static/wording.ts";
import { button, clearBoard, playPair, reach } from "../play.ts";
import { playRival } from "../rooms.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { oneMoveFromWinning, resume } from "../solo.ts";
import { stored } from "../storage.ts";

const totals = (page) => page.locator(".profile-totals dd").allTextContents();

async function openOwnPage(page) {
  await page.evaluate(() => location.hash = "#/players/me");
  await page.waitForSelector(".profile");
}

siteTests("players' pages", {
  async "a solo win counts once, and a past day's ranking opens from the calendar"(site) {
    const { today } = (await site.server.get("/api/info")).body;
    const day = addDays(today, -1);
    const bo = await newPlayer(site.server, "Bo");
    for (const seed of [1, 2]) await bo.ask("POST", "/api/records", submission({ seed, pace: 500 + seed }));
    await bo.ask("POST", "/api/records", submission({ day }));
    const page = await resume(site, oneMoveFromWinning(), { values: monthOfPlay(today) });
    await playPair(page);
    await reach(page, "won");
    await page.reload();
    await reach(page, "won");
    await openOwnPage(page);
    assert.deepEqual((await totals(page)).slice(0, 2), ["31", "23"]);
    await sees(page, t.streakN(4));
    if (today.endsWith("-01")) await button(page, t.monthBefore).click();
    await page.click(`[data-day="${day}"][data-state=cleared]`);
    await button(page, t.dayRanking).click();
    const bos = page.getByRole("listitem").filter({ hasText: "Bo" });
    await bos.waitFor();
    assert.ok(page.url().endsWith(`#/records/daily-${day}`));

    await page.evaluate(() => location.hash = "#/records/link-1");
    await page.getByRole("list", { name: t.levelN(1) }).waitFor();
    assert.equal(await bos.count(), 1);
    await page.getByRole("switch", { name: t.allRuns }).check();
    await bos.nth(1).waitFor();
  },

  async "a match goes into the history with its place and combo"(site) {
    const { page } = await playRival(site, { level: 1 });
    await clearBoard(page);
    await reach(page, "won");
    await page.reload();
    await page.waitForSelector("[data-phase=won], [data-phase=lobby]");
    await openOwnPage(page);
    const { recent: [game, ...more] } = await stored(page, "history");
    assert.deepEqual([game.match, more], [{ puzzle: "link", mode: "race", place: 1, players: 2 }, []]);
    assert.ok(game.combo > 1 && game.pairs >= game.combo);
    assert.deepEqual(await totals(page), ["1", "1", `${game.combo}`]);
  },

  async "the host gives a guest a name and a PIN, and hands her a class"(site) {
    const { server } = site;
    await addClass(server, "3B", "Mei", "Tom");
    const teacher = device(server);
    const { player } = await teacher.put({ name: "Brave Panda", guest: true });
    const page = await site.open("#/roster", site.hostPc);
    const dialog = page.getByRole("dialog");
    const view = page.getByRole("combobox", { name: t.rosterGroup }).first();
    async function save(name, label, text) {
      await button(page, t.rosterEdit(name)).click();
      if (label === t.givePinLabel) await button(dialog, t.givePin).click();
      await dialog.getByRole("textbox", { name: label }).fill(text);
      await button(dialog, t.save).click();
    }
    await view.selectOption({ label: t.rosterGuests(1) });
    await sees(page, t.rosterSelectAll(1));
    await save("Brave Panda", t.nickname, "Ms Li");
    await save("Ms Li", t.givePinLabel, "2468");
    await dialog.waitFor({ state: "detached" });

    await view.selectOption({ label: "3B" });
    await button(page, t.chooseTeachers).click();
    await dialog.getByRole("checkbox", { name: "Ms Li" }).check();
    await button(dialog, t.save).click();
    await sees(page, t.taughtBy(["Ms Li"]));
    assert.equal(await teacher.choose(player, { pin: "2468" }), undefined);
    assert.deepEqual((await teacher.news()).teaches, ["3B"]);
    await save("Tom", t.nickname, "mei");
    await sees(page, t.rosterRefusals["name-taken"]);
  },

  async "among 2,000 players the host adds a class, renames, resets a PIN, merges and deletes"(site) {
    const { server } = site;
    for (let group = 0; group < 10; group++) {
      const names = Array.from({ length: 200 }, (_, index) => `Pupil ${group}-${index}`).join("\n");
      await server.post("/api/host/players", { names, group: `Year ${group}` });
    }
    const mei = await newPlayer(server, "Meimei");
    await mei.ask("PUT", "/api/player/pin", { pin: "1234" });
    const page = await site.open("#/host", site.hostPc);
    await button(page, t.managePlayers).click();
    await sees(page, t.rosterSelectAll(2001));
    assert.equal(await page.locator(".roster li").count(), 60);
    const dialog = page.getByRole("dialog");
    const confirm = async (name) => {
      await dialog.getByRole("button", { name, exact: true }).click();
      await dialog.waitFor({ state: "detached" });
    };
    const inClass = async () => (await server.get("/api/players?group=3B")).body.players;

    await button(page, t.addClass).click();
    await dialog.getByRole("combobox").fill("3B");
    const gbk = { name: "3B.csv", mimeType: "text/csv", buffer: Buffer.from("30372cc0eec4c8", "hex") };
    await dialog.locator("input[type=file]").setInputFiles(gbk);
    await dialog.getByRole("button", { name: "GBK" }).click();
    await dialog.getByRole("listitem").getByText("李娜").waitFor();
    await dialog.getByText(`${t.classLine(1)} 07`).waitFor();
    await dialog.getByRole("textbox", { name: t.classNames }).fill("1. Mei\n2. <b>Bo</b>\n3. mei");
    await sees(page, t.classRepeated(3, "mei"));
    await confirm(t.classAdd(2));
    await button(page, t.rosterEdit("<b>Bo</b>")).click();
    await dialog.getByRole("textbox", { name: t.nickname }).fill(" ");
    await button(dialog, t.save).click();
    await sees(page, t.refusals["empty-text"]);
    await dialog.getByRole("textbox", { name: t.nickname }).fill("Bo");
    await confirm(t.save);

    await page.getByRole("combobox", { name: t.rosterGroup }).selectOption("all");
    await page.getByRole("textbox", { name: t.rosterFind }).fill("mei");
    await button(page, t.rosterEdit("Meimei")).click();
    await button(dialog, t.resetPin).click();
    await confirm(t.resetPin);
    await page.getByRole("checkbox", { name: t.rosterSelectAll(2) }).check();
    await button(page, t.mergePlayers).click();
    await confirm(t.mergePlayers);
    const { name, group, hasPin } = (await server.get(`/api/players/${mei.id}`)).body.player;
    assert.deepEqual([name, group, hasPin], ["Mei", "3B", false]);

    await page.getByRole("checkbox", { name: t.rosterSelectAll(1) }).check();
    await button(page, t.deletePlayers).click();
    await confirm(t.deletePlayers);
    await sees(page, t.rosterNoMatch);
    assert.deepEqual((await inClass()).map(({ name }) => name), ["Bo"]);
  },
});
