// Plays the toys. It is loaded from the copy of the project in which they are registered.
import assert from "node:assert/strict";
import { skippableClock, skipTime } from "../browser/clocks.ts";
import { boardText, button, reach, tap } from "../browser/play.ts";
import { openRoom, skipCountdown } from "../browser/rooms.ts";
import { sees } from "../browser/screen.ts";
import { siteTests } from "../browser/site.ts";
import { clockText } from "../browser/solo.ts";
import { until } from "../server/waiting.ts";
import { en as t } from "../static/wording.ts";

const lamps = (...cols) => cols.map((col) => ({ row: 0, col }));

siteTests("a further puzzle and mode", {
  async "the puzzle has a link, a clock, a save, a record and a replay"(site) {
    const page = await site.open("#/lamps?lamps=4", { prepare: skippableClock });
    await reach(page, "playing");
    await skipTime(page, 20_000);
    await tap(page, ...lamps(1));
    await page.reload();
    await reach(page, "paused");
    assert.match(await clockText(page), /^0:(3\d|40)$/);
    await button(page, t.resume).click();
    assert.equal(await boardText(page), "L.LL");

    await tap(page, ...lamps(0, 2, 3));
    await sees(page, "All dark");
    await button(page, t.save).click();
    await sees(page, t.placed(1));
    await button(page, t.records).click();
    await sees(page, "4 out");
    await button(page, t.watchReplayOf("")).click();
    await reach(page, "watching");
    await page.getByRole("slider").press("End");
    await until(async () => await boardText(page) === "....", "the replay's end");
  },

  async "bots play it in a room, where the mode's team wins together"(site) {
    const { page, id, state } = await openRoom(site);
    await page.getByRole("radio", { name: "Doubles" }).click();
    await sees(page, "Evens against odds.");
    for (const strength of [1, 3]) await button(page, t.botButtons[strength]).click();
    await until(() => state().members.length === 3);
    await button(page, t.ready).click();
    await skipCountdown(site, id, [page]);
    await tap(page, ...lamps(0, 1));
    await until(() => (site.skip(100), state().match.verdict), "a bot's finish");

    await reach(page, "won");
    const { verdict, rounds } = state().match;
    const [person, , teammate] = state().members;
    assert.deepEqual([verdict.why, verdict.winners.toSorted(), verdict.drawn], [
      "cleared",
      [person.id, teammate.id].toSorted(),
      false,
    ]);
    assert.deepEqual([rounds[0].position.left, person.wins, teammate.wins], [1, 1, 1]);
  },
});
