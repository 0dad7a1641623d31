// The ways into a room, and the host's page that leads to them.
import assert from "node:assert/strict";
import { newSecret, until } from "../../server/harness.ts";
import { doubleClick } from "../gestures.ts";
import { button, reach, roomOf } from "../play.ts";
import { follow, joinRival, openRoom } from "../rooms.ts";
import { scanQrCode, shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { stored } from "../storage.ts";
import { visit } from "../visit.ts";

/** Only ever shown, never contacted. */
const ADDRESSES = [{ adapter: "Wi-Fi", address: "192.0.2.19" }, {
  adapter: "Cable",
  address: "198.51.100.23",
}];

async function assertQrCode(page, url) {
  await page.getByRole("img", { name: `QR code for ${url}` }).waitFor();
  assert.equal(await scanQrCode(page), url);
}

siteTests("joining", {
  async "a link seats a newcomer under a name that they can change, and a double click enters a room once"(
    site,
  ) {
    const { page: guest, state } = await joinRival(site, {}, PHONE);
    assert.match(state().members[1].name, /^[A-Z][a-z]+ [A-Z][a-z]+/);
    const firstAnimal = state().members[1].avatar;

    await button(guest, "Change your name").click();
    await guest.getByRole("textbox", { name: "Nickname" }).fill("小雨 <b>");
    await guest.keyboard.press("Enter");
    await shows(guest, ".seats", "小雨 <b>");
    await button(guest, "Leave").click();
    await until(() => state().members.length === 1);
    await guest.locator("button.room").click();
    await until(() => state().members[1]?.name === "小雨 <b>");
    const [local, ...others] = await stored(guest, "players");
    assert.deepEqual([local.name, others], [null, []], "a seat's name makes no player");
    assert.deepEqual([firstAnimal, state().members[1].avatar], [local.avatar, local.avatar]);

    // The second click of a double click presses nothing on the next screen.
    const owner = await site.server.join({ name: "Mei" });
    await follow(guest, "#/together");
    const commands = async (id) => {
      await guest.getByRole("button", { name: "Hello!" }).click();
      const { members } = await until(() => site.server.roomState(id).chat[0] && site.server.roomState(id));
      return members.map(({ done }) => done);
    };
    await doubleClick(button(guest, "Mei's room"), () => reach(guest, "lobby"));
    assert.deepEqual(await commands(owner.room.id), [0, 1]);
    await guest.goBack();
    await doubleClick(button(guest, "Create a room"), () => reach(guest, "lobby"));
    assert.deepEqual(await commands(await roomOf(guest)), [1]);
  },

  async "the list is live, a code finds an unlisted room, and links to a closed room and the host's page say so"(
    site,
  ) {
    const page = await visit(site, "#/together");
    await page.getByText("No room is open yet").waitFor();
    const owner = await site.server.join({ name: "Mei" });
    await button(page, "Mei's room").waitFor();
    await owner.do({ do: "settings", changes: { listed: false } });
    await page.getByText("No room is open yet").waitFor();

    await button(page, "Back").click();
    await button(page, "Solo").waitFor();
    const code = page.getByRole("textbox", { name: "Room code" });
    await code.fill("0000");
    await shows(page, "[role=alert]", "No room has that code");
    await code.fill(owner.room.code);
    assert.equal(await roomOf(page), owner.room.id);
    await reach(page, "lobby");

    await follow(page, `#/room/${"0".repeat(26)}`);
    await page.getByText("This room has closed").waitFor();
    await button(page, "Find a room").click();
    await button(page, "Create a room").waitFor();

    await follow(page, "#/host");
    await page.getByText("start the program again").waitFor();
    assert.equal(await button(page, "Quit").count(), 0);
  },

  async "the host's page chooses the address in every QR code, counts devices, helps when none comes, and quits"(
    site,
  ) {
    const [first, second] = ADDRESSES.map(({ address }) => `http://${address}:${site.server.port}/`);
    const { page: lobby, id } = await openRoom(site, site.hostPc);
    await assertQrCode(lobby, `${first}#/room/${id}`);
    const host = await visit(site, "#/host", site.hostPc);
    await assertQrCode(host, first);
    await host.getByRole("combobox", { name: "Address" }).selectOption(ADDRESSES[1].address);
    await assertQrCode(host, second);
    await assertQrCode(lobby, `${second}#/room/${id}`);

    const help = host.getByText("Guest Wi-Fi");
    await host.getByText("No devices connected yet").waitFor();
    site.server.inner.connections.guestSeenAt -= 60_000;
    await help.waitFor();

    // The rival, the page with a second connection of its browser, and one more.
    const { page } = await joinRival(site);
    const { device } = await stored(page, "identity");
    for (const each of [device, newSecret()]) await site.server.browse({ device: each });
    assert.equal(site.server.inner.connections.countGuests(), 3);
    await host.getByText("3 devices connected").waitFor();
    await help.waitFor({ state: "hidden" });

    await button(host, "Quit").click();
    assert.equal(site.server.quits, 0);
    await host.getByRole("dialog").getByRole("button", { name: "Quit" }).click();
    await until(() => site.server.quits === 1);
    await site.server.halt();
    await host.getByText("The game has stopped").waitFor();
    await shows(page, "[role=status]", "Reconnecting to the host");
  },
}, { addresses: ADDRESSES });
