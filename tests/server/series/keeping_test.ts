// What the host keeps of series and for how long: shares, pages, trouble with the disk, and deleted players.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { statOf } from "../../../server/db/database_files.ts";
import { holdSpareRoom, spareRoomOf } from "../../../server/host/spare_room.ts";
import { RETRY_INTERVAL } from "../../../server/db/waiting_writes.ts";
import { refusalFor } from "../../../server/series/shares.ts";
import { fillDisk, moveAway } from "../db/trouble.ts";
import { FakeTimers, newSecret, serverTest, startTestServer, until } from "../harness.ts";
import { jpeg } from "../records/runs.ts";
import { repeat } from "./repeat.ts";

const as = (token) => ({ authorization: `Bearer ${token}` });
const idsOf = async (server, query = "", headers = undefined) =>
  (await server.get(`/api/series${query}`, headers)).body.series.map(({ id }) => id);

async function open(server, kind, hello, pupilHello) {
  const owner = await server.join({ series: { kind, rounds: 2, game: { level: 1 } }, ...hello });
  return [owner, await server.join({ room: owner.room.id, ...pupilHello })];
}

async function play(server, owner, scorer) {
  assert.equal(await owner.do({ do: "start" }), null);
  await server.pass(COUNTDOWN);
  await scorer?.score();
  assert.equal(await owner.do({ do: "finish" }), null);
  return owner.room.series.id;
}

serverTest("a series in which nobody scored is not kept", async (server) => {
  for (const kind of ["class", "party"]) await play(server, (await open(server, kind))[0]);
  await server.restart();
  assert.deepEqual(await idsOf(server), []);
});

serverTest("parties push out only their leader's own, and never a lesson", async (server) => {
  const token = newSecret();
  const lesson = await play(server, ...await open(server, "class", { token }));
  const [maker, guest] = await open(server, "party");
  const makers = await play(server, maker, guest);
  const first = await play(server, ...await open(server, "party", { token }));
  const restless = (await open(server, "party", { token }))[0];
  await play(server, restless, restless);
  const copies = await repeat(server, restless, LIMITS.partiesKept + 5);
  const own = await idsOf(server, "", as(token));
  assert.equal(own.length, LIMITS.partiesKept + 1);
  assert.deepEqual([lesson, first, copies.at(-1), copies[0]].map((id) => own.includes(id)), [
    true,
    true,
    true,
    false,
  ], "one whose room is open stays too");

  // The maker owns the results of what a guest goes on to play in their room, but the guest's share pays.
  await maker.do({ do: "leave" });
  await until(() => guest.room.owner === guest.id);
  await repeat(server, guest, LIMITS.partiesKept + 5);
  server.inner.stores.series.forgetRoom(guest.room.id);
  await repeat(server, guest, 1);
  assert.ok((await idsOf(server)).includes(makers));
});

serverTest("a device that only tapped a name pushes out none of that player's parties", async (server) => {
  const [token, tapped] = [newSecret(), newSecret()];
  const { player } = (await server.call("PUT", "/api/player", { name: "Mei" }, as(token))).body;
  assert.equal((await server.post(`/api/players/${player.id}/devices`, {}, as(tapped))).status, 200);
  const [mei, guest] = await open(server, "party", { token });
  await play(server, mei, guest);
  const [hers] = await repeat(server, mei, 1);
  const [other] = await open(server, "party", { token: tapped });
  await play(server, other, other);
  await repeat(server, other, LIMITS.partiesKept + 1, {}, other.room.id);
  assert.ok((await idsOf(server)).includes(hers));
});

serverTest("a room that comes back from before its latest round leaves the results whole", async (server) => {
  const [teacher, pupil] = await open(server, "class");
  const id = await play(server, teacher, pupil);
  const { saved } = server.inner.rooms.registry.rooms.get(teacher.room.id);
  server.inner.stores.series.noteRoom({ ...saved, results: [] });
  assert.equal((await server.get(`/api/series/${id}`)).body.rounds.length, 1);
});

serverTest("whoever is over their share is refused before they play, and nobody else", async (server) => {
  const [teacher, pupil] = await open(server, "class");
  await play(server, teacher, pupil);
  const [spare] = await repeat(server, teacher, SERVER_LIMITS.lessonsPerWeek - 1);
  assert.equal(await teacher.do({ do: "again", series: teacher.room.series.id, start: true }), null);
  assert.deepEqual([teacher.room.series.phase, teacher.room.series.nextAt], ["lobby", null]);
  assert.equal(await teacher.do({ do: "start" }), "lessons-full");
  await play(server, ...await open(server, "class"));
  assert.equal(
    (await server.call("DELETE", `/api/series/${spare}`, undefined, as(teacher.hello.token))).status,
    200,
  );
  await play(server, teacher, pupil);
  await server.restart();
  assert.equal((await idsOf(server)).length, SERVER_LIMITS.lessonsPerWeek + 1);
});

