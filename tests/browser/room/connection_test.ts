// Nothing is lost to a reload, bad Wi-Fi, a locked phone, a second tab or a network without WebSockets.
import assert from "node:assert/strict";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import OLD_LEAVES from "../../fixtures/waiting-leaves-v1.json" with { type: "json" };
import { until } from "../../server/harness.ts";
import { clientFiles } from "../client_files.ts";
import { boardText, button, clearBoard, playPair, reach } from "../play.ts";
import { joinRival, openRoom, playRival, startMatch, stopClocks } from "../rooms.ts";
import { shows } from "../screen.ts";
import { siteTests } from "../site.ts";
import { holdTimers, visit } from "../visit.ts";
import { Wire } from "../wire.ts";

const LEAVES_KEY = "lianliankan.waiting-leaves";

const lock = (page) => page.getByRole("alert").filter({ hasText: "Connection lost" });

/** Waits until the server has stored or refused all that the page has sent. */
function settled(page) {
  return page.waitForFunction(() =>
    Object.values(sessionStorage).some((kept) => kept.includes(`"pending":[]`))
  );
}

async function duelOverHttp(site, sockets) {
  using wire = await Wire.to(site);
  wire.sockets = sockets;
  const { page, state } = await playRival(site, { level: 1 }, { origin: wire.origin });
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
  if (sockets === "blocked") await page.reload();
  await reach(page, "lobby");
  await button(page, "Leave").click();
  await until(() => state().members.length === 1);
}

siteTests("the connection", {
  async "a reload returns to the seat and the board, with a move that the host had not heard"(site) {
    using wire = await Wire.to(site);
    const { page, state } = await playRival(site, { gravity: "down" }, { origin: wire.origin });
    await playPair(page);
    await settled(page);
    await holdTimers(page);
    wire.silence();
    await playPair(page);
    const board = await boardText(page);
    assert.equal(state().match.entrants[1].pairs, 1);
    await page.reload();
    await reach(page, "playing");
    await settled(page);
    assert.equal(await boardText(page), board);
    assert.equal(state().match.entrants[1].pairs, 2);
  },

  async "moves made while cut off count once and earn no combo, and then the board locks"(site) {
    using wire = await Wire.to(site);
    const { page: other, id, state } = await openRoom(site);
    const page = await visit(site, `#/room/${id}`, { origin: wire.origin });
    await startMatch(site, id, [other, page]);
    await holdTimers(page);
    wire.cut();
    await shows(other, ".rival", "Reconnecting…");
    await page.getByText("Reconnecting to the host").waitFor();
    for (let pairs = 0; pairs < 3; pairs++) await playPair(page);
    const board = await boardText(page);

    await holdTimers(page, false);
    await lock(page).waitFor();
    await playPair(page);
    assert.equal(await boardText(page), board);
    wire.mend();
    await lock(page).waitFor({ state: "detached" });
    await shows(other, ".rival", "26 left · 30 pts");
    await settled(page);
    assert.equal(await boardText(page), board);
    assert.equal(state().match.entrants[1].pairs, 3);
  },

  async "a phone that wakes drops its dead socket without waiting"(site) {
    using wire = await Wire.to(site);
    const { page, rival } = await playRival(site, {}, { origin: wire.origin });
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
  },

  async "the time that the host slept is given back to the page's clock"(site) {
    const { page, rival, id } = await joinRival(site);
    await stopClocks(site, page);
    await startMatch(site, id, [page], [rival]);
    for (const [slept, phrase, text] of [[30_000, "wait", "One moment"], [1000, "oops", "Oops"]]) {
      await page.evaluate((slept) => {
        const now = performance.now() + slept;
        performance.now = () => now;
      }, slept);
      site.skip(0);
      await rival.do({ do: "phrase", phrase });
      await shows(page, "[role=log]", text);
    }
    assert.equal(await page.getByRole("timer").textContent(), "2:00");
  },

  async "a socket that falls silent is replaced by itself"(site) {
    using wire = await Wire.to(site);
    const { page, rival } = await joinRival(site, {}, { origin: wire.origin });
    wire.silence();
    await button(page, "Hello!").click();
    await shows(page, "[role=log]", "Hello!");
    await settled(page);
    await until(() => rival.room.chat.length === 1);
  },

  async "a player whose seat has run out is seated afresh, with the chat that they could not send"(site) {
    using wire = await Wire.to(site);
    const { page, state } = await joinRival(site, {}, { origin: wire.origin });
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
  },

  async "leaving while cut off reaches the room later, even after a reload"(site) {
    using wire = await Wire.to(site);
    const { page, state } = await playRival(site, { level: 9 }, { origin: wire.origin });
    wire.cut();
    await button(page, "Leave").click();
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await reach(page, "menu");
    // One for a room that has long closed waits beside it.
    await page.evaluate(([key, { v, data }]) => {
      localStorage[key] = JSON.stringify({ v, data: [...data, ...JSON.parse(localStorage[key]).data] });
    }, [LEAVES_KEY, OLD_LEAVES]);
    await page.goto("about:blank");
    assert.equal(state().match.verdict, null);
    wire.mend();
    await page.goto(wire.origin);
    await until(() => state().match.verdict?.why === "forfeit");
    await page.waitForFunction((key) => JSON.parse(localStorage[key]).data.length === 0, LEAVES_KEY);
  },

  async "a second tab takes the seat, and the first can join as another player"(site) {
    const { page: first, id, state } = await openRoom(site);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.getByText("Your seat is open in another tab").waitFor();
    await first.evaluate(() => dispatchEvent(new Event("online")));
    await button(first, "Join as another player").click();
    await shows(second, ".seats", "2 / 8");
    await startMatch(site, id, [first, second]);
    await first.reload();
    await reach(first, "playing");
    await playPair(first);
    await shows(second, ".rival", "30 left");
    assert.deepEqual(state().match.entrants.map(({ pairs }) => pairs), [0, 1]);
  },

  "where WebSockets are blocked a duel runs over HTTP": (site) => duelOverHttp(site, "blocked"),
  "where WebSockets hang a duel runs over HTTP": (site) => duelOverHttp(site, "hung"),

  async "a page of another build is told to reload, and keeps its seat"(site) {
    const { page, state } = await joinRival(site);
    const menu = await visit(site, "");
    const files = await clientFiles();
    const { build } = files;
    try {
      files.build = "another";
      await site.server.restart();
      for (const each of [page, menu]) await each.getByText("The host runs another version").waitFor();
    } finally {
      files.build = build;
    }
    await site.server.restart();
    await button(page, "Reload").click();
    await reach(page, "lobby");
    assert.equal(state().members.length, 2);
  },
});
