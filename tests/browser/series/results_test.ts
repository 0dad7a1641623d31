// Kept results: the class report, its workbook, the party's picture, and who may open and delete them.
import assert from "node:assert/strict";
import readExcelFile from "read-excel-file";
import { strFromU8, unzipSync } from "fflate";
import { until } from "../../server/harness.ts";
import { en } from "../../static/wording.ts";
import { watchPainting } from "../decks/decks.ts";
import { button, roomOf } from "../play.ts";
import { follow } from "../rooms.ts";
import { PHONE, siteTests } from "../site.ts";
import { repeat } from "../../server/series/repeat.ts";
import { Crowd, nameAt, openAsOwner } from "./crowd.ts";

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

/** Each sheet's rows by the sheet's name, and each row by its first cell. */
async function downloadWorkbook(page) {
  const { name, path } = await download(page, button(page, "Download results"));
  assert.match(name, /^(Class|Party) \d{4}-\d\d-\d\d \d{4}\.xlsx$/);
  for (const part of Object.values(unzipSync(Deno.readFileSync(path)))) {
    assert.doesNotMatch(strFromU8(part), /<f[ >]/);
  }
  const sheets = await readExcelFile(path);
  return Object.fromEntries(
    sheets.map(({ sheet, data }) => [sheet, new Map(data.map(([key, ...row]) => [key, row]))]),
  );
}

siteTests("results", {
  async "a lesson's report is read, downloaded, practised and deleted by its owner alone, if anyone scored"(
    site,
  ) {
    const { page, token } = await openAsOwner(site, PHONE);
    const idle = await Crowd.gather(site, 2, { kind: "class", rounds: 1 }, { token });
    await idle.start();
    await idle.endRound();
    await page.goto(`${site.origin}/#/room/${idle.id}`);
    await button(page, en.seriesAgain).waitFor();
    await page.waitForLoadState("networkidle");
    assert.equal(await page.locator(".series-end").count(), 0);
    await page.goto(`${site.origin}/#/together`);

    const crowd = await Crowd.gather(site, 8, { kind: "class", rounds: 1 }, { token });
    const [formula, bond] = crowd.players.slice(6);
    await crowd.start();
    await crowd.miss(formula, "apple", "=1+1");
    await crowd.miss(bond, "apple", "=1+1");
    await crowd.miss(bond, "=1+1", "river");
    for (const pupil of [bond, formula]) await crowd.play(pupil), site.skip(1000);
    await crowd.endRound();
    const { id } = crowd.state.series;

    const stranger = await site.open(`#/results/${id}`);
    await stranger.getByText(en.keptGone).waitFor();
    await button(stranger, en.keptAll).click();
    await stranger.getByText(en.keptNone).waitFor();

    await button(page, en.pastResults).click();
    await button(page, "Class").click();
    const row = page.getByRole("row", { name: /^007/ });
    await row.waitFor();
    assert.deepEqual(await row.getByRole("cell").allTextContents(), ["80%", "1", "1", ..."✓".repeat(6)]);
    await row.getByRole("cell").nth(1).click();
    assert.match(await page.locator(".grid-key").innerText(), /^007\s+apple\s+=\s+苹果\s+Missed ×1$/);
    await page.getByRole("radio", { name: "Cards" }).click();
    assert.match(
      await page.locator(".report-cards > li").first().textContent(),
      /apple.*Missed 2 times, by 2 of 8.*007 ×2/,
    );
    await page.getByRole("radio", { name: "Pupils" }).click();
    assert.match(await page.locator("tbody").nth(1).textContent(), /^2007.*80%apple=1\+1$/);

    const { Pupils, Cards, Grid, Rounds } = await downloadWorkbook(page);
    const [place, points, cleared, seconds, ...answers] = Pupils.get("007");
    assert.deepEqual([place, points, cleared, ...answers], [2, 7, 1, 0.8, "apple = 苹果; =1+1 = 007"]);
    assert.ok(seconds > 0 && seconds < Pupils.get("=1+1")[3]);
    assert.deepEqual(Cards.get("=1+1"), ["007", 1, 1, 8, "河流 ×1"]);
    assert.deepEqual(Grid.get("=1+1"), [1, 0, 0, 0, 0, 0, 0, 0]);
    assert.deepEqual(Grid.get("Noor"), Array(8).fill("Not reached"));
    assert.equal(Rounds.size, 9);

    await button(page, "Practise the missed cards").click();
    const room = await roomOf(page);
    const practice = await until(() => site.server.roomState(room)?.series);
    assert.deepEqual([practice.kind, ...practice.playlist.map(({ game }) => game.cards)], ["class", "0.4.7"]);

    await page.goto(`${site.origin}/#/results`);
    await button(page, "Delete Class").click();
    await page.getByRole("button", { name: "Delete", exact: true }).click();
    await page.getByText(en.keptNone).waitFor();
  },

  async "the host turns pages of results and saves a party's picture, which WeChat gets to press and hold"(
    site,
  ) {
    const crowd = await Crowd.gather(site, 2, { kind: "class", rounds: 1 });
    await crowd.start();
    await crowd.play(crowd.players[0], 1);
    await crowd.endRound();
    for (const group of ["3B", "4A"]) await repeat(site.server, crowd.owner, 32, { group });
    const page = await site.open("#/results", { ...site.hostPc, prepare: watchPainting });
    const shows = (count) => until(async () => await page.locator(".kept-list li").count() === count);
    await shows(30);
    await page.getByRole("combobox").selectOption("3B");
    await page.locator(".kept-list li").first().getByText("3B").waitFor();
    await button(page, en.keptOlder).click();
    await shows(2);
    await button(page, "3B").first().click();
    await button(page, en.reportDownload).waitFor();
    await page.goBack();
    await shows(2);
    assert.ok(await button(page, en.keptOlder).isDisabled());

    const party = await Crowd.gather(site, 3, { kind: "party", rounds: 1, game: { level: 1 } });
    await party.start();
    await party.play(party.players[1]);
    await party.play(party.players[0], 1);
    await party.endRound();
    const hash = `#/results/${party.state.series.id}`;
    await follow(page, hash);
    const { name, path } = await download(page, page.getByRole("link", { name: en.keepsakeDownload }));
    assert.match(name, /^Party .*\.jpg$/);
    assert.deepEqual([...Deno.readFileSync(path).slice(0, 3)], [0xff, 0xd8, 0xff]);
    const painted = (await page.evaluate(() => globalThis.painted)).map(({ text }) => text);
    assert.ok(painted.includes("Grandpa Li is the champion!"));
    const { Players } = await downloadWorkbook(page);
    for (const player of [0, 1, 2].map(nameAt)) {
      const at = painted.lastIndexOf(player);
      assert.equal(painted.slice(at + 1, at + 3).join(" · "), Players.get(player).at(-1));
    }
    assert.equal(Players.get(nameAt(2)).at(-1), "Good company · Joined in for 1 round");

    const weChat = await site.open(hash, {
      ...site.hostPc,
      ...PHONE,
      userAgent: "Mozilla/5.0 (Linux; Android 13) MicroMessenger/8.0",
    });
    await weChat.getByText(en.keepsakeHold).waitFor();
    assert.match(await weChat.locator(".keepsake img").getAttribute("src"), /^data:image\/jpeg;base64,/);
  },
});
