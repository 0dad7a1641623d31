// A brawl on a player's page: gifts, using items by tap and by key, and what a rival throws.
import assert from "node:assert/strict";
import { kitOf } from "../../../game/brawl/kit.ts";
import { until } from "../../server/harness.ts";
import { button, playPair, reach } from "../play.ts";
import { playFreePair } from "../puzzles/special_tiles.ts";
import { startMatch } from "../rooms.ts";
import { shows } from "../screen.ts";
import { MOVING, PHONE, siteTests } from "../site.ts";
import { toasted, visit } from "../visit.ts";
import { give } from "./brawl.ts";

siteTests("brawl", {
  async "a gift is banked and thrown in two taps or two keys, and a rival's ice lands"(site) {
    const rivals = await site.server.fillRoom(2, { mode: "brawl", level: 3 });
    const { id } = rivals[0].room;
    const state = () => site.server.roomState(id);
    const kit = (seat) => kitOf(state().match.entrants[seat]);
    const page = await visit(site, `#/room/${id}`, PHONE);
    await reach(page, "lobby");
    await startMatch(site, id, [page], rivals);

    await page.waitForSelector("[role=gridcell][data-gift]");
    const gifts = () => page.locator("[role=gridcell][data-gift]").count();
    assert.equal(await gifts(), 6);
    while (await gifts() === 6) await playPair(page);
    await page.waitForSelector(".slot[data-gift]");

    give(site, state, 2, ["fog", "mirror", "shield"]);
    await page.waitForSelector(".slot[data-gift=fog] + [data-gift=mirror] + [data-gift=shield]");
    await button(page, "Fog").tap();
    const [board, targets] = await Promise.all(
      [".board", ".targets"].map((each) => page.locator(each).boundingBox()),
    );
    assert.ok(targets.y >= board.y + board.height);
    // A tap in the first moment is taken for the second half of a double tap.
    await until(async () => {
      await page.locator(".target").first().tap({ timeout: 500 }).catch(() => {});
      return kit(0).hit;
    });
    await shows(page, ".hit", /Fog.*Owner/);
    for (const key of ["2", "2"]) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await until(() => kit(1).hit?.weapon === "mirror");

    give(site, state, 0, ["freeze", "ice", null]);
    await button(page, "Shield").tap();
    await until(() => kit(2).shield);
    const on = state().match.entrants[2].id;
    await rivals[0].do({ do: "use", match: 1, slot: 0, on });
    await toasted(page, "Your shield stopped Freeze from Owner!");
    await rivals[0].do({ do: "use", match: 1, slot: 1, on });
    await toasted(page, "Ice from Owner!");
    await page.waitForSelector("[data-cover=ice]");
    const { pairs } = state().match.entrants[2];
    await playFreePair(page);
    await until(() => state().match.entrants[2].pairs === pairs + 1);
  },
}, MOVING);