serverTest("a newcomer's series counts against the device's address, not the host's", async (server) => {
  const [teacher, pupil] = await open(server, "class");
  const { series } = server.inner.stores;
  const { saved } = server.inner.rooms.registry.rooms.get(teacher.room.id);
  const { newcomersSeriesPerWeek } = SERVER_LIMITS;
  SERVER_LIMITS.newcomersSeriesPerWeek = 1;
  try {
    await play(server, teacher, pupil);
    const from = (peer) => series.admit(saved, { isHost: false, peer });
    assert.deepEqual([from("127.0.0.1"), from("192.168.1.7")], ["results-full", null]);
  } finally {
    Object.assign(SERVER_LIMITS, { newcomersSeriesPerWeek });
  }
});

Deno.test("made-up leaders use up only what newcomers at their address may add", () => {
  const [DAY, now] = [86_400_000, 4000 * 86_400_000];
  const kept = (count, describe) =>
    Array.from({ length: count }, (_, n) => {
      const { days = 0, ...rest } = describe(n);
      return { summary: { kind: "class", at: now - days * DAY }, ...rest };
    });
  const ask = (all, secret, more) => refusalFor(all, { secret, address: "school", ...more }, "class", now);
  const tenYears = kept(3650, (days) => ({ leader: "li", days }));
  const all = [
    ...tenYears,
    ...kept(SERVER_LIMITS.newcomersSeriesPerWeek, (n) => ({ leader: `${n}`, address: "school" })),
  ];
  assert.deepEqual([ask(all, "new"), ask(all, "7"), ask(all.slice(0, -1), "new")], [
    "results-full",
    "results-full",
    null,
  ]);
  const others = [["li"], ["new", { address: "home" }], ["new", { isTeacher: true }], ["new", {
    isHost: true,
  }]];
  for (const other of others) assert.equal(ask(all, ...other), null);

  const full = kept(
    SERVER_LIMITS.seriesInAll,
    (n) => ({ leader: n < SERVER_LIMITS.lessonsPerLeader ? "li" : `${n}`, days: 30 }),
  );
  assert.deepEqual(
    [
      ask(full, "new"),
      ask(full, "new", { isTeacher: true }),
      ask(full, "li", { isTeacher: true }),
      ask(full, "li", { isHost: true }),
    ],
    ["results-full", null, "lessons-full", null],
  );
});

serverTest(
  "results come a page at a time, also of one class, and a deletion shifts no page",
  async (server) => {
    const [teacher, pupil] = await open(server, "class");
    await play(server, teacher, pupil);
    const of3B = await repeat(server, teacher, 7, { group: "3B" });
    await repeat(server, teacher, 4, { group: "三 & 四" });
    const [all, seen] = [await idsOf(server), []];
    for (let after = ""; after !== null;) {
      const { series, next, groups } =
        (await server.get(`/api/series?limit=4${after && `&after=${after}`}`)).body;
      if (after === "") assert.deepEqual([series.length, groups], [4, ["3B", "三 & 四"]]);
      seen.push(...series.map(({ id }) => id));
      if (after === "") await server.call("DELETE", `/api/series/${series[3].id}`);
      after = next;
    }
    assert.deepEqual([seen, all.length], [all, 12]);
    assert.deepEqual((await idsOf(server, "?group=3B")).sort(), of3B.sort());
    assert.deepEqual((await server.get("/api/series?limit=4", {})).body, {
      series: [],
      next: null,
      groups: [],
    });
    for (const limit of ["0", "-1", "x", ""]) {
      assert.equal(
        (await server.get(`/api/series?limit=${limit}`)).status,
        400,
      );
    }
  },
);

const TROUBLES = {
  "on a full disk": (server) => fillDisk(server.inner.database),
  "with the folder moved": (server) => moveAway(server.dataDir),
};
const ENDINGS = {
  async "a retry"(server, mend) {
    mend();
    await until(() => {
      server.timers.advance(RETRY_INTERVAL / 4);
      return server.inner.database.health.isKeeping;
    });
    assert.equal((await server.get("/api/host")).body.isWaiting, false);
    assert.equal((await Array.fromAsync(server.inner.database.scan(["series"]))).length, 1);
  },
  async quitting(server, mend) {
    mend();
    await server.restart();
  },
  async "a backup"(server, mend) {
    const backup = (await server.get("/api/host/backup")).body;
    // What waits is lost, as in a kill.
    server.inner.database.flush = () => Promise.resolve();
    await server.halt();
    mend();
    await server.start();
    assert.deepEqual(await idsOf(server), []);
    assert.equal((await server.post("/api/host/restore", backup)).status, 200);
  },
};

