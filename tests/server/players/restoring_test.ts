// Players through a lost data folder and a restore: nobody is doubled, and no PIN or sign-out is undone.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { serverTest } from "../harness.ts";
import { addClass, asHost, device, edit, standings } from "./device.ts";

const backUp = async (server) => (await server.get("/api/host/backup")).body;

async function restore(server, backup) {
  assert.deepEqual((await server.post("/api/host/restore", backup)).body, { restored: true });
}

serverTest("an older backup keeps the newer PINs and sign-outs", async (server) => {
  const [phone, tapped, tablet, bos, cys] = Array.from({ length: 5 }, () => device(server));
  const [mei, bo, cy] = [await phone.name("Mei"), await bos.name("Bo"), await cys.name("Cy")];
  await tapped.choose(mei);
  await bos.setPin("1111");
  const backup = await backUp(server);
  await phone.setPin("1234");
  await tablet.choose(mei, { pin: "1234" });
  await phone.name("Renamed");
  await edit(server, bo, { pin: null });
  await asHost(server, "DELETE", `host/players/${cy.id}`);
  const later = await backUp(server);

  await restore(server, backup);
  assert.deepEqual(await standings(phone, tapped, tablet, bos, cys), [
    "proved",
    "signed-out",
    "proved",
    "proved",
    "proved",
  ]);
  const { player, pinVersion } = await phone.news();
  assert.deepEqual([player.name, pinVersion, (await bos.news()).player.hasPin], ["Mei", 1, false]);
  await server.restart();
  assert.deepEqual([await tapped.choose(mei), await tapped.choose(mei, { pin: "1234" })], [
    "needs-pin",
    undefined,
  ]);
  await restore(server, later);
  assert.deepEqual([(await phone.news()).player.name, await tapped.standing()], ["Renamed", "proved"]);
});

serverTest(
  "an empty host makes players again with their PINs, and the backup then has the last word",
  async (server) => {
    const [phone, old, tapped, stranger] = Array.from({ length: 4 }, () => device(server));
    const [mei, bo] = [await phone.name("Mei"), await old.name("Bo")];
    await phone.setPin("1234");
    await edit(server, bo, { pin: "5678" });
    const [zoe] = await addClass(server, "3B", "Zoe");
    await tapped.choose(zoe);
    const backup = await backUp(server);
    await server.halt();
    Deno.removeSync(server.dataDir, { recursive: true });
    await server.start();

    assert.equal(await phone.standing(mei.id), "unknown-player");
    const again = ({ put }, { id, name }, known) => put({ id, name, known });
    for (const _ of ["sent", "sent again"]) {
      const { player, proved } = await again(phone, mei, { proved: true, pin: "1234" });
      assert.deepEqual([player.id, player.hasPin, proved], [mei.id, true, true]);
    }
    assert.equal((await again(stranger, mei, { proved: true })).refused, "unknown-device");
    assert.equal(await stranger.choose(mei), "needs-pin");
    const { player, proved } = await again(tapped, zoe, { proved: false, group: "3B" });
    assert.deepEqual([player.group, proved, await tapped.setPin("0000")], ["3B", false, "needs-approval"]);
    // This device was signed out, which the empty host can't know.
    await again(old, bo, { proved: true, pin: "0000", pinVersion: 9 });

    await restore(server, backup);
    assert.deepEqual(
      (await asHost(server, "GET", "players")).players.map(({ id }) => id).sort(),
      [mei.id, bo.id, zoe.id].sort(),
    );
    assert.deepEqual(await standings(phone, tapped, old), ["proved", "tapped", "signed-out"]);
    assert.equal(await old.choose(bo, { pin: "0000" }), "wrong-pin");
  },
);

serverTest("a device's word puts nobody into a class that the host has", async (server) => {
  await addClass(server, "3B", "Zoe");
  const groupOf = async (name, group) =>
    (await device(server).put({ id: ulid(), name, known: { proved: true, group } })).player.group;
  assert.deepEqual([
    await groupOf("Intruder", "3b"),
    await groupOf("Bo", "4A"),
    await groupOf("Cy", "4a"),
    await groupOf("BO", "4A"),
  ], [null, "4A", "4A", null]);
});
