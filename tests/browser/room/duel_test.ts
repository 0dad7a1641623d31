// A duel in the browser, from Ready to the result, and the ways out of it.
import assert from "node:assert/strict";
import { timeUpAt } from "../../../game/room/quick/verdict.ts";
import { until } from "../../server/harness.ts";
import { doubleClick } from "../gestures.ts";
import {
  blockedPair,
  boardText,
  button,
  clearBoard,
  phaseOf,
  playPair,
  reach,
  roomOf,
  tap,
} from "../play.ts";
import { layoutLink } from "../puzzles/special_tiles.ts";
import { joinRival, openRoom, playRival, skipCountdown, SMALL, startMatch, stopClocks } from "../rooms.ts";
import { painting, shows, stillPainting } from "../screen.ts";
import { LIVELY, PHONE, siteTests } from "../site.ts";
import { toasted, toastsOf, visit } from "../visit.ts";

const question = (page) => page.getByRole("dialog", { name: "Leave the match?" });
const back = (page) => page.evaluate(() => history.back());

function runOutOfTime(site, { match }) {
  site.skip(timeUpAt(match) - site.server.inner.rooms.clock.now());
}

/** A double click on Ready is one press, in the lobby and for a rematch. It ends one pair into a match. */
async function doubleClickReady(site, { page, rival, id, state }) {
  for (const presses of [1, 2]) {
    await doubleClick(button(page, "Ready"), () => button(page, "Wait, not yet").waitFor());
    await rival.ready();
    await skipCountdown(site, id, [page], [rival]);
    assert.equal(state().members[1].done, presses);
    await rival.playOut();
    await reach(page, "lost");
  }
  // Both clicks are sent before the answer to the first, which starts the match.
  await rival.ready();
  await button(page, "Ready").evaluate((ready) => (ready.click(), ready.click()));
  await skipCountdown(site, id, [page]);
  await playPair(page);
  await until(() => state().match.entrants[1].pairs === 1);
  assert.equal(state().members[1].done, 4);
  assert.deepEqual(await toastsOf(page), []);
}

