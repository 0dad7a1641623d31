// Junk and mutated input on every route and socket: a refusal, never a crash or a 500.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import { serverTest, until } from "../harness.ts";
import { RawClient, rawRequest, requestHead, UPGRADE } from "../raw.ts";
import { jpeg, submission } from "../records/runs.ts";

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0, 1, 0.5, 9, 2 ** 32, 2 ** 53 - 1, "", "__proto__", "\ud800", "2026-02-31", undefined),
);

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [[]];
  return [[], ...Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], by) {
  if (key === undefined) return by;
  return Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: replaced(value[key], rest, by) });
}

/** The JSON of one of the samples, with one part of it replaced. */
function mutated(samples) {
  return fc.constantFrom(...samples).chain((sample) =>
    fc.tuple(fc.constantFrom(...pathsIn(sample)), awkward).map(([path, by]) =>
      JSON.stringify(replaced(sample, path, by)) ?? ""
    )
  );
}

serverTest("junk in the request line and headers", async (server) => {
  const ann = await server.join();
  const printable = fc.string({ maxLength: 30 });
  const segment = fc.oneof(
    printable.map((text) => text.replaceAll(" ", "")),
    fc.string({ unit: "grapheme" }).map(encodeURIComponent),
    fc.constantFrom("%", "%00", "%ff", "..", "constructor", "daily-9999-99-99", "link-1?own=%", ann.room.id),
  );
  const routes = ["/*", "/api/*", "/api/codes/*", "/api/tables/*", "/api/records/*", "/api/pictures/*"];
  routes.push(
    "/api/rooms/*/photo",
    "/api/stream/*",
    "/api/socket?*",
    "/api/host/address?*",
    "/app.js?*",
    "*",
  );
  const names = ["host", "origin", "authorization", "if-none-match", "accept-encoding", "upgrade", "range"];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("GET", "GET", "POST", "DELETE", "HEAD", "OPTIONS", "CONNECT", "BREW"),
      fc.constantFrom(...routes),
      segment,
      fc.dictionary(fc.constantFrom(...names), printable, { maxKeys: 2 }),
      async (method, route, part, headers) => {
        const { status } = await rawRequest(server.port, method, route.replace("*", () => part), headers);
        assert.ok(status < 500);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
  assert.equal((await rawRequest(server.port, "GET", "/api/socket")).status, 400);
  const keyless = { connection: "upgrade, close", upgrade: UPGRADE.upgrade };
  const client = await RawClient.open(server.port);
  await client.write(requestHead("GET", "/api/socket", keyless));
  assert.match(await client.readUntil(/\r\n/), / 400 /);
  client.close();
  assert.equal(await ann.ready(), null);
});

serverTest("junk and mutated bodies", async (server) => {
  const brief = (run) => ({ ...run, replay: { ...run.replay, log: run.replay.log.slice(0, 2) } });
  const samples = [
    submission(),
    brief(submission({ day: "2026-01-01" })),
    brief(submission({ setup: { puzzle: "slide", size: 3 }, picture: "scene:koi_pond" })),
    { address: "192.0.2.1" },
  ];
  const bodies = await fc.sample(
    fc.oneof({ weight: 5, arbitrary: mutated(samples) }, { weight: 1, arbitrary: fc.uint8Array() }),
    {
      seed: 2,
      numRuns: 360,
    },
  );
  for (const [i, body] of bodies.entries()) {
    // A restart renews the bucket of uploads, so that every body is really read.
    if (i % 90 === 89) await server.restart();
    for (const path of ["/api/records", "/api/host/address"]) {
      const { status } = await server.post(path, body);
      assert.ok([201, 400, 409, 422].includes(status), `${status} for ${body}`);
    }
  }
  assert.equal((await server.post("/api/records", "[".repeat(200_000))).status, 400);
});

serverTest("uploads that break off leave nothing behind", async (server) => {
  const ann = await server.join();
  const photo = `/api/rooms/${ann.room.id}/photo`;
  for (const path of [photo, "/api/records"]) {
    const client = await RawClient.open(server.port);
    const headers = { "authorization": `Bearer ${ann.hello.token}`, "content-length": 5000 };
    await client.write(requestHead("POST", path, headers));
    await client.write(jpeg(1000));
    client.close();
  }
  await server.restart();
  assert.equal((await server.get(photo)).status, 404);
});

for (const [transport, numRuns] of [["socket", 500], ["stream", 150]]) {
  serverTest(`junk and mutated messages by ${transport}, in a lobby and in a match`, async (server) => {
    const [bystander] = await server.startMatch(2);
    const [racer] = await server.startMatch(2, { mode: "together" }, { transport });
    const [waiter] = await server.fillRoom(2, {}, { transport });
    const commands = [
      { do: "play", match: 1, action: racer.plan()[0] },
      { do: "play", match: 1, action: { do: "slide", piece: 1 } },
      { do: "settings", changes: { ...waiter.room.settings } },
      { do: "rename", name: "Ann" },
      { do: "say", text: "Hi" },
      { do: "phrase", phrase: "luck" },
      { do: "add-bot", strength: 1 },
      { do: "remove", id: bystander.id },
    ];
    const others = [waiter.hello, { t: "browse", protocol: PROTOCOL }, { t: "point", tile: 1 }];
    const inputs = fc.oneof(
      {
        weight: 4,
        arbitrary: mutated(commands).map((command) => (n) => `{"t":"do","n":${n},"command":${command}}`),
      },
      {
        weight: 1,
        arbitrary: fc.oneof(mutated(others), fc.string(), fc.uint8Array()).map((data) => () => data),
      },
    );
    for (const [i, input] of (await fc.sample(inputs, { seed: 3, numRuns })).entries()) {
      const player = i % 2 === 0 ? racer : waiter;
      if (!player.connection.isOpen) assert.equal(await player.join(), null);
      const { connection } = player;
      const welcomes = connection.all("welcome").length;
      connection.send(input(i + 10));
      connection.send({ t: "sync" });
      await until(() => !connection.isOpen || connection.all("welcome").length > welcomes);
      if (!connection.isOpen) assert.match(await connection.closeReason(), /^(bad-message|other-version)$/);
    }
    for (const greeting of await fc.sample(mutated(others), { seed: 4, numRuns: numRuns / 5 })) {
      const connection = await server.connect(transport);
      connection.send(greeting);
      connection.send("junk");
      assert.notEqual(await connection.closeReason(), "room-broke");
    }
    assert.equal((await bystander.playOut()).why, "cleared");
  });
}
