// A series on the big screen: who is on it, what it calls out, and how it ends.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { en } from "../../static/wording.ts";
import { until } from "../../server/harness.ts";
import { follow, startMatch, stopClocks } from "../rooms.ts";
import { scanQrCode, shows, stillPainting } from "../screen.ts";
import { Crowd, nameAt } from "../series/crowd.ts";
import { PHONE, SCREENS, siteTests } from "../site.ts";
import { visit } from "../visit.ts";

const TV = { viewport: SCREENS.desktop };

/** The texts of the elements that are visible, and whole inside the box that would cut them off. */
function seen(page, selector) {
  return page.$$eval(selector, (elements) =>
    elements.filter((element) => {
      const [box, frame] = [element, element.closest(".table, .tv-crowd")].map((each) =>
        each.getBoundingClientRect()
      );
      const isInside = box.top >= frame.top && box.bottom <= frame.bottom && box.right <= frame.right;
      return isInside && box.width > 0 && getComputedStyle(element).visibility === "visible";
    }).map(({ textContent }) => textContent).sort());
}

siteTests("the big screen", {
  async "sixty pupils in four teams are all on it if the teacher shows all, and else only the first few"(
    site,
  ) {
    const crowd = await Crowd.gather(site, 60, { kind: "class", teams: 4, rounds: 2 });
    const { players, owner } = crowd;
    const names = players.map((_, index) => nameAt(index)).sort();
    const showAll = (showsAll) => owner.do({ do: "rules", changes: { showsAll } });
    async function namesOnlyLeaders(selector) {
      await showAll(false);
      await until(async () => await tv.locator(selector).count() === 2);
      const text = await tv.locator("main").textContent();
      assert.deepEqual(names.filter((name) => text.includes(name) && !/\d/.test(name)), [
        "Grandpa Li",
        "Noor",
      ]);
      await showAll(true);
      await until(async () => await tv.locator(selector).count() === 60);
    }
    const tv = await visit(site, `#/room/${crowd.id}/screen`, TV);
    await tv.getByText(en.tvJoined(60)).waitFor();
    assert.deepEqual(await seen(tv, ".tv-guests .name"), names);
    const large = await tv.locator("svg.qr").boundingBox();

    await crowd.start();
    await tv.locator(".countdown").waitFor({ state: "detached" });
    await shows(tv, ".tv-class", en.tvWholeClass);
    assert.deepEqual(await seen(tv, ".tv-lane .name"), []);
    await showAll(true);
    await tv.waitForSelector(".tv-lane");
    assert.deepEqual(await seen(tv, ".tv-lane .name"), names);
    assert.ok((await tv.locator("svg.qr").boundingBox()).width < large.width / 2);
    assert.equal(await scanQrCode(tv), `${site.origin}/#/room/${crowd.id}`);
    assert.equal(await tv.getByRole("button").count(), 1, "only Leave");

    await tv.evaluate(() => {
      globalThis.touched = new Set();
      new MutationObserver((changes) =>
        changes.forEach(({ target }) => {
          const lane = (target.closest ? target : target.parentElement).closest(".tv-lane");
          globalThis.touched.add(lane?.querySelector(".name").textContent);
        })
      ).observe(document.querySelector(".tv-track"), {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
    });
    const trails = () =>
      tv.locator(".tv-lane:has(.name:text-is('Noor')) canvas").evaluate((canvas) => canvas.toDataURL());
    const atTheStart = await trails();
    await crowd.play(players[4], 4);
    await until(async () => await trails() !== atTheStart);
    await shows(tv, ".tv-call", en.tvLeads("Noor"));
    await shows(tv, ".tv-leaders li:first-child", "Noor");
    assert.deepEqual(await tv.evaluate(() => [...globalThis.touched]), ["Noor"]);
    await crowd.play(players[1]);
    await shows(tv, ".tv-call", en.tvFinish(["Grandpa Li"], 0));
    await shows(tv, ".tv-count", en.tvFinished(1, 60));
    await namesOnlyLeaders(".tv-lane .name");

    await owner.do({ do: "pause" });
    await shows(tv, ".tv-paused", en.tvPaused);
    await owner.do({ do: "resume" });
    await crowd.endRound();
    site.skip(3000);
    await shows(tv, ".tv-interval li.tv-shown", "Grandpa Li");
    assert.deepEqual(await seen(tv, ".tv-ranking .name"), names);
    assert.equal(await tv.locator(".tv-interval .tv-teams li").count(), 4);
    await namesOnlyLeaders(".tv-ranking .name");

    await owner.do({ do: "finish" });
    await shows(tv, ".outcome h2", en.tvSuspense);
    site.skip(12_000);
    await shows(tv, ".outcome h2", en.keptTeamWins(en.teamColours[players[1].member.team]));
    assert.deepEqual(await seen(tv, ".outcome > .tv-ranking .name"), names);
    await namesOnlyLeaders(".outcome > .tv-ranking .name");
  },

  async "a picture race ends with the picture, and the places come from last to first"(site) {
    const crowd = await Crowd.gather(site, 4, {
      kind: "party",
      rounds: 1,
      game: { puzzle: "slide", size: 3 },
    });
    const tv = await visit(site, `#/room/${crowd.id}/screen`, TV);
    await tv.waitForSelector(".tv-gathering");
    await crowd.start();
    await stopClocks(site, tv);
    for (const player of crowd.players) {
      site.skip(1000);
      await crowd.play(player);
    }
    await tv.waitForSelector(".tv-picture canvas");
    const phone = await visit(site, `#/room/${crowd.id}`, PHONE);

    site.skip(4000);
    await shows(tv, ".outcome h2", en.tvSuspense);
    const revealed = [];
    for (const [wait, player] of [[1700, 3], [1700, 2], [1700, 1], [2700, 0]]) {
      assert.equal(await tv.locator(".outcome h2").textContent(), en.tvSuspense);
      if (player > 0) await shows(phone, ".suspense", en.watchScreen);
      if (player > 0) assert.doesNotMatch(await phone.locator("main").textContent(), new RegExp(nameAt(0)));
      site.skip(wait);
      revealed.push(nameAt(player));
      await until(async () => (await seen(tv, ".outcome bdi.name")).length >= revealed.length);
      assert.deepEqual(await seen(tv, ".outcome bdi.name"), revealed.sort());
    }
    await shows(tv, ".outcome h2", en.keptChampion(nameAt(0)));
    site.skip(1000);
    await shows(phone, ".crowning h2", en.seriesChampions([nameAt(0)]));

    const longest = "魏".repeat(LIMITS.nameLength);
    await crowd.owner.do({ do: "rename", name: longest });
    await shows(tv, ".outcome h2", en.keptChampion(longest));
    assert.equal((await seen(tv, ".tv-block span")).length, 3, "a long name pushes no points off the screen");
  },

  async "typed text is shown only if the owner allows it, and the tiles are the owner's"(site) {
    const { owner, players, id } = await Crowd.gather(site, 1, { kind: "class" });
    const tv = await visit(site, `#/room/${id}/screen`);
    await tv.waitForSelector(".tv-gathering");
    await owner.do({ do: "settings", changes: { chat: true } });
    await players[0].do({ do: "rename", name: "Rude name" });
    await players[0].do({ do: "phrase", phrase: "hello" });
    assert.equal(await players[0].do({ do: "say", text: "Rude words" }), null);
    await owner.do({ do: "rules", changes: { locked: true } });
    await shows(tv, ".status", en.tvLocked);
    await shows(tv, ".ticker", en.phrases.hello);
    assert.doesNotMatch(await tv.locator("body").textContent(), /Rude/);
    await owner.do({ do: "rules", changes: { freeText: true } });
    await shows(tv, ".ticker", "Rude words");

    const duel = await site.server.fillRoom(2);
    await follow(tv, `#/room/${duel[0].room.id}/screen`);
    await startMatch(site, duel[0].room.id, [], duel);
    await tv.waitForSelector(".tv-boards canvas");
    await tv.locator(".countdown").waitFor({ state: "detached" });
    const animals = await stillPainting(tv);
    await duel[0].do({ do: "theme", theme: "food" });
    await until(async () => await stillPainting(tv) !== animals);
    await duel[0].do({ do: "theme", theme: "animals" });
    await until(async () => await stillPainting(tv) === animals);
  },
});
