// One address has a share of the players and of the room for values, and a sync costs what it brings.
import assert from "node:assert/strict";
import { formatValue } from "../../../game/core/browser_value.ts";
import { limitedTest } from "../limited.ts";
import { PROGRESS } from "../../../game/players/progress.ts";
import { PlayerStore } from "../../../server/players/store.ts";
import { newPlayer } from "../../../server/players/stored_player.ts";
import { make, openDevice } from "../../static/players/device.ts";
import { serverTest } from "../harness.ts";
import { addClass, asHost, device, edit } from "./device.ts";

const progressOf = (size, fill = "x") =>
  formatValue({ ...PROGRESS.empty, bests: { [fill.repeat(size)]: { time: 1, score: 1 } } });
const keeps = async (phone, size) =>
  (await phone.sync([{ name: "progress", covers: [], text: progressOf(size) }])).unkept.length === 0;

Deno.test("one address makes half of the players, and devices leave the host a fifth", async () => {
  const players = new PlayerStore({ write: () => Promise.resolve(true) }, 10);
  async function fill(details) {
    let made = 0;
    while (await players.change(() => [{ ...newPlayer("Ann", 0), ...details }]) !== "players-full") made++;
    return made;
  }
  const makers = [
    { madeFrom: "a" },
    { madeFrom: "a", isGuest: true },
    { madeFrom: "b" },
    { madeFrom: "c" },
    {},
  ];
  const counts = [];
  for (const details of makers) counts.push(await fill(details));
  assert.deepEqual(counts, [5, 0, 3, 0, 2]);
  assert.equal(await fill({ madeFrom: "c", isGuest: true }), 5);
});

limitedTest(
  "a page whose player is refused says so and loses nothing",
  { newPlayersPerDay: 2 },
  async (server) => {
    const first = device(server);
    await Promise.all([first.name("Loop 1"), device(server).put({ name: "Loop 2", guest: true })]);
    const phone = await openDevice(server);
    const { slot, id } = await make(phone, "Mei");
    phone.progress.change({ stars: [3] });
    assert.deepEqual([id, await phone.setPin("1234"), phone.turnedAway.value], [
      null,
      { refused: "players-full" },
      [slot],
    ]);
    assert.deepEqual([(await addClass(server, "3B", "Bo")).length, (await first.name("Al")).name], [1, "Al"]);

    await server.restart();
    await phone.syncPlayers();
    const [{ stars }] = await server.inner.stores.playerValues.read(phone.me().id, "progress");
    assert.deepEqual([stars, phone.turnedAway.value], [[3], []]);
  },
);

limitedTest(
  "an address fills only its share with values, as its own players or as others",
  { valuesPerAddress: 50_000, ordinaryValues: 2000 },
  async (server) => {
    const phones = Array.from({ length: 6 }, () => device(server));
    const [a, b, c, tapper, pupil, newcomer] = phones;
    const [made] = await Promise.all([a, b, c, newcomer].map((phone, n) => phone.name(`Loop ${n}`)));
    const [mei, bo] = await addClass(server, "3B", "Mei", "Bo");
    await edit(server, bo, { pin: "1234" });
    await Promise.all([tapper.choose(mei), pupil.choose(bo, { pin: "1234" })]);
    const kept = await Promise.all([a, b].map((phone) => keeps(phone, 10_000)));
    await server.restart();
    for (const phone of [c, tapper, pupil]) kept.push(await keeps(phone, 10_000));
    assert.deepEqual([...kept, await keeps(newcomer, 1000)], [true, true, false, false, true, true]);
    await asHost(server, "DELETE", `host/players/${made.id}`);
    assert.equal(await keeps(c, 10_000), true);
  },
);

serverTest("a small sync neither reads nor merges the stored copies again", async (server) => {
  const [own, tapped] = [device(server), device(server)];
  await tapped.choose(await own.name("Mei"));
  const values = Array.from({ length: 40 }, (_, n) => (
    { name: "progress", covers: [], text: progressOf(10_000, `${n + 10}`) }
  ));
  const holds = (await own.sync(values)).copies.map(({ digest }) => digest);
  const send = (phone, text) => phone.sync([{ name: "progress", covers: [], holds, text }]);
  await send(tapped, "1");
  const [{ database }, { parse }] = [server.inner, JSON];
  const { scan } = database;
  let work = 0;
  database.scan = (prefix) => (work += Number(prefix[0] === "player-value"), scan.call(database, prefix));
  JSON.parse = (text) => (work += Number(text.length > 20_000), parse(text));
  try {
    for (const phone of [tapped, own, tapped, own]) await send(phone, "2");
  } finally {
    JSON.parse = parse;
  }
  assert.equal(work, 0);
});

limitedTest(
  "a device that has spent its time on a large value waits, and ordinary syncs go on",
  { checkingBurst: 0, checkingPerSecond: 0 },
  async (server) => {
    const [own, tapped] = [device(server), device(server)];
    await tapped.choose(await own.name("Mei"));
    await keeps(own, 200_000);
    const send = async (name) => (await tapped.sync([{ name, covers: [], text: "1" }])).refused;
    assert.deepEqual([await send("progress"), await send("progress"), await send("history")], [
      undefined,
      "too-many-requests",
      undefined,
    ]);
  },
);
