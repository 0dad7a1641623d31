// Nothing is lost to a reload, bad Wi-Fi, a locked phone, a second tab or a network without WebSockets.
import assert from "node:assert/strict";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { until } from "../../server/harness.ts";
import { clientFiles } from "../client_files.ts";
import { boardText, button, clearBoard, playPair, reach } from "../play.ts";
import { follow, joinRival, openRoom, playRival, SMALL, stopClocks } from "../rooms.ts";
import { shows } from "../screen.ts";
import { siteTests } from "../site.ts";
import { holdTimers } from "../visit.ts";
import { Wire } from "../wire.ts";

const lock = (page) => page.getByRole("alert").filter({ hasText: "Connection lost" });

/** Waits until the server has stored or refused all that the page has sent. */
function settled(page) {
  return page.waitForFunction(() =>
    Object.values(sessionStorage).some((kept) => kept.includes(`"pending":[]`))
  );
}

siteTests("the connection", {
  async "a match outlasts a cut, a reload with a move that the host had not heard, and a locked phone"(site) {
    using wire = await Wire.to(site);
    const { page, rival, state } = await playRival(site, { gravity: "down" }, { origin: wire.origin });
    await rival.drop();
    await shows(page, ".rival", "Reconnecting…");
    await rival.join();

    // Moves made while cut off count once and earn no combo, and then the board locks.
    await holdTimers(page);
    wire.cut();
    await page.getByText("Reconnecting to the host").waitFor();
    for (let pairs = 0; pairs < 3; pairs++) await playPair(page);
    const locked = await boardText(page);
    await holdTimers(page, false);
    await lock(page).waitFor();
    await playPair(page);
    assert.equal(await boardText(page), locked);
    wire.mend();
    await lock(page).waitFor({ state: "detached" });
    await until(() => rival.match.rounds[1].position.left === 26);
    await settled(page);
    assert.equal(await boardText(page), locked);
    assert.deepEqual([rival.match.entrants[1].pairs, rival.match.rounds[1].position.score], [3, 30]);

    await holdTimers(page);
    wire.silence();
    await playPair(page);
    const board = await boardText(page);
    assert.equal(state().match.entrants[1].pairs, 3);
    await page.reload();
    await reach(page, "playing");
    await settled(page);
    assert.equal(await boardText(page), board);
    assert.equal(state().match.entrants[1].pairs, 4);

    // A phone that wakes drops its dead socket without waiting.
    await stopClocks(site, page);
    wire.silence();
    site.skip(30_000);
    rival.move();
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 30_000;
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await shows(page, ".rival", "30 left");
    const { startsAt, rounds } = rival.match;
    const left = Math.ceil(
      (startsAt + rounds[0].position.limit - site.server.inner.rooms.clock.now()) / 1000,
    );
    await shows(page, "[role=timer]", `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);

    // Leaving needs no host, which hears of it later.
    wire.cut();
    await button(page, "Leave").click();
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await reach(page, "menu");
    assert.equal(state().match.verdict, null);
    wire.mend();
    await holdTimers(page, false);
    await until(() => state().match.verdict?.why === "forfeit");
  },

  async "a player whose seat has run out is seated afresh with their chat, and keeps that seat for a new build"(
    site,
  ) {
    using wire = await Wire.to(site);
    const { page, id, state } = await joinRival(site, {}, { origin: wire.origin });
    const chat = page.getByRole("textbox", { name: "Chat" });
    wire.cut();
    await chat.fill("Back soon");
    await chat.press("Enter");
    await until(() => state().members[1].away !== null);
    site.skip(SEAT_HOLD);
    await until(() => state().members.length === 1);
    wire.mend();
    await page.getByText("you have joined anew").first().waitFor();
    assert.equal(await chat.inputValue(), "Back soon");
    await button(page, "Ready").click();
    await until(() => state().members[1].ready);

    const seat = state().members[1].id;
    const files = await clientFiles();
    const { build } = files;
    try {
      files.build = "another";
      await site.server.restart();
      await page.getByText("The host runs another version").waitFor();
      await follow(page, "#/");
      await button(page, "Solo").waitFor();
      await page.getByText("The host runs another version").waitFor();
      await follow(page, `#/room/${id}`);
      await button(page, "Solo").waitFor({ state: "detached" });
      await page.getByText("The host runs another version").waitFor();
    } finally {
      files.build = build;
    }
    await site.server.restart();
    await button(page, "Reload").click();
    await reach(page, "lobby");
    assert.deepEqual(state().members.slice(1).map(({ id }) => id), [seat]);
  },

  async "a second tab takes the seat, and the first can join as another player"(site) {
    const { page: first } = await openRoom(site);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.getByText("Your seat is open in another tab").waitFor();
    await first.evaluate(() => dispatchEvent(new Event("online")));
    await button(first, "Join as another player").click();
    await shows(second, ".seats", "2 / 8");
  },

  async "where WebSockets are blocked a duel runs over HTTP"(site) {
    using wire = await Wire.to(site);
    wire.sockets = "blocked";
    const { page, state } = await playRival(site, SMALL, { origin: wire.origin });
    await playPair(page);
    await settled(page);

    // What worked before is tried first, so a second loss doesn't wait out the WebSocket again.
    await holdTimers(page);
    const tried = wire.socketsTried;
    const { version } = state();
    wire.cut();
    wire.mend();
    await until(() => state().version > version && state().members[1].away === null);
    assert.equal(wire.socketsTried, tried);
    await holdTimers(page, false);

    await clearBoard(page);
    await reach(page, "won");
    await button(page, "Back to the lobby").click();
    await reach(page, "lobby");
    await button(page, "Leave").click();
    await until(() => state().members.length === 1);
  },
});
