// Lanes: several seats on one connection, by socket and by event stream.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { newSecret, Player, serverTest, until } from "../harness.ts";

/** A zone's player, whose connection is a lane of the lead's. */
class Zone extends Player {
  constructor(lead, zone, changes) {
    super(null, { room: lead.room.id, zone, voucher: lead.hello.token, name: `Zone ${zone}`, ...changes });
    this.lead = lead;
  }

  async join() {
    const carrier = this.lead.connection;
    const lane = this.lane = carrier.lastLane = (carrier.lastLane ?? 0) + 1;
    const { onMessage } = carrier;
    this.connection = {
      isOpen: true,
      send: (message) => carrier.send({ t: "lane", lane, frame: message && JSON.stringify(message) }),
    };
    carrier.onMessage = (message) => message.lane === lane ? this.#hear(message.frame) : onMessage(message);
    this.replica.disconnect();
    this.connection.send(this.hello);
    await until(() => this.replica.online || !this.connection.isOpen, "a welcome");
    return this;
  }

  #hear(frame) {
    if (frame === null) return void (this.connection.isOpen = false);
    for (const message of frame.split("\n").map((line) => JSON.parse(line))) {
      this.now = message.now ?? this.now;
      this.why ??= message.why;
      if (message.ask) this.connection.send({ t: "pong" });
      this.replica.receive(message);
    }
  }
}

async function openScreen(server, count, { game = { level: 9 }, ...options } = {}) {
  const lead = await server.join({ as: "watcher", lead: true, series: { kind: "party", game }, ...options });
  const zones = [];
  while (zones.length < count) zones.push(await new Zone(lead, zones.length + 1).join());
  return [lead, zones];
}

/** Resolves once the server has read all that was sent, and the lead has heard what it answered at once. */
async function roundTrip({ connection }) {
  const { length } = connection.all("welcome");
  connection.send({ t: "sync" });
  await until(() => connection.all("welcome").length > length || !connection.isOpen);
}

const awayIn = (server, { room }) => server.roomState(room.id).members.map(({ away }) => away !== null);

for (const transport of ["socket", "stream"]) {
  serverTest(`by ${transport}, four zones keep up a pace far over one connection's limit`, async (server) => {
    const [lead, zones] = await openScreen(server, 4, { transport });
    await lead.do({ do: "start" });
    await until(() => zones.every(({ match }) => match));
    server.timers.advance(COUNTDOWN);
    // Each takes two pairs a second and changes its selection thirty times, for longer than a silent lane would last.
    for (let step = 0; step < 24; step++) {
      for (const zone of zones) {
        zone.now = server.inner.rooms.clock.now();
        for (let tile = 0; tile < 15; tile++) zone.connection.send({ t: "point", tile });
        zone.move();
      }
      await roundTrip(lead);
      server.timers.advance(500);
    }
    assert.deepEqual(lead.match.entrants.map(({ pairs }) => pairs), [24, 24, 24, 24]);
    assert.deepEqual(awayIn(server, lead), [false, false, false, false, false]);
  });

  serverTest(`by ${transport}, lanes end with their carrier, and their seats are held`, async (server) => {
    const [lead, zones] = await openScreen(server, 2, { transport });
    const ids = zones.map(({ id }) => id);
    await lead.drop();
    await until(() => server.inner.connections.open.size === 0);
    assert.deepEqual(awayIn(server, lead), [true, true, true]);
    await lead.join();
    for (const zone of zones) await zone.join();
    assert.deepEqual([zones.map(({ id }) => id), awayIn(server, lead)], [ids, [false, false, false]]);
  });

  serverTest(`by ${transport}, a late frame for a closed lane opens none`, async (server) => {
    const [lead, [first, second]] = await openScreen(server, 2, { transport });
    first.connection.send(null);
    await lead.do({ do: "remove", id: second.id });
    await until(() => !first.connection.isOpen && !second.connection.isOpen);
    for (const { connection, hello } of [first, second]) connection.send(hello);
    await roundTrip(lead);
    assert.deepEqual([second.why, awayIn(server, lead), server.inner.connections.open.size], ["removed", [
      false,
      true,
    ], 1]);
  });
}

serverTest("a lane that breaks a rule ends alone", async (server) => {
  const [lead, zones] = await openScreen(server, 4);
  zones[0].connection.send({ t: "nonsense" });
  zones[1].connection.send({ t: "lane", lane: 1, frame: "{}" });
  for (let count = 0; count <= SERVER_LIMITS.messageBurst; count++) zones[2].connection.send({ t: "pong" });
  await roundTrip(lead);
  assert.deepEqual(zones.map(({ why }) => why), [
    "bad-message",
    "bad-message",
    "too-many-messages",
    undefined,
  ]);
  assert.deepEqual(awayIn(server, lead), [false, true, true, true, false]);
});

serverTest("a connection has only so many lanes, and only in a room", async (server) => {
  const [lead] = await openScreen(server, 0);
  const zones = [];
  while (zones.length <= SERVER_LIMITS.lanesPerConnection) zones.push(await new Zone(lead, undefined).join());
  assert.deepEqual(zones.flatMap(({ why }) => why ?? []), ["too-many-tabs"]);
  zones[0].connection.send(null);
  assert.ok((await new Zone(lead, 1).join()).replica.online);

  const browser = await server.browse();
  browser.send({ t: "lane", lane: 1, frame: "{}" });
  assert.equal(await browser.closeReason(), "bad-message");
});

serverTest("new lanes don't renew a connection's allowance", async (server) => {
  const [{ connection }] = await openScreen(server, 0);
  for (let lane = 1; lane <= LIMITS.zones * SERVER_LIMITS.messageBurst + 2; lane++) {
    connection.send({ t: "lane", lane, frame: "" });
  }
  assert.equal(await connection.closeReason(), "too-many-messages");
});

serverTest("a silent lane ends while its carrier lives", async (server) => {
  const [lead, zones] = await openScreen(server, 2);
  zones[0].connection.send = () => {};
  for (let second = 0; second < 9; second++) {
    server.timers.advance(1000);
    await roundTrip(lead);
    await roundTrip(lead);
  }
  assert.deepEqual(awayIn(server, lead), [false, true, false]);
});

serverTest("lanes are the host's if their carrier is, and count as no guest", async (server) => {
  const { connections } = server.inner;
  const [lead] = await openScreen(server, 2, { hostKey: server.hostKey });
  assert.equal(connections.countGuests(), 0);
  await openScreen(server, 2);
  connections.disconnectHosts();
  assert.deepEqual([await lead.connection.closeReason(), connections.open.size], [null, 3]);
});

serverTest("a player who is deleted loses their lane, and no other ends", async (server) => {
  const token = newSecret();
  const bearer = { authorization: `Bearer ${token}` };
  const { player } = (await server.call("PUT", "/api/player", { name: "Ann", avatar: 0 }, bearer)).body;
  const [lead, [guest]] = await openScreen(server, 1);
  const ann = await new Zone(lead, 2, { token }).join();
  assert.equal((await server.call("DELETE", `/api/host/players/${player.id}`)).status, 200);
  await until(() => !ann.connection.isOpen);
  assert.ok(guest.connection.isOpen && lead.connection.isOpen);
});
