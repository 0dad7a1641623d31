// The host's list of open rooms.
import assert from "node:assert/strict";
import { button } from "../play.ts";
import { siteTests } from "../site.ts";

siteTests("open rooms", {
  async "the host closes the empty rooms and then one in use, whose member is told"(site) {
    const { server } = site;
    const { room } = await server.join({ name: "<b>Ann</b>" });
    await (await server.join()).drop();
    const member = await site.open(`#/room/${room.id}`);
    const host = await site.open("#/host", site.hostPc);
    await host.getByText("Open rooms: 2").click();
    await button(host, "Close empty rooms").click();
    await button(host, "Close 1 room").click();
    await host.getByText("Open rooms: 1").waitFor();
    assert.match(await host.locator(".host-rooms li").innerText(), /<b>Ann<\/b>/);

    await button(host, `Close room ${room.code}`).click();
    assert.ok(server.roomState(room.id));
    await button(host, "Close the room").click();
    await member.getByText("The host has closed this room").waitFor();
    await host.locator(".host-rooms").waitFor({ state: "hidden" });
  },
});
