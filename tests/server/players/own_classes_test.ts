// The classes that teachers make themselves: whose they are, what they are called, and what they outlast.
import assert from "node:assert/strict";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { isEnrolled } from "../../../server/players/places.ts";
import SAMPLE from "../../fixtures/own-class-v2.json" with { type: "json" };
import { serverTest, until } from "../harness.ts";
import { addClass, asHost, device, edit, stopAfter } from "./device.ts";

async function newTeacher(server, name) {
  const own = device(server);
  const player = await own.name(name);
  await own.setPin("1234");
  const send = (method, path, body) => device(server, own.token).send(method, path, body);
  return {
    token: own.token,
    player,
    send,
    paste: (group, ...names) => send("POST", "classes", { group, names: names.join("\n") }),
    rename: (group, name) => send("PATCH", "classes", { group, name }),
    remove: (group) => send("DELETE", `classes?${new URLSearchParams({ group })}`),
    classes: async () => summed(await send("GET", "classes")),
  };
}

const summed = ({ classes }) =>
  classes.map(({ name, pupils }) => `${name}: ${pupils.map(({ name }) => name).sort().join()}`);
const hostsClasses = async (server) => summed(await asHost(server, "GET", "classes"));

serverTest("a teacher makes a class once, and keeps its pupils and its name", async (server) => {
  const li = await newTeacher(server, "Ms Li");
  const answers = await Promise.all([1, 2].map(() => li.paste("3B", "Mei", "Tom")));
  assert.deepEqual(answers.map(({ added }) => added.length).sort(), [0, 2]);
  const { added: [bo], known: [mei] } = await li.paste("3b", "Bo", "MEI");
  assert.deepEqual(await li.classes(), ["3B: Bo,Mei,Tom"]);

  const change = (changes) => li.send("PATCH", `pupils/${mei.id}`, changes);
  assert.equal((await change({ name: "tom" })).refused, "name-taken");
  const { player } = await change({ name: "May", pin: "4321", needs: "child", group: "4A", teaches: ["4A"] });
  assert.deepEqual([player.name, player.hasPin, player.needs, player.group], ["May", true, "child", "3B"]);
  assert.equal((await change({ pin: null })).player.hasPin, false);
  for (const _ of [1, 2]) assert.equal((await li.send("DELETE", `pupils/${bo.id}`)).removed, bo.id);

  await li.paste("Club", "Zoe");
  assert.equal((await li.rename("3B", "club")).refused, "class-name-taken");
  assert.deepEqual(await li.rename("3B", "4B"), { group: "4B" });
  assert.deepEqual(await li.rename("4B", "4b"), { group: "4b" });
  assert.deepEqual(await li.classes(), ["4b: May,Tom", "Club: Zoe"]);
  await li.remove("4b");
  assert.equal((await li.remove("4b")).refused, "unknown-class");
  assert.deepEqual(await hostsClasses(server), ["Club: Zoe"]);
  assert.ok(server.inner.stores.players.wasDeleted(mei.id));
});

serverTest("no name gives a teacher another's class or player", async (server) => {
  const [mei, aide] = await addClass(server, "三(1)班", "Mei", "Aide");
  const ann = await device(server).name("Ann");
  const [li, otherLi] = [await newTeacher(server, "李老师"), await newTeacher(server, "李老师")];
  for (const teacher of [li, otherLi, li, otherLi]) await teacher.paste("三(1)班", "Mei", "Ann");
  assert.deepEqual(await li.classes(), ["三(1)班 · 李老师: Ann,Mei"]);
  assert.deepEqual(await otherLi.classes(), ["三(1)班 · 李老师 2: Ann,Mei"]);
  assert.equal((await asHost(server, "GET", `players/${ann.id}`)).player.group, null);
  assert.deepEqual(await li.rename("三(1)班 · 李老师", "三(1)班"), { group: "三(1)班 · 李老师" });
  assert.equal((await li.remove("三(1)班")).refused, "unknown-class");
  assert.equal((await li.send("PATCH", `pupils/${mei.id}`, { pin: "1111" })).refused, "not-your-pupil");

  const long = "x".repeat(30);
  await li.paste(long, "Bo");
  assert.equal((await otherLi.paste(long, "Bo")).added[0].group, `${"x".repeat(24)} · 李老师`);

  await edit(server, aide, { pin: "2222", teaches: ["Choir"] });
  await edit(server, li.player, { teaches: ["三(1)班"] });
  assert.equal((await li.send("PATCH", `pupils/${aide.id}`, { pin: null })).refused, "not-your-pupil");
  await li.remove("三(1)班");
  assert.equal((await asHost(server, "GET", `players/${aide.id}`)).player.group, null);
});

serverTest("making a class takes a PIN, being no pupil, a name and names", async (server) => {
  const [own, li] = [device(server), await newTeacher(server, "Ms Li")];
  await own.name("Ann");
  assert.equal((await own.send("POST", "classes", { group: "A", names: "Bo" })).refused, "teacher-needs-pin");
  assert.equal((await li.paste(" ", "Bo")).refused, "empty-text");
  assert.equal((await li.paste("A")).refused, "empty-text");
  assert.equal((await li.paste("x".repeat(31), "Bo")).refused, "name-too-long");
  await edit(server, li.player, { group: "3B" });
  assert.equal((await li.paste("A", "Bo")).refused, "pupil-cannot-teach");
  assert.deepEqual(await hostsClasses(server), ["3B: Ms Li"]);
});