for (const [trouble, ending] of [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1]]) {
  const [[when, begin], [how, end]] = [Object.entries(TROUBLES)[trouble], Object.entries(ENDINGS)[ending]];
  Deno.test(`a lesson, its room and its photo ${when} are kept by ${how}`, async () => {
    const server = await startTestServer({ timers: new FakeTimers() });
    try {
      const [teacher, pupil] = await open(server, "class");
      const mend = begin(server);
      const photo = `/api/rooms/${teacher.room.id}/photo`;
      assert.equal((await server.post(photo, jpeg(500), as(teacher.hello.token))).status, 201);
      const id = await play(server, teacher, pupil);
      const record = (await server.get(`/api/series/${id}`)).body;
      const { problem, isWaiting } = (await server.get("/api/host")).body;
      assert.deepEqual([problem, isWaiting, record.rounds.length], ["unwritable", true, 1]);
      assert.equal((await server.call("DELETE", `/api/series/${id}`)).body.refused, "not-kept");

      await end(server, mend);
      assert.deepEqual((await server.get(`/api/series/${id}`)).body, record);
      assert.equal(server.roomState(teacher.room.id).series.phase, "champion");
      assert.equal((await server.get(photo)).status, 200);
    } finally {
      await server.stop();
    }
  });
}

for (const [when, begin] of Object.entries(TROUBLES)) {
  serverTest(`after quitting ${when}, the host is told which backup has the lesson`, async (server) => {
    const players = await open(server, "class");
    begin(server);
    const id = await play(server, ...players);
    await server.restart();
    const { rescued, backups } = (await server.get("/api/host")).body;
    const { name } = backups.find(({ date }) => date === rescued);
    assert.equal((await server.post(`/api/host/restore/${name}`)).status, 200);
    assert.deepEqual([await idsOf(server), (await server.get("/api/host")).body.rescued], [[id], null]);
    await Deno.remove(`${server.dataDir}-away`, { recursive: true }).catch(() => {});
    Deno.writeTextFileSync(`${server.dataDir}/lianliankan.log`, "");
  });
}

serverTest(
  "quitting on a disk that is still full gives up the spare room, and keeps the lesson",
  async (server) => {
    const { folder, database } = server.inner;
    await holdSpareRoom(folder);
    assert.ok(statOf(spareRoomOf(folder)).size > 1_000_000);
    const players = await open(server, "class");
    fillDisk(database, -1, () => statOf(spareRoomOf(folder)) !== null);
    const id = await play(server, ...players);
    assert.equal((await server.get("/api/host")).body.isWaiting, true);
    await server.restart();
    assert.deepEqual([await idsOf(server), (await server.get("/api/host")).body.rescued], [[id], null]);
    Deno.writeTextFileSync(`${server.dataDir}/lianliankan.log`, "");
  },
);

serverTest("forgetting a player reads only their own series, and may be repeated", async (server) => {
  const token = newSecret();
  const { id } = (await server.call("PUT", "/api/player", { name: "Mei" }, as(token))).body.player;
  const [owner, mei] = await open(server, "party", {}, { token, name: "Mei" });
  const own = [await play(server, owner, mei), ...await repeat(server, owner, 2)];
  const [other, guest] = await open(server, "party");
  await play(server, other, guest);
  await repeat(server, other, 10);
  await server.restart();

  const { database, stores: { series, players } } = server.inner;
  const player = players.get(id);
  const [read, touched] = [database.read.bind(database), new Set()];
  database.read = (key) => (touched.add(key[1]), read(key));
  const mend = fillDisk(database);
  assert.deepEqual([await series.forgetPlayer(player), await series.forgetPlayer(player)], [false, false]);
  mend();
  assert.deepEqual([await series.forgetPlayer(player), await series.forgetPlayer(player)], [true, true]);
  assert.deepEqual([...touched].sort(), own.sort());
  await server.restart();
  for (const id of own) {
    assert.doesNotMatch(JSON.stringify((await server.get(`/api/series/${id}`)).body), /"Mei"/);
  }
  Deno.removeSync(`${server.dataDir}/lianliankan.log`);
});

serverTest("a damaged report doesn't keep a deleted player's name in the others", async (server) => {
  const token = newSecret();
  const { id } = (await server.call("PUT", "/api/player", { name: "Mei" }, as(token))).body.player;
  const [owner, mei] = await open(server, "party", {}, { token, name: "Mei" });
  await play(server, owner, mei);
  const [damaged, sound] = await repeat(server, owner, 2);
  await server.inner.database.write([{ key: ["series", damaged], value: new Uint8Array([0x58]) }]);
  await server.call("DELETE", `/api/host/players/${id}`);
  const { status, body } = await server.get(`/api/series/${sound}`);
  assert.deepEqual([status, /"Mei"/.test(JSON.stringify(body))], [200, false]);
  assert.deepEqual(server.inner.stores.players.departures(), []);
  assert.match(server.log(), new RegExp(`${damaged} is damaged`));
  Deno.removeSync(`${server.dataDir}/lianliankan.log`);
});
