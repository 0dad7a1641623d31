// Special tiles in the page: their cells, taps, tips and links, alone and in a room.
import assert from "node:assert/strict";
import { en } from "../../static/wording.ts";
import MET from "../../fixtures/specials-met-v1.json" with { type: "json" };
import { button, reach, roomOf, tap } from "../play.ts";
import { startMatch } from "../rooms.ts";
import { shows, stillPainting } from "../screen.ts";
import { MOVING, siteTests } from "../site.ts";
import { goTo, story } from "../story.ts";
import { toasted, visit } from "../visit.ts";
import { layoutLink, playFreePair, readFacts } from "./special_tiles.ts";

const MET_KEY = "lianliankan.specials-met";
const at = (col) => ({ row: 0, col });

siteTests("special tiles", {
  "one layout after another": story((site) => visit(site, "", MOVING), {
    async "each kind is named in the grid, answers a tap, and is taught once"(page) {
      await goTo(page, layoutLink("X=*?CFKKL#/.########.", "&kinds=3&seed=7"));
      const facts = await readFacts(page);
      assert.deepEqual(
        facts.slice(0, 10).map(({ terrain, cover, mark }) => terrain ?? cover ?? mark),
        ["stone", "crate", "ice", "face-down", "clock", "fuse", "key", "key", "lock", undefined],
      );
      assert.deepEqual(facts.slice(0, 3).map(({ kind }) => kind !== ""), [false, false, true]);
      [
        /^Stone,/,
        /^Crate,/,
        / in ice,/,
        /^Face-down tile,/,
        / with a clock,/,
        / with a fuse, \d+ pairs left/,
        /^Key,/,
      ]
        .forEach((name, index) => assert.match(facts[index].name, name));

      await tap(page, at(3), at(2));
      await toasted(page, `Ice · ${en.specialRules.ice}`);
      const plain = facts.find(({ kind, cover, mark }) => kind === facts[3].kind && !cover && !mark);
      assert.equal((await readFacts(page))[3].name.split(",")[0], plain.name.split(",")[0]);
      await tap(page, at(6), at(7));
      const after = await readFacts(page);
      assert.deepEqual([after[3].name, after[8].cover], [facts[3].name, undefined]);

      for (const special of ["stones", "crates"]) {
        await shows(page, ".tip", en.specialRules[special]);
        await button(page, en.tipUnderstood).click();
      }
      assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), MET_KEY)), MET);
      await page.evaluate((hash) => location.hash = hash, layoutLink("X=##"));
      await page.waitForFunction(() => document.querySelectorAll("[role=gridcell]").length === 4);
      assert.equal(await page.locator(".tip").count(), 0);
    },

    async "a layout is cleared through the grid, and its motions leave nothing on the canvas"(page) {
      await goTo(page, layoutLink("KK*##L/#X#=#?/C##F#*", "&kinds=4&gravity=down&seed=7"));
      for (let pair = 0; pair < 6; pair++) assert.ok(await playFreePair(page));
      const played = await stillPainting(page);
      const facts = await readFacts(page);
      await button(page, en.leave).click();
      await button(page, en.continueGame).click();
      await button(page, en.resume).click();
      assert.deepEqual(await readFacts(page), facts);
      assert.ok(await stillPainting(page) === played, "a fresh painting differs");
      while (await playFreePair(page));
      await reach(page, "won");
    },

    async "on a dead board the stones give way, and the player is told"(page) {
      await goTo(page, layoutLink("#X/X#/../##", "&kinds=1"));
      await readFacts(page);
      await tap(page, { row: 3, col: 0 }, { row: 3, col: 1 });
      await toasted(page, en.gaveWay(["stones"]));
      assert.ok((await readFacts(page)).every(({ terrain }) => !terrain));
      await button(page, en.demo).click();
      await reach(page, "won");
    },

    async "a link that can't be dealt gets the cause, alone and for a room"(page) {
      await goTo(page, layoutLink("#X/X#"));
      await shows(page, "main", en.layoutFaults["no-partner"]());
      assert.equal(await page.locator(".blamed rect").count(), 2);
      await page.evaluate((hash) => location.hash = hash, layoutLink("##/#Z", "", "room/new"));
      await shows(page, "main", "Row 2 has the character “Z”");
    },

    async "a room is opened on a layout, which both players get"(page, site) {
      await goTo(page, layoutLink("*##*/X##=", "&kinds=2&gravity=left", "room/new"));
      const id = await roomOf(page);
      const guest = await visit(site, `#/room/${id}`);
      await shows(guest, "main", en.ownLayout);
      await startMatch(site, id, [page, guest]);
      assert.equal(site.server.roomState(id).settings.gravity, "left");
      assert.deepEqual(await readFacts(guest), await readFacts(page));
      while (await playFreePair(guest));
      await reach(page, "lost");
    },
  }),
});
