// The merge rules, pasted classes, and the search for a name.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { byKey, highest, latest, union } from "../../../game/players/merge.ts";
import { parseNames } from "../../../game/players/class_list.ts";
import { nameFinder } from "../../../game/players/name_finder.ts";

const small = fc.nat(3);
const RULES = {
  highest: [fc.array(small), highest],
  union: [fc.uniqueArray(fc.nat(9)), (a, b) => union(a, b).sort()],
  latest: [
    fc.dictionary(
      fc.constantFrom("a", "b", "constructor"),
      fc.record({ at: small, item: fc.option(small) }, { noNullPrototype: true }),
    ),
    (a, b) => byKey(a, b, latest),
  ],
};

for (const [name, [values, merge]] of Object.entries(RULES)) {
  Deno.test(`merging by ${name} gives the same in any order, however often`, () => {
    fc.assert(
      fc.property(values, values, values, (a, b, c) => {
        const all = merge(merge(a, b), c);
        assert.deepEqual(merge(c, merge(b, a)), all);
        for (const part of [a, b, c]) assert.deepEqual(merge(all, part), all);
      }),
      { seed: 1 },
    );
  });
}

Deno.test("a class is read however it was pasted", () => {
  const pastes = [
    "Ann Lee\n王伟\nZoë",
    "\ufeffNames:\r\n\r\n1. Ann  Lee\r\n2、王伟\r\n(3) Zoë\r\n",
    "序号\t姓名\n1\tAnn\tLee\n2\t王伟\n3\tZoë",
    "Ann Lee, 王伟、Zoë",
    "Ann Lee\t王伟\tZoë",
    "- Ann Lee,\n- 王伟,\n- Zoë",
  ];
  for (const paste of pastes) {
    const { names, skipped } = parseNames(paste);
    assert.deepEqual([names, skipped], [["Ann Lee", "王伟", "Zoë"], []], paste);
  }
  const { names, skipped } = parseNames(`Lee, Ann\nＬＥＥ, ann\n${"x".repeat(31)}`);
  assert.deepEqual(names, ["Ann Lee"]);
  assert.deepEqual(skipped.map(({ line, why }) => [line, why]), [[2, "repeated"], [3, "name-too-long"]]);
});

Deno.test("a few letters find a name, best first", () => {
  const find = nameFinder(
    ["Joanna", "Li Ann", "Anna", "Zoë", "王小雨", "McIntosh"].map((name) => ({ name })),
  );
  const found = (typed) => find(typed).map(({ name }) => name).join();
  assert.deepEqual(
    ["AN", "zoe", "小雨", "ann li", "mci", "q"].map(found),
    ["Anna,Li Ann,Joanna", "Zoë", "王小雨", "Li Ann", "McIntosh", ""],
  );
});