serverTest("a teacher's pupils count against her and her address, and she earns no share", async (server) => {
  const { pupilsTaught, addressShare, players } = SERVER_LIMITS;
  const [li, ho] = [await newTeacher(server, "Ms Li"), await newTeacher(server, "Ms Ho")];
  Object.assign(SERVER_LIMITS, { pupilsTaught: 3, addressShare: 6.5 / players });
  try {
    await li.paste("A", "Mei", "Tom");
    assert.equal((await li.paste("B", "Bo", "Cy")).refused, "classes-full");
    assert.equal((await ho.paste("C", "Bo", "Cy", "Di")).refused, "players-full");
    assert.equal((await addClass(server, "D", "Bo", "Cy", "Di")).length, 3);
    assert.deepEqual(await hostsClasses(server), ["A: Mei,Tom", "D: Bo,Cy,Di"]);
  } finally {
    Object.assign(SERVER_LIMITS, { pupilsTaught, addressShare });
  }
  const hasShare = () => server.inner.stores.players.isTeacher(li.token);
  await li.paste("B", "Bo");
  await edit(server, li.player, { teaches: ["A"] });
  assert.equal(hasShare(), false);
  await edit(server, li.player, { teaches: ["A"] });
  await li.paste("E", "Bo");
  assert.equal(hasShare(), true);
});

serverTest("a class outlasts a kill, a restore, and its teacher's merge and delete", async (server) => {
  const [li, ho] = [await newTeacher(server, "Ms Li"), await newTeacher(server, "Ms Ho")];
  const names = Array.from({ length: 45 }, (_, n) => `Pupil ${String.fromCodePoint(0x4e00 + n)}`);
  const whole = [`3B: ${names.join()}`];
  for (const writes of [0, 1]) {
    stopAfter(server, writes);
    await li.paste("3B", ...names);
    await server.restart();
    assert.deepEqual(await li.classes(), await hostsClasses(server));
  }
  await li.paste("3B", ...names);
  assert.deepEqual(await li.classes(), whole);

  const backup = (await server.get("/api/host/backup")).body;
  await li.remove("3B");
  await server.post("/api/host/restore", backup);
  assert.deepEqual(await li.classes(), whole);

  await asHost(server, "POST", `host/players/${li.player.id}/merge`, { into: ho.player.id });
  assert.deepEqual(await ho.classes(), whole);
  assert.equal(server.inner.stores.players.isTeacher(ho.token), false);
  await asHost(server, "DELETE", `host/players/${ho.player.id}`);
  assert.deepEqual([await ho.classes(), await hostsClasses(server)], [[], whole]);
});

serverTest("a stored class of a teacher's own is still hers, and still earns no share", async (server) => {
  await server.inner.database.write(
    SAMPLE.entries.map((stored) => ({ key: ["player", stored.entry.id], value: encode(stored) })),
  );
  await server.restart();
  assert.deepEqual(summed(await device(server, SAMPLE.token).send("GET", "classes")), ["三(1)班: 王伟"]);
  assert.deepEqual(server.inner.stores.players.list().map(isEnrolled), [false, false]);
});

const LESSON = { series: { kind: "class", rounds: 1 } };

serverTest(
  "a room of a deleted class isn't given the pupils of a colleague's of that name",
  async (server) => {
    const [li, ho] = [await newTeacher(server, "Ms Li"), await newTeacher(server, "Ms Ho")];
    await li.paste("3B", "Mei");
    const lead = await server.join({ token: li.token, name: "Ms Li", ...LESSON });
    await lead.do({ do: "rules", changes: { group: "3B", roster: [] } });
    const roster = () => server.roomState(lead.room.id).series.rules.roster.join();
    await until(() => roster() === "Mei");
    await li.remove("3B");
    await until(() => roster() === "");
    await ho.paste("3B", "Tom");
    await server.pass(1000);
    assert.equal(roster(), "");
    await ho.remove("3B");
    await li.paste("3B", "Bo");
    await until(() => roster() === "Bo");
  },
);

serverTest(
  "deleting a pupil takes their typed name out of their own teacher's reports alone",
  async (server) => {
    const [li, ho] = [await newTeacher(server, "Ms Li"), await newTeacher(server, "Ms Ho")];
    const lead = await server.join({ token: ho.token, name: "Ms Ho", ...LESSON });
    await lead.do({ do: "rules", changes: { group: "3B", roster: ["Annabel"] } });
    const pupil = await server.join({ room: lead.room.id, name: "Annabel" });
    await lead.do({ do: "next", round: lead.room.series.round });
    await server.pass(COUNTDOWN);
    await pupil.playOut();
    await until(() => lead.room.series.phase === "champion");
    const isNamedAfter = async (teacher) => {
      await teacher.paste("3B", "Annabel");
      await teacher.remove("3B");
      return JSON.stringify(await ho.send("GET", `series/${lead.room.series.id}`)).includes("Annabel");
    };
    assert.deepEqual([await isNamedAfter(li), await isNamedAfter(ho)], [true, false]);
  },
);
