// The lesson's voice says words in turn, and never falls far behind.
import assert from "node:assert/strict";
import { Herald } from "../../../static/core/herald.ts";

/** A voice that takes `length` milliseconds over anything, on a clock of the test's own. */
function heraldTest(name, length, body) {
  Deno.test(name, () => {
    const real = { setTimeout, clearTimeout };
    let [now, quietAt, timer] = [0, 0, null];
    Object.assign(globalThis, {
      setTimeout: (run, delay) => (timer = { run, at: now + delay }),
      clearTimeout: () => (timer = null),
    });
    function wait(time) {
      const end = now + time;
      while (timer?.at <= end) {
        const { run, at } = timer;
        [now, timer] = [at, null];
        run();
      }
      now = end;
    }
    const said = [];
    const say = ([{ text }]) => (said.push(`${text} at ${now}`), quietAt = now + length);
    const herald = new Herald({ say, isSpeaking: () => now < quietAt });
    const add = (...texts) => texts.forEach((text) => herald.add([{ text, language: "en" }]));
    try {
      body({ herald, add, wait, said });
    } finally {
      Object.assign(globalThis, real);
    }
  });
}

heraldTest("four words at once are each said once, in turn", 1000, ({ add, wait, said }) => {
  add("a", "b", "c", "d");
  wait(9000);
  add("e");
  assert.deepEqual(said, ["a at 0", "b at 1000", "c at 2000", "d at 3000", "e at 9000"]);
});

heraldTest("in a flood the oldest that wait are left out", 1000, ({ add, wait, said }) => {
  add(..."abcdefgh");
  wait(9000);
  assert.deepEqual(said, ["a at 0", "f at 1000", "g at 2000", "h at 3000"]);
});

heraldTest("a zone that taps again and again crowds out no other", 1000, ({ herald, wait, said }) => {
  const [zones, told] = [[{}, {}, {}, {}], []];
  for (const [zone, text] of [[0, "a"], [0, "b"], [1, "c"], [2, "d"], [3, "e"], [0, "f"], [0, "g"]]) {
    herald.addFor(zones[zone], [{ text, language: "en" }], () => told.push(zone));
  }
  wait(9000);
  assert.deepEqual(said, ["a at 0", "g at 1000", "c at 2000", "d at 3000", "e at 4000"]);
  assert.deepEqual(told, [0, 0, 1, 2, 3]);
});

heraldTest("a call of names goes before all words", 1000, ({ herald, add, wait, said }) => {
  add("a", "b");
  wait(300);
  herald.interrupt([{ text: "Ann", language: "en" }]);
  wait(9000);
  assert.deepEqual(said, ["a at 0", "Ann at 300"]);
});

heraldTest(
  "a voice that never says it is done holds nothing up for long",
  Infinity,
  ({ add, wait, said }) => {
    add("a", "b");
    wait(9000);
    assert.deepEqual(said, ["a at 0", "b at 5000"]);
  },
);
