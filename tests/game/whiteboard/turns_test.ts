// A relay's groups and turns: what a class list says of them, and that the calling is fair whatever happens.
import assert from "node:assert/strict";
import { createRandom, pick } from "../../../game/core/random.ts";
import { parseGroupedNames, parseNames } from "../../../game/players/class_list.ts";
import { asListed, divideClass } from "../../../game/whiteboard/groups.ts";
import {
  afterHeat,
  calledTo,
  followPupils,
  passOver,
  startTurns,
  welcome,
} from "../../../game/whiteboard/turns.ts";

const namesCalled = (turns) => calledTo(turns).map((runner) => runner?.name ?? null);
const run = (turns) => afterHeat(turns, namesCalled(turns).filter(Boolean));
const groupsOf = (sizes) =>
  sizes.map((size, team) => ({ labels: [], pupils: Array.from({ length: size }, (_, n) => `${team}-${n}`) }));
const start = (sizes, zones, seed = 1) => startTurns(groupsOf(sizes), zones, createRandom(seed));

const LISTS = {
  "a column headed 组别": ["序号\t姓名\t性别\t组别\n1\t张伟\t男\t1\n2\t李娜\t女\t2\n3\t王芳\t女\t1", "1 2 1"],
  "a column headed 小组, before the names": [
    "小组,姓名\n雄鹰队,张伟\n猛虎队,李娜\n雄鹰队,王芳",
    "雄鹰队 猛虎队 雄鹰队",
  ],
  "a column headed Group": ["Name,Group\nAmy Wu,Red\nBen Ho,Blue\nCy Li,", "Red Blue -"],
  "a column with no heading": ["张伟\t第一组\n李娜\t第一组\n王芳\t第二组", "第一组 第一组 第二组"],
  "merged cells": ["组别\t姓名\n一组\t张伟\n\t李娜\n二组\t王芳\n\t刘洋", "一组 一组 二组 二组"],
  "a line for each group": ["第一组：张伟、李娜\n第二组：王芳、刘洋", "第一组 第一组 第二组 第二组"],
  "a line above each group": ["Group 1\nAmy\nBen\n\nGroup 2\nCy\nDi", "Group 1 Group 1 Group 2 Group 2"],
  "groups side by side": ["第一组\t第二组\n张伟\t王芳\n李娜\t刘洋", "第一组 第二组 第一组 第二组"],
  "a column of classes": ["张伟\t三(2)班\n李娜\t三(1)班", "- -"],
  "names alone": ["张伟\n李娜", "- -"],
};
for (const [what, [text, expected]] of Object.entries(LISTS)) {
  Deno.test(`a class list's groups are read from ${what}`, () => {
    const { names, groups, leftOut } = parseGroupedNames(text);
    assert.equal(groups.map((group) => group ?? "-").join(" "), expected);
    assert.deepEqual(names, parseNames(text).names);
    for (const group of groups.filter((group) => group?.length > 1)) {
      assert.ok(!leftOut.some(({ text }) => text.includes(group)), `${group} isn't left out`);
    }
  });
}

Deno.test("a class is divided by its list's groups, in their order, or else evenly", () => {
  const listed = (groups) => groups.map((group, n) => ({ name: `P${n}`, group }));
  const sizes = (groups) => groups.map(({ pupils }) => pupils.length);
  assert.deepEqual(sizes(divideClass(listed(Array(45).fill(null)), 4)), [12, 11, 11, 11]);
  assert.deepEqual(sizes(divideClass(listed(Array(5).fill("一组")), 2)), [3, 2]);
  assert.deepEqual(sizes(divideClass(listed([null, null]), 4)), [1, 1]);
  assert.deepEqual(divideClass(listed(["第十一组", "第二组", "第十组", "第二组", null]), 2), [
    { labels: ["第二组"], pupils: ["P1", "P3"] },
    { labels: ["第十组"], pupils: ["P2", "P4"] },
    { labels: ["第十一组"], pupils: ["P0"] },
  ]);
  const eleven = divideClass(listed(Array.from({ length: 44 }, (_, n) => `${11 - n % 11}`)), 4);
  assert.deepEqual(eleven.map(({ labels }) => labels.join("+")), ["1+2", "3+4", "5+6", "7+8", "9+10", "11"]);
});

Deno.test("each group keeps its zone, and twelve heats give all 45 a turn", () => {
  let turns = start([12, 11, 11, 11], 4);
  for (let heat = 0; heat < 12; heat++) {
    assert.deepEqual(calledTo(turns).map(({ team }) => team), [0, 1, 2, 3]);
    turns = run(turns);
  }
  assert.deepEqual([1, 2].map((n) => turns.runners.filter(({ turns }) => turns === n).length), [42, 3]);
});

Deno.test("more groups than zones take turns, and a heat has one pupil of a group", () => {
  let turns = start([6, 6, 6, 6, 6, 6], 4);
  const heats = Array(6).fill(0);
  for (let heat = 0; heat < 27; heat++) {
    const teams = new Set(calledTo(turns).map(({ team }) => team));
    assert.equal(teams.size, 4);
    for (const team of teams) heats[team]++;
    assert.ok(Math.max(...heats) - Math.min(...heats) <= 1);
    turns = run(turns);
  }
});

