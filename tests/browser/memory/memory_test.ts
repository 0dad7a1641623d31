// Memory on a player's page: what a tile gives away, whose turn it is, and a whole board by tap and key.
import assert from "node:assert/strict";
import { symbolOf } from "../../../game/link/board.ts";
import { choosePlace } from "../../../game/memory/bots.ts";
import { entrantOf } from "../../../game/room/match.ts";
import { until } from "../../server/harness.ts";
import { openScreen, startRound } from "../here/zones.ts";
import { reach } from "../play.ts";
import { playRival } from "../rooms.ts";
import { shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { toasted } from "../visit.ts";

const FACE_UP = "[role=gridcell][data-kind]:not([data-kind=''])";

siteTests("memory", {
  async "tiles tell nothing until they are turned, and a phone plays a board through a reload"(site) {
    const { page, rival, state } = await playRival(site, { mode: "memory", level: 1 }, PHONE);
    const table = () => state().match.memory[0];
    const cells = page.locator("[role=gridcell]");
    const facts = await cells.evaluateAll((all) =>
      all.map(({ dataset: { kind, side, cover }, ariaLabel }) => [kind, side, cover, ariaLabel.split(",")[0]])
    );
    assert.deepEqual(facts, new Array(12).fill([undefined, undefined, "face-down", "Face-down tile"]));

    await shows(page, ".turn-plate", /Owner.*turn/);
    await cells.first().tap();
    await toasted(page, "Owner’s turn");
    assert.equal(table().sights, 0);

    const rivalTurns = (place) => rival.do({ do: "turn", match: 1, turn: table().turn, place });
    await rivalTurns(5);
    await page.reload();
    await reach(page, "playing");
    assert.equal(await cells.nth(5).getAttribute("data-kind"), symbolOf(table().places[5].tile));
    assert.equal(await page.locator(FACE_UP).count(), 1);

    // The rival turns the tiles in order until two don't match.
    const opener = table().player;
    while (table().player === opener && !state().match.verdict) {
      await rivalTurns(table().places.findIndex((place) => place === "unseen"));
    }
    await shows(page, ".turn-frame.own .turn-plate", "Your turn");
    assert.equal(await page.locator(FACE_UP).count(), 2);
    await until(async () => await page.locator(FACE_UP).count() === 0, "the miss to turn back");

    while (!state().match.verdict) {
      const { player, sights } = table();
      const place = choosePlace(table(), 4, 1);
      if (player === opener) await rivalTurns(place);
      else {
        await shows(page, ".turn-plate", "Your turn");
        await (sights % 2 ? cells.nth(place).tap() : cells.nth(place).press("Enter"));
        await until(() => table().sights > sights);
      }
    }
    await reach(page, "won", "lost", "drawn");
    assert.equal(state().match.verdict.why, "cleared");
  },

  async "on one screen there is one board, and a touch counts for the zone whose turn it is"(site) {
    const { page, state } = await openScreen(site, "?players=2&mode=memory&level=1");
    await startRound(site, page);
    const table = () => state().match.memory[0];
    assert.equal(await page.locator("[role=grid]").count(), 1);
    const turners = new Set();
    while (turners.size < 2) {
      const { player, sights, places } = table();
      const { name } = entrantOf(state().match, player);
      await shows(page, ".turn-plate", name);
      await page.locator("[role=gridcell]").nth(places.indexOf("unseen")).tap();
      await until(() => table().sights === sights + 1);
      turners.add(player);
    }
    assert.equal(table().places[table().first].sight, table().sights);
  },
});
