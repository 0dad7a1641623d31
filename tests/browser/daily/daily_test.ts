// The daily board in the page: what spends the try, and that no way round it ranks a second one.
import assert from "node:assert/strict";
import { dayOf } from "../../../game/core/day.ts";
import { dailySpec } from "../../../game/records/tables.ts";
import { newSecret, until } from "../../server/harness.ts";
import { newPlayer, sync } from "../../server/players/profiles.ts";
import { submission } from "../../server/records/runs.ts";
import { en as t } from "../../static/wording.ts";
import { button, playPair, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { confirm, oneMoveFromWinning, resume } from "../solo.ts";
import { store, stored } from "../storage.ts";

const DAY = dayOf(new Date());
const HASH = `#/daily/${DAY}`;
const NEARLY_WON = { ...oneMoveFromWinning({ ...dailySpec(DAY), hash: HASH }), id: "nearly-won" };
const LOST_EARLIER = { [DAY]: { id: "lost", at: Date.now() - 60_000, endedAt: Date.now() - 30_000 } };

const ranked = async (site) => (await site.server.get(`/api/tables/daily-${DAY}`)).body.top;
const asLocal = ({ id, token }, name) => ({
  slot: "",
  token,
  device: newSecret(),
  id,
  name,
  avatar: 0,
  group: null,
  hasPin: false,
});

async function giveTo(page, name) {
  await page.getByRole("textbox", { name: t.nickname }).fill(name);
  await button(page, t.save).click();
  await button(page, `${t.thatIsMe}, ${name}`).click();
}

siteTests("the daily board's one try", {
  async "a short look spends nothing, ten seconds begin the try, and a restart ends it"(site) {
    const page = await site.open(HASH, { prepare: (page) => page.clock.install() });
    await reach(page, "playing");
    await button(page, t.leave).click();
    await page.clock.fastForward(60_000);
    assert.deepEqual([await stored(page, "daily-tries"), await stored(page, "saves") ?? []], [undefined, []]);

    await button(page, t.daily).click();
    await reach(page, "playing");
    await page.clock.fastForward(10_000);
    await until(() => stored(page, "daily-tries"));
    const begun = (await stored(page, "daily-tries"))[DAY];
    assert.deepEqual([begun.endedAt, (await stored(page, "saves"))[0].attempt], [undefined, "first"]);
    await page.keyboard.press("r");
    await confirm(page, t.restart);
    await sees(page, t.unranked.spent);
    const { endedAt, ...first } = (await stored(page, "daily-tries"))[DAY];
    assert.deepEqual([first, endedAt > begun.at], [begun, true]);
  },

  async "a win as a guest doesn't rank for a player who has lost already"(site) {
    await sync(await newPlayer(site.server, "Ann"), "daily-tries", LOST_EARLIER);
    const page = await resume(site, NEARLY_WON);
    await playPair(page);
    await giveTo(page, "Ann");
    await button(page, t.yesMine).click();
    await sees(page, t.laterTry);
    await button(page, t.menu).click();
    await button(page, "Who's playing\\? Ann").waitFor();
    assert.deepEqual(await ranked(site), []);
  },

  async "a guest's win that is given away spends the try of both"(site) {
    const bo = await newPlayer(site.server, "Bo");
    const page = await resume(site, NEARLY_WON);
    await playPair(page);
    await newPlayer(site.server, "Bob");
    await giveTo(page, "Bob");
    await sees(page, t.resultGoesTo("Bob"));
    const { margin, titleInk, ink } = await page.getByRole("dialog").evaluate((dialog) => ({
      margin: parseFloat(getComputedStyle(dialog.lastChild).paddingLeft),
      titleInk: getComputedStyle(dialog.querySelector("h2")).color,
      ink: getComputedStyle(dialog).color,
    }));
    assert.ok(margin >= 12 && titleInk === ink, "the dialog takes on the look of the result");
    await button(page, t.wrongName("Bob")).click();
    await giveTo(page, "Bo");
    await button(page.getByRole("dialog"), t.notMine).click();
    await sees(page, t.placed(1));
    assert.deepEqual((await ranked(site)).map(({ player }) => player), [bo.id]);
    const [{ slot }, guest] = await stored(page, "players");
    assert.deepEqual(await stored(page, `daily-tries@${slot}`), await stored(page, "daily-tries"));
    assert.deepEqual([guest.slot, await stored(page, "saves")], ["", []]);
    await button(page, t.menu).click();
    await page.goto(`${site.origin}/${HASH}`);
    await sees(page, t.unranked.spent);
  },

  async "a try that is lost as a guest counts for the player whom the guest turns out to be"(site) {
    const ann = await newPlayer(site.server, "Ann");
    const page = await site.open(HASH, { prepare: (page) => page.clock.install() });
    await playPair(page);
    await page.clock.fastForward(600_000);
    await reach(page, "lost");
    await page.goto(`${site.origin}/#/players`);
    await button(page, "Ann").click();
    await sees(page, t.guestTriedToday);
    await button(page, t.yesMine).click();
    const { record } = (await site.server.post("/api/records", submission({ day: DAY }))).body;
    await until(async () => (await ann.ask("GET", `/api/records/${record.id}`)).status === 200);
    const later = { id: "later", at: Date.now() + 900_000, endedAt: Date.now() + 990_000 };
    const { body } = await ann.ask("POST", "/api/records", submission({ day: DAY, pace: 900, try: later }));
    assert.equal(body.isLaterTry, true);
  },

  async "an earlier try from another device takes the win off the table, and the page says why"(site) {
    const ann = await newPlayer(site.server, "Ann");
    const page = await resume(site, NEARLY_WON, { values: { players: [asLocal(ann, "Ann")] } });
    await playPair(page);
    await sees(page, t.placed(1));
    await sync(ann, "daily-tries", LOST_EARLIER);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await sees(page, t.laterTry);
    await button(page, t.records).click();
    await sees(page, /is no longer ranked/);
    await button(page, t.watchReplayOf("Ann")).click();
    await reach(page, "watching");
  },

  async "today's replay waits for the viewer's own try"(site) {
    const { record } = (await site.server.post("/api/records", submission({ day: DAY }))).body;
    const page = await site.open(`#/replay/${record.id}`, {
      prepare: (page) => store(page, { saves: [NEARLY_WON] }),
    });
    await sees(page, t.refusals["try-first"]);
    await button(page, t.daily).click();
    await button(page, t.resume).click();
    await playPair(page);
    await reach(page, "won");
    await page.goto(`${site.origin}/#/replay/${record.id}`);
    await reach(page, "watching");
  },
});
