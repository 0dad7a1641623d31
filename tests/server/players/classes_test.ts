// Who learns a class's names, what its teacher may do, and how the host keeps its names apart.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { serverTest } from "../harness.ts";
import { addClass, asHost, device, edit } from "./device.ts";

async function newTeacher(server, name, ...teaches) {
  const teacher = device(server);
  const player = await teacher.name(name);
  await teacher.setPin("1234");
  await edit(server, player, { teaches });
  return { ...teacher, player };
}

const move = (server, players, group) =>
  asHost(server, "POST", "host/groups", { players: players.map(({ id }) => id), group });

serverTest(
  "a class is listed only to its teacher and the host, and a pupil is found by name",
  async (server) => {
    const [mei] = await addClass(server, "3B", "Mei", "Tom");
    await addClass(server, "4A", "Mei");
    const teacher = await newTeacher(server, "Ms Li", "3b");
    const [stranger, pupil] = [device(server), device(server)];
    await pupil.choose(mei);
    const host = { send: (method, path) => asHost(server, method, path) };
    const seen = async (asker, query = "") => {
      const { players, groups } = await asker.send("GET", `players${query}`);
      return [
        players.map(({ name, group }) => group ? `${name}@${group}` : name).sort().join(),
        groups.join(),
      ];
    };
    for (const asker of [stranger, pupil]) assert.deepEqual(await seen(asker), ["Ms Li", ""]);
    assert.deepEqual(await seen(teacher), ["Mei@3B,Ms Li,Tom@3B", "3B"]);
    assert.deepEqual(await seen(host), ["Mei@3B,Mei@4A,Ms Li,Tom@3B", "3B,4A"]);
    assert.deepEqual(await seen(teacher, "?group=4A"), ["", "3B"]);
    assert.deepEqual(await seen(stranger, "?name=%20MEI"), ["Mei,Mei", ""]);
    assert.deepEqual(await seen(teacher, "?name=Mei"), ["Mei,Mei@3B", "3B"]);
    for (const query of ["?group=3B", "?name=Mei&group=3B", "?name=Me", "?name="]) {
      assert.deepEqual(await seen(stranger, query), ["", ""]);
    }
    for (const path of [`players/${mei.id}`, `players/${mei.id}/profile`]) {
      const answers = await Promise.all(
        [stranger, pupil, teacher, host].map(({ send }) => send("GET", path)),
      );
      assert.deepEqual(answers.map(({ player }) => player.group), [null, "3B", "3B", "3B"]);
    }
    const taught = async ({ send }) => (await send("GET", "players?name=Ms Li")).players[0].teaches;
    assert.deepEqual([await taught(stranger), await taught(host)], [undefined, ["3B"]]);
  },
);

serverTest("a device that has spent its searches finds nobody, and the others still do", async (server) => {
  const { nameSearches } = SERVER_LIMITS;
  await addClass(server, "3B", "Mei");
  Object.assign(SERVER_LIMITS, { nameSearches: { burst: 2, perSecond: 0 } });
  await server.restart().finally(() => Object.assign(SERVER_LIMITS, { nameSearches }));
  const statuses = [];
  for (const name of ["Mei", "Bo", "Mei", "Bo"]) {
    statuses.push((await server.get(`/api/players?name=${name}`, {})).status);
  }
  assert.deepEqual(statuses, [200, 200, 429, 429]);
  assert.equal((await device(server).send("GET", "players?name=Mei")).players.length, 1);
  assert.equal((await asHost(server, "GET", "players?name=Mei")).players.length, 1);
});

