// The host PC: its addresses, its flags and its port. The addresses here are data; none is contacted.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { rankAddresses, reachableAddresses } from "../../../server/host/addresses.ts";
import { banner } from "../../../server/host/console.ts";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { parseFlags } from "../../../server/host/flags.ts";
import { claimPort } from "../../../server/host/port.ts";
import { Gate } from "../../../server/http/gate.ts";
import cases from "../../fixtures/cases/adapters.json" with { type: "json" };
import { serverTest, tempFolder } from "../harness.ts";

const WIFI = { adapter: "Wi-Fi", address: "192.0.2.10" };
const CABLE = { adapter: "Ethernet", address: "198.51.100.7" };

Deno.test("the best address comes first, in whatever order the system lists them", () => {
  for (const { name, adapters, best } of cases) {
    const listed = adapters.map(([adapter, address]) => ({ adapter, address }));
    for (const order of [listed, listed.toReversed()]) {
      assert.equal(rankAddresses(order)[0]?.address ?? null, best, name);
    }
  }
});

Deno.test("a server bound to one address is reachable only there", () => {
  assert.deepEqual(reachableAddresses("0.0.0.0", [WIFI, CABLE]), [WIFI, CABLE]);
  assert.deepEqual(reachableAddresses(CABLE.address, [WIFI, CABLE]), [CABLE]);
  assert.deepEqual(reachableAddresses("127.0.0.1", [WIFI, CABLE]), []);
});

Deno.test("a PC's name is accepted as browsers send it, in any script", () => {
  for (const pcName of ["小明的电脑", "Büro-PC.lan", "DESKTOP-7"]) {
    const gate = new Gate(["::"], null, pcName);
    const check = (name) => gate.check(new Request(`http://${name}/`), new URL(`http://${name}/`));
    assert.deepEqual([pcName, `${pcName.split(".")[0]}.local`, "别的电脑"].map(check), [
      null,
      null,
      "wrong-host",
    ]);
  }
});

let connected;
serverTest(
  "the host's pick of address is remembered, and yields while that network is gone",
  async (server) => {
    const shown = async () => (await server.get("/api/info")).body.origin;
    const pick = async (address) => (await server.post("/api/host/address", { address })).status;
    connected = [WIFI, CABLE];
    assert.equal(await shown(), `http://${WIFI.address}:${server.port}`);
    assert.ok(banner(server.origin, server.hostKey, server.inner.status()).includes(`${await shown()}/`));
    assert.deepEqual([await pick(CABLE.address), await pick("203.0.113.1")], [200, 400]);
    await server.restart();
    assert.equal(await shown(), `http://${CABLE.address}:${server.port}`);
    connected = [WIFI];
    assert.equal(await shown(), `http://${WIFI.address}:${server.port}`);
    connected = [];
    assert.equal(await shown(), null);
  },
  { addresses: () => connected },
);

serverTest("devices are counted once each, and the host's own not at all", async (server) => {
  await server.browse({ hostKey: server.hostKey });
  const { connections } = server.inner;
  for (const device of ["phone", "phone", "tablet"]) {
    const transport = { send() {}, backlog: () => 0, close() {} };
    const connection = connections.connect({ peer: "router", isHost: false }, transport);
    connections.receive(connection, JSON.stringify({ ...server.player().hello, device }));
  }
  const { devices, aloneFor } = (await server.get("/api/host")).body;
  assert.deepEqual([devices, aloneFor], [2, 0]);
});

Deno.test("a taken port moves to a free one, which is remembered unless it was named", async () => {
  const path = tempFolder();
  const stranger = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response("Hello"));
  const taken = stranger.addr.port;
  async function claim(named, fallbacks) {
    const listener = await claimPort(new DataFolder(path), "127.0.0.1", named, fallbacks);
    await listener.close();
    return listener.port;
  }
  try {
    const moved = await claim(null, [taken, 0]);
    assert.notEqual(moved, taken);
    assert.notEqual(await claim(0, []), moved);
    assert.equal(await claim(null, []), moved);

    new DataFolder(path).remember({ port: taken });
    await assert.rejects(claim(null, [taken]), /Name one with --port/);
    assert.equal(await claim(null, [moved]), moved);
    assert.equal(new DataFolder(path).settings.port, moved);
  } finally {
    await stranger.shutdown();
    Deno.removeSync(path, { recursive: true });
  }
});

Deno.test("flags are read in each of their forms", () => {
  const args = [
    "--",
    "--port=20000",
    "--host",
    "[::1]",
    "--allow-host",
    "Game.Test",
    "--allow-host=游戏.test",
  ];
  assert.deepEqual(parseFlags([...args, "--data-dir", "我的 data", "--no-open"]), {
    port: 20000,
    host: "::1",
    dataDir: "我的 data",
    allowedHosts: ["game.test", "xn--unup4y.test"],
    open: false,
    help: false,
    version: false,
  });
});

Deno.test("any command line is understood, or refused in one line", async () => {
  const words = fc.oneof(
    fc.constantFrom("--port", "--host", "--allow-host", "--no-open", "-x", "a\nb"),
    fc.string(),
  );
  await fc.assert(
    fc.property(fc.array(words, { maxLength: 4 }), (args) => {
      try {
        parseFlags(args);
      } catch (error) {
        assert.equal(error.name, "Error");
        assert.match(error.message, /^.+\.$/);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
