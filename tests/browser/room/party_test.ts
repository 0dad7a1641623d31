// Rooms of many: seats, spectators, the big screen, and what the owner can do.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { en } from "../../static/wording.ts";
import { button, clearBoard, phaseOf, reach, roomOf } from "../play.ts";
import { layoutLink } from "../puzzles/special_tiles.ts";
import { follow, openRoom, skipCountdown, startMatch } from "../rooms.ts";
import { scanQrCode, sees, shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { toasted, visit } from "../visit.ts";

siteTests("a party", {
  async "eight players race before a spectator, and then before the big screen"(site) {
    // Three pages paint every move, so the board is a small one.
    const owner = await visit(site, layoutLink("####/####", "", "room/new"));
    const id = await roomOf(owner);
    const state = () => site.server.roomState(id);
    const phone = await visit(site, `#/room/${id}`, PHONE);
    const others = await Promise.all(Array.from({ length: 6 }, () => site.server.join({ room: id })));
    await shows(owner, ".seats", "8 / 8");
    const spectator = await visit(site, `#/room/${id}`);
    await spectator.getByText("This room is full").waitFor();
    await button(spectator, "Watch").click();
    await reach(spectator, "watching");

    await startMatch(site, id, [owner, phone], others);
    others[0].move();
    await shows(phone, ".standings li:first-child", /[1-9]\d* left/);
    for (const [page, boards] of [[owner, 7], [spectator, 8]]) {
      await shows(page, ".rival", /(?<!\d)6 left/);
      assert.equal(await page.locator(".rival").count(), boards);
    }
    assert.equal(await spectator.getByRole("grid").count(), 0);

    await clearBoard(owner);
    await reach(owner, "won");
    await reach(phone, "lost");
    await shows(spectator, "h2", `${state().members[0].name} wins`);
    assert.equal(await phaseOf(spectator), "watching");

    const screen = spectator;
    await follow(screen, `#/room/${id}/screen`);
    await screen.locator(".big-screen").waitFor();
    await startMatch(site, id, [owner, phone], others);
    others[0].move();
    await shows(screen, ".rival", /(?<!\d)6 left/);
    assert.equal(await screen.locator(".rival").count(), 8);
    await others[0].playOut();
    await shows(screen, "h2", `${others[0].member.name} wins`);
    assert.equal(await phaseOf(screen), "watching");
  },

  async "a guest's PC becomes the big screen, which stays awake and keeps a result apart from the next game"(
    site,
  ) {
    const [ann, bo, cy] = await site.server.fillRoom(3, { mode: "grab" });
    const { id } = ann.room;
    const page = await visit(site, `#/room/${id}`);
    await page.evaluate(() =>
      navigator.wakeLock = { request: (kind) => Promise.resolve(globalThis.locked = kind) }
    );
    await page.getByRole("link", { name: "Big screen" }).click();
    await shows(page, ".big-screen .seats", "3 / 8");
    assert.equal(await page.evaluate(() => globalThis.locked), "screen");
    await shows(page, ".invitation", ann.room.code);
    assert.equal(await scanQrCode(page), `${site.origin}/#/room/${id}`);

    await startMatch(site, id, [], [ann, bo, cy]);
    for (const player of [ann, bo]) {
      await until(() => player.match.entrants[0].pairs === (player === ann ? 0 : 1));
      await player.do({ do: "play", match: 1, action: player.plan()[0] });
    }
    site.skip(ann.round.position.limit);
    await shows(page, ".outcome h2", `${ann.member.name} and ${bo.member.name} share first place`);
    await ann.do({ do: "settings", changes: { mode: "together" } });
    await page.locator(".seats").waitFor();
    await shows(page, ".ticker", "Last match, Grab");
    assert.equal(await page.locator(".outcome").count(), 0);

    await startMatch(site, id, [], [ann, bo, cy]);
    await ann.do({ do: "remove", id: cy.id });
    await toasted(page, `${cy.match.entrants[2].name} was removed`);
    for (const player of [ann, bo]) await player.do({ do: "leave" });
    await shows(page, ".outcome", /Everyone left the match.*Removed/);
    site.skip(20_000);
    await page.locator(".seats").waitFor();
  },

  async "a latecomer and a straggler watch and play next, a spectator gets a free seat, and then the room"(
    site,
  ) {
    const [first, second] = await site.server.fillRoom(2);
    const { id } = first.room;
    await startMatch(site, id, [], [first, second]);
    const page = await visit(site, `#/room/${id}`);
    await page.getByText("A match is under way").waitFor();
    await button(page, "Watch").click();
    await sees(page, "will play in the next match");
    await first.playOut();
    await shows(page, "h2", "Owner wins");
    await startMatch(site, id, [page], [first, second]);

    await first.playOut();
    await reach(page, "lost");

    for (const player of [first, second]) await player.ready();
    await first.do({ do: "start" });
    await reach(page, "watching");
    await sees(page, "will play in the next match");

    const [owner, guest] = await site.server.fillRoom(2, { seats: 2 }, { name: "Mei" });
    await follow(page, "#/together");
    await button(page, `${owner.member.name}'s room`).click();
    await button(page, "Play next").click();
    await button(page, "Waiting for a seat").waitFor();
    await guest.do({ do: "leave" });
    await reach(page, "lobby");

    await owner.do({ do: "settings", changes: { seats: 3 } });
    await owner.do({ do: "leave" });
    await toasted(page, "Mei left · The room is now yours");
    await button(page, "Easy bot").click();
    await shows(page, ".seats", "Easy Bot");

    // An owner who only watches leaves nobody out by starting.
    await button(page, "Fair bot").click();
    await button(page, "Settings").click();
    await button(page, "Give up my seat").click();
    await page.getByRole("button", { name: "Start", exact: true }).waitFor();
  },

  async "the owner invites, sets the game, adds a bot, removes a guest and starts without a straggler"(site) {
    const { page: owner, id, state } = await openRoom(site);
    assert.equal(await scanQrCode(owner), `${site.origin}/#/room/${id}`);
    await button(owner, "Sharp bot").click();
    await button(owner, "Remove Sharp Bot").click();
    await until(() => state().members[0].done === 2 && state().members.length === 1);

    const guest = await visit(site, `#/room/${id}`);
    await button(guest, "Ready").click();
    await shows(owner, "[role=status]", "Waiting for you to press Ready");
    await until(() => state().members[1].ready);
    assert.equal(await guest.getByRole("radio").count(), 0);

    await owner.getByRole("radio", { name: "Battle" }).click();
    await toasted(guest, "The owner changed the settings");
    await shows(guest, "[role=status]", "Waiting for you to press Ready");
    await owner.getByRole("button", { name: "Change", exact: true }).click();
    await button(owner, "All choices").click();
    for (const name of ["Level 4", "Heart", "Down"]) {
      await owner.getByRole("radio", { name: new RegExp(`^${name}`) }).click();
    }
    await owner.getByRole("combobox", { name: "Seats" }).selectOption("3");
    await owner.getByRole("switch", { name: "Allow chat" }).click();
    await owner.getByRole("switch", { name: "Show in the list" }).click();
    await until(() => !state().settings.listed);
    const chosen = { mode: "battle", level: 4, shape: "heart", gravity: "down", seats: 3, chat: false };
    assert.deepEqual(state().settings, { ...state().settings, ...chosen });
    await guest.getByRole("textbox", { name: "Chat", disabled: true }).waitFor();
    await shows(guest, ".summary", /Battle.*Heart/);

    await button(owner, "Done").click();
    await button(owner, "Remove ").click();
    await owner.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await guest.getByText("You were removed from this room").waitFor();

    await site.server.join({ room: id, name: "Straggler" });
    const keen = await site.server.join({ room: id });
    await keen.ready();
    await button(owner, "Ready").click();
    await shows(owner, "[role=status]", "Waiting for Straggler");
    await button(owner, "Start without the others").click();
    await skipCountdown(site, id, [owner]);
    assert.equal(state().match.entrants.length, 2);

    // The room is told the owner's tiles, for the big screen.
    await button(owner, "Settings").click();
    for (const theme of ["food", "animals"]) {
      await owner.getByRole("radio", { name: en.themes[theme] }).click();
      await until(() => state().members[0].theme === theme);
    }
  },
});