serverTest("a teacher needs a PIN and a proved device, and approves only her own pupils", async (server) => {
  const [[mei, aide], [bo]] = [
    await addClass(server, "3B", "Mei", "Aide"),
    await addClass(server, "4A", "Bo"),
  ];
  assert.equal((await edit(server, aide, { teaches: ["4A"] })).refused, "teacher-needs-pin");
  assert.deepEqual((await edit(server, aide, { teaches: ["4A"], pin: "1234" })).player.teaches, ["4A"]);
  const teacher = await newTeacher(server, "Ms Li", "3B");
  const askers = [mei, aide, bo].map((player) => ({ player, ...device(server) }));
  const ask = () => Promise.all(askers.map(({ choose, player }) => choose(player, { ask: true })));
  await ask();
  assert.deepEqual((await teacher.send("GET", "host/approvals")).requests.map(({ player }) => player.name), [
    "Mei",
  ]);
  for (const { id } of (await asHost(server, "GET", "host/approvals")).requests) {
    assert.equal(
      (await askers[0].send("POST", `host/approvals/${id}`, { allowed: true })).refused,
      "host-only",
    );
    await teacher.send("POST", `host/approvals/${id}`, { allowed: true });
  }
  assert.deepEqual(await ask(), [undefined, "awaits-approval", "awaits-approval"]);

  const tapped = device(server);
  await edit(server, teacher.player, { pin: null });
  await tapped.choose(teacher.player);
  assert.deepEqual([(await teacher.sync()).teaches, (await tapped.sync()).teaches], [["3B"], []]);
  assert.deepEqual([
    (await tapped.send("GET", "players")).groups,
    (await tapped.send("GET", "host/approvals")).refused,
  ], [[], "host-only"]);
});

serverTest("a teacher keeps a class that is renamed, and gains none that her pupils join", async (server) => {
  const pupils = await addClass(server, "3B", "Mei", "Tom");
  await addClass(server, "5C", "Bo");
  const teacher = await newTeacher(server, "Ms Li", "3B");
  const taughtAfter = async (
    players,
    group,
  ) => (await move(server, players, group), (await teacher.news()).teaches);
  assert.deepEqual(await taughtAfter(pupils, "4b"), ["4b"]);
  assert.deepEqual(await taughtAfter(pupils, "4B"), ["4B"]);
  assert.deepEqual(await taughtAfter([pupils[0]], "Elsewhere"), ["4B"]);
  assert.deepEqual(await taughtAfter([pupils[1]], "5C"), ["4B"]);
});

serverTest("no rename, move or merge gives a class one name twice", async (server) => {
  const [[mei, tom], [otherMei]] = [
    await addClass(server, "3B", "Mei", "Tom"),
    await addClass(server, "4A", "MEI"),
  ];
  const loose = await device(server).name("mei");
  const merge = (from, into) => asHost(server, "POST", `host/players/${from.id}/merge`, { into: into.id });
  const refusals = [
    await edit(server, tom, { name: "mei" }),
    await edit(server, otherMei, { group: "3b" }),
    await move(server, [otherMei], "3B"),
    await move(server, [mei, loose], "New"),
    await merge(tom, loose),
  ];
  assert.deepEqual(refusals.map(({ refused }) => refused), Array(5).fill("name-taken"));
  assert.equal(refusals[2].name, "MEI");
  assert.equal((await edit(server, mei, { name: "MEI" })).player.name, "MEI");
  assert.equal((await merge(mei, loose)).player.group, "3B");
  assert.equal((await move(server, [loose, otherMei], null)).players.length, 2);
});

serverTest("a rename makes no namesakes of players who are in no class", async (server) => {
  const [ann, bo] = [await device(server).name("Ann"), await device(server).name("Bo")];
  await addClass(server, "3B", "Mei");
  assert.equal((await edit(server, bo, { name: "ann" })).refused, "name-taken");
  assert.equal((await edit(server, ann, { name: "ANN" })).player.name, "ANN");
  assert.equal((await edit(server, bo, { name: "Mei" })).player.name, "Mei");
});

serverTest("a pasted name takes no guest into the class, but the host's rename does", async (server) => {
  const { player: guest } = await device(server).put({ name: "Panda", guest: true });
  assert.notEqual((await addClass(server, "3B", "Panda"))[0].id, guest.id);
  assert.equal((await edit(server, guest, { avatar: 3 })).player.isGuest, true);
  assert.equal((await edit(server, guest, { name: "Mei", group: "3B" })).player.isGuest, undefined);
});