Deno.test("passing over calls another of that group and moves nobody else, and can be taken back", () => {
  const turns = run(start([12, 11, 11, 11], 4));
  const before = namesCalled(turns);
  const passed = passOver(turns, before[1]);
  const after = namesCalled(passed);
  assert.deepEqual(after.map((name, zone) => name === before[zone]), [true, false, true, true]);
  assert.match(after[1], /^1-/);
  assert.deepEqual(passOver(passed, before[1]), passed);
  assert.deepEqual(welcome(passed, before[1], 0), turns);
});

Deno.test("a latecomer goes next, and doesn't make up the turns that went by", () => {
  let turns = start([4, 4], 2);
  for (let heat = 0; heat < 13; heat++) turns = run(turns);
  turns = welcome(turns, "Late", 1);
  assert.ok(namesCalled(turns).includes("Late"));
  assert.ok(!namesCalled(run(turns)).includes("Late"));
  assert.equal(welcome(turns, "late", 0), turns);
});

Deno.test("a pupil whom the host renames keeps their turns, and one whom it deletes isn't called", () => {
  const pupils = ["0-0", "0-1", "1-0"].map((name) => ({ id: `id ${name}`, name }));
  const turns = run(run(followPupils(start([2, 2], 2), pupils)));
  const { runners } = followPupils(turns, [{ id: "id 0-0", name: "Ann" }, pupils[2]]);
  assert.deepEqual(runners.map(({ name, turns }) => `${name} ${turns}`).sort(), ["1-0 1", "1-1 1", "Ann 1"]);
});

Deno.test("whatever the groups and absences, all who are there have a turn before anyone has another", () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = createRandom(seed);
    const upTo = (most) => Math.floor(random() * (most + 1));
    const sizes = Array(2 + upTo(6)).fill(1);
    const skew = 1 + upTo(2);
    for (let n = sizes.length; n < (seed % 5 ? 45 : 9); n++) {
      sizes[Math.floor(random() ** skew * sizes.length)]++;
    }
    const zones = 2 + upTo(2);
    let turns = start(sizes, zones, seed);
    // A ledger of its own: the heats that each has played, who is away, and who has ever been.
    const counts = new Map(groupsOf(sizes).flatMap(({ pupils }) => pupils).map((name) => [name, 0]));
    const [away, everAway] = [new Set(), new Set()];
    for (let heat = 0; heat < 40; heat++) {
      while (random() < 0.35) {
        const isLeaving = random() < 0.55;
        const name = isLeaving
          ? pick(random() < 0.7 ? namesCalled(turns) : [...counts.keys()], random)
          : pick([...away, `0-new ${heat}`], random);
        if (!name) continue;
        turns = isLeaving ? passOver(turns, name) : welcome(turns, name, 0);
        away[isLeaving ? "add" : "delete"](name);
        everAway.add(name);
        counts.set(name, counts.get(name) ?? 0);
      }
      const present = [...counts.keys()].filter((name) => !away.has(name));
      const called = calledTo(turns).filter(Boolean);
      const names = called.map(({ name }) => name);
      const where = `seed ${seed}, heat ${heat}`;
      assert.equal(new Set(names).size, Math.min(zones, present.length), where);
      assert.ok(called.every(({ name, team }) => !away.has(name) && name.startsWith(`${team}-`)), where);
      const waiting = present.filter((name) => !names.includes(name));
      if (waiting.some((name) => counts.get(name) === 0)) {
        assert.ok(names.every((name) => counts.get(name) === 0), `${where}: a second turn before a first`);
      }
      for (const name of names) counts.set(name, counts.get(name) + 1);
      const steady = present.filter((name) => !everAway.has(name)).map((name) => counts.get(name));
      assert.ok(Math.max(...steady) - Math.min(...steady) <= 1, where);
      const most = Math.max(...present.map((name) => counts.get(name)));
      assert.ok(most <= Math.min(...steady) + 1, `${where}: an absence earned a turn`);
      turns = JSON.parse(JSON.stringify(afterHeat(turns, names)));
    }
  }
});

Deno.test("a class that comes back from the host in another order has the groups that it had", () => {
  const list = [..."ABCDEFG"].map((name) => ({ name, group: null }));
  const fromHost = [..."HGCAEBFD"].map((name) => ({ name, group: null }));
  const groupsOf = (pupils) => divideClass(pupils, 2).map(({ pupils }) => pupils.join(""));
  assert.deepEqual(groupsOf(list), ["ACEG", "BDF"]);
  assert.deepEqual(groupsOf(asListed(fromHost, list)), ["ACEG", "BDFH"]);
  assert.deepEqual(asListed([list[0]], [{ name: "Gone", group: "1" }, { name: "a", group: "2" }]), [
    { name: "A", group: "2" },
  ]);
});