siteTests("a duel", {
  async "two pages play one deal, see each other live, rematch in one tap, and one forfeits"(site) {
    const owner = await visit(site, layoutLink(SMALL.layout, "", "room/new"), LIVELY);
    const id = await roomOf(owner);
    const guest = await visit(site, `#/room/${id}`, { ...PHONE, ...LIVELY });
    await startMatch(site, id, [owner, guest]);
    const deal = await boardText(owner);
    assert.equal(await boardText(guest), deal);

    await shows(owner, ".rival", "12 left · 0 pts");
    const before = await stillPainting(owner, ".rival");
    await playPair(guest);
    await shows(owner, ".rival", /10 left · [1-9]\d* pts/);
    await until(async () => await painting(owner, ".rival") !== before);
    assert.equal(await boardText(owner), deal);

    await clearBoard(owner);
    await reach(owner, "won");
    await reach(guest, "lost");
    await shows(owner, ".tally-line", /Best combo ×[1-9]\d*\s+Accuracy 100%/);
    await shows(guest, ".tally-line", "Best combo ×1 Accuracy 100%");
    await shows(guest, ".tally .chip", /\D ×1$/);
    await startMatch(site, id, [owner, guest]);
    assert.notEqual(await boardText(owner), deal);
    assert.equal(await boardText(guest), await boardText(owner));

    const { name } = site.server.roomState(id).members[1];
    await button(guest, "Leave").click();
    await question(guest).getByRole("button", { name: "Leave" }).click();
    await reach(guest, "menu");
    await reach(owner, "won");
    await toasted(owner, `${name} left and forfeits`);
  },

  async "the countdown follows the server's clock, hides the board, and says Go once if the match is still on"(
    site,
  ) {
    const { page, rival: leaver } = await joinRival(site);
    await stopClocks(site, page);
    await leaver.ready();
    await button(page, "Ready").click();
    await reach(page, "countdown");
    await leaver.do({ do: "leave" });
    await shows(page, "[aria-live]", "You win!");
    assert.doesNotMatch(await page.textContent("[aria-live]"), /Go!/);

    const { rival } = await joinRival(site, {}, { page });
    await rival.ready();
    await button(page, "Ready").click();
    for (const seconds of ["3", "2", "1"]) {
      await shows(page, ".countdown b", seconds);
      assert.equal(await phaseOf(page), "countdown");
      assert.equal(await page.getByRole("grid").count(), 0);
      site.skip(1000);
    }
    await reach(page, "playing");
    await page.getByRole("grid").waitFor();
    await shows(page, "[aria-live]", "Go!");

    // No slow message brings the countdown back.
    const now = site.server.inner.rooms.clock.now();
    for (const connection of site.server.inner.connections.open.values()) {
      connection.send(JSON.stringify({ t: "beat", now: now - 1500 }), now);
    }
    await rival.do({ do: "phrase", phrase: "luck" });
    await shows(page, "[role=log]", "Good luck!");
    assert.equal(await phaseOf(page), "playing");
  },

  async "on a phone a double click on Ready is one press, and time runs out on a win, a loss and a draw"(
    site,
  ) {
    const room = await joinRival(site, {}, PHONE);
    const { page, rival, id, state } = room;
    await doubleClickReady(site, room);
    runOutOfTime(site, state());
    await reach(page, "won");
    await page.getByText("Time ran out").waitFor();

    await startMatch(site, id, [page], [rival]);
    rival.move();
    await until(() => state().match.entrants[0].pairs === 1);
    runOutOfTime(site, state());
    await reach(page, "lost");

    await startMatch(site, id, [page], [rival]);
    runOutOfTime(site, state());
    await reach(page, "drawn");

    // The result names the next match when it is no rematch.
    await button(page, "Ready for a rematch").waitFor();
    await rival.do({ do: "settings", changes: { mode: "battle", level: 3 } });
    await page.getByText("Next: Battle · Level 3").waitFor();
    await button(page, "Ready$").waitFor();
  },

  async "Back asks in a match, also as the tab's first page and after a reload, until the match ends"(site) {
    const { page, rival, id, state } = await playRival(site, { level: 3 });
    await playPair(page);
    await tap(page, ...await blockedPair(page));
    for (const reloaded of [false, true]) {
      if (reloaded) await page.reload().then(() => reach(page, "playing"));
      await back(page);
      await question(page).getByRole("button", { name: "Cancel" }).click();
      assert.ok(page.url().endsWith(id));
      assert.equal(await phaseOf(page), "playing");
    }

    await back(page);
    await question(page).waitFor();
    await rival.playOut();
    await reach(page, "lost");
    await question(page).waitFor({ state: "detached" });
    await shows(page, ".tally-line", "Accuracy 50%");
    await startMatch(site, id, [page], [rival]);
    assert.equal(await question(page).count(), 0);

    await back(page);
    await question(page).getByRole("button", { name: "Leave" }).click();
    await button(page, "Solo").waitFor();
    await until(() => state().match.verdict?.why === "forfeit");
  },

  async "Back closes a dialog and leaves a lobby without a question, and a double click on Ready is one press"(
    site,
  ) {
    const { page, state } = await openRoom(site);
    await button(page, "Change$").click();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await page.waitForSelector("dialog", { state: "detached" });
    assert.deepEqual([await phaseOf(page), state().members.length], ["lobby", 1]);
    await page.goBack();
    await reach(page, "menu");

    const owner = await site.server.join({ name: "Mei" });
    await button(page, "Play together").click();
    await button(page, "Mei's room").click();
    await reach(page, "lobby");
    await back(page);
    await button(page, "Create a room").waitFor();
    await until(() => site.server.roomState(owner.room.id).members.length === 1);

    await doubleClickReady(site, await joinRival(site, {}, { page }));
  },
});
