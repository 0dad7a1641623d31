// Whatever a tapped device sends of a value, the host loses nothing, and takes all that an honest one adds.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ulid } from "ulid";
import { formatValue } from "../../../game/core/browser_value.ts";
import { addDays } from "../../../game/core/day.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { addCopy, mergeCopies } from "../../../game/players/adding.ts";
import { NO_HISTORY, withGame } from "../../../game/players/history.ts";
import { totalsOf } from "../../../game/players/profile.ts";
import { VALUES } from "../../../game/value_list.ts";
import { LINK_SAVE } from "../../static/saves.ts";

const NOW = Date.parse("2027-03-01T12:00Z");
const valueOf = (name) => VALUES.find((value) => value.name === name);
const copyOf = (name, data) => ({ name, text: formatValue(data) });

/** What the host has of a value afterwards. */
function added(name, kept, sent, others = []) {
  const result = addCopy(copyOf(name, sent), [copyOf(name, kept), ...others], NOW);
  return result && JSON.parse(result.text).data;
}

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const keyed = (values) => fc.dictionary(fc.constantFrom("a", "b", "c"), values, { noNullPrototype: true });
const small = fc.nat(3);
const time = fc.constantFrom(1, NOW - 1000, NOW, Number.MAX_SAFE_INTEGER);
const layout = (name) => ({ name, layout: "##", gravity: "none", kinds: null });
const replayOf = (moves) => ({ ...LINK_SAVE.replay, log: LINK_SAVE.replay.log.slice(0, moves) });
const saveOf = (id, moves, hash = LINK_SAVE.hash) => ({ ...LINK_SAVE, id, hash, replay: replayOf(moves) });
const gameOf = (id, at, by = "phone", outcome = "won") => ({
  id,
  by,
  at,
  outcome,
  time: 1,
  pairs: 1,
  combo: 1,
});
const ids = [1, 2, 3].map((ago) => ulid(NOW - ago));
const game = fc.tuple(
  fc.constantFrom("a", "b", "c"),
  time,
  fc.constantFrom("x", "y"),
  fc.constantFrom("won", "lost"),
)
  .map((parts) => gameOf(...parts));
const includes = (all, some) =>
  some.forEach((one) =>
    assert.ok(all.some((item) => Deno.inspect(item, SORTED) === Deno.inspect(one, SORTED)))
  );
const SORTED = { sorted: true, depth: 9 };
const noLower = (after, before) =>
  Object.entries(before).forEach(([key, n]) => assert.ok(after[key] >= n, key));

/** For each value, copies of any kind, and what it means to have lost nothing of `kept`. */
const CASES = {
  progress: [
    record({
      stars: fc.array(small),
      bests: keyed(record({ time: small, score: small })),
      daysTried: fc.subarray(["2027-01-01", "2027-01-02", "9999-01-01"]),
      records: fc.subarray(ids).chain((some) =>
        fc.tuple(...some.map((id) => record({ id: fc.constant(id), table: fc.constant("t"), time: small })))
      ),
    }),
    (after, kept) => {
      noLower(after.stars, kept.stars);
      for (const [key, { time }] of Object.entries(kept.bests)) assert.ok(after.bests[key].time <= time);
      includes(after.daysTried, kept.daysTried);
      includes(after.records, kept.records);
    },
  ],
  history: [
    fc.tuple(fc.array(game), keyed(keyed(fc.nat(1))))
      .map(([games, repeats]) => ({ ...games.reduce(withGame, NO_HISTORY), repeats })),
    (after, kept) => {
      noLower(totalsOf(after), totalsOf(kept));
      includes(after.recent, kept.recent);
    },
  ],
  journey: [
    record({ stars: fc.array(small), backdrop: record({ at: time, item: fc.constantFrom(null, "grove") }) }),
    (after, kept) => noLower(after.stars, kept.stars),
  ],
  "ended-saves": [fc.subarray(["a", "b", "c"]), includes],
  saves: [
    keyed(fc.tuple(fc.nat(2), fc.constantFrom(LINK_SAVE.hash, "junk")))
      .map((all) => Object.entries(all).map(([id, rest]) => saveOf(id, ...rest))),
    (after, kept) => {
      for (const { id, hash, replay: { log } } of kept.filter(({ replay }) => replay.log.length > 0)) {
        assert.ok(
          after.some((save) => save.id === id && save.hash === hash && save.replay.log.length >= log.length),
        );
      }
    },
  ],
  "arcade-best": [record({ score: small, boards: small }), noLower],
  "arcade-runs": [
    keyed(record({
      at: time,
      item: fc.option(
        fc.nat(2).map((n) => ({
          log: { replay: replayOf(n), arcade: [] },
          holder: "",
          stage: 0,
          score: n,
          lives: 1,
        })),
      ),
    })),
    (after, kept) => {
      for (const [seed, { item }] of Object.entries(kept)) {
        assert.ok(
          after[seed].item === null || after[seed].item.log.replay.log.length >= item.log.replay.log.length,
        );
      }
    },
  ],
  layouts: [
    keyed(record({ at: time, item: fc.option(fc.constantFrom("x", "y").map(layout)) })),
    (after, kept) => includes(Object.entries(after), Object.entries(kept)),
  ],
};

for (const [name, [copies, hasLostNothing]] of Object.entries(CASES)) {
  Deno.test(`a tapped device takes nothing from ${name}, and a repeat changes nothing`, () => {
    const { empty, merge } = valueOf(name);
    const property = fc.property(
      copies,
      fc.oneof(copies, copies, fc.jsonValue(), fc.constant(empty)),
      (kept, sent) => {
        const after = added(name, kept, sent);
        hasLostNothing(after, kept);
        // The player's own device merges what the host has.
        if (name !== "saves") hasLostNothing(merge(kept, after), kept);
        assert.deepEqual(added(name, after, after), after);
        hasLostNothing(added(name, after, sent), after);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
}

Deno.test("what only adds is stored as it was sent, in place of every copy", () => {
  const copies = [[1, 0], [0, 2]].map((stars) => copyOf("progress", { ...valueOf("progress").empty, stars }));
  const text = JSON.stringify({ data: { ...valueOf("progress").empty, stars: [1, 2, 3] }, v: 1 });
  assert.deepEqual(addCopy({ name: "progress", text }, copies, NOW), { text, covered: copies });
});

Deno.test("an unlisted or newer value is not taken, and a copy that can't be read whole stays", () => {
  const newer = { name: "journey", text: `{"v":99,"data":{}}` };
  assert.deepEqual([addCopy(copyOf("other", []), [], NOW), addCopy(newer, [], NOW)], [null, null]);
  const damaged = copyOf("journey", { stars: [3], backdrop: "?" });
  const { text, covered } = addCopy(copyOf("journey", {}), [newer, damaged], NOW);
  assert.deepEqual([covered, mergeCopies(valueOf("journey"), [{ name: "journey", text }]).stars], [[], [3]]);
});

Deno.test("a save goes when its game is over or was never begun", () => {
  const kept = [saveOf("over", 2), saveOf("untouched", 0), saveOf("open", 2)];
  const after = added("saves", kept, [], [copyOf("ended-saves", ["over"])]);
  assert.deepEqual(after.map(({ id }) => id), ["open"]);
});

Deno.test("a flood crowds out no day, record or fresh game, and leaves room for later ones", () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const kept = {
    stars: [],
    bests: {},
    daysTried: ["2001-01-01"],
    records: [{ id: ulid(1), table: "t", time: 1 }],
  };
  const flood = (at) => ({
    ...kept,
    daysTried: many(
      LIMITS.daysTriedKept,
      (index) => addDays(new Date(at).toISOString().slice(0, 10), -index),
    ),
    records: many(LIMITS.ownRecordsKept, () => ({ id: ulid(at), table: "t", time: 1 })),
  });
  CASES.progress[1](added("progress", kept, flood(NOW)), kept);
  assert.deepEqual(added("progress", kept, flood(2 * NOW)), kept);

  const history = [gameOf("old", 1), gameOf("fresh", NOW - 1000)].reduce(withGame, NO_HISTORY);
  const recent = many(LIMITS.historyGames, (index) => gameOf(`${index}`, 2 * NOW));
  const counts = Object.fromEntries(many(LIMITS.historyDevices, (index) => [`d${index}`, [9, 9]]));
  const after = added("history", history, { ...NO_HISTORY, recent, counts });
  assert.deepEqual([after.recent[0].at, after.recent.at(-1).id, after.counts.phone], [NOW, "fresh", [2, 2]]);
});

Deno.test("a match that two devices saw counts once", () => {
  const [kept, sent] = ["phone", "tablet"].map((by) => withGame(NO_HISTORY, gameOf("match", NOW, by)));
  assert.deepEqual(totalsOf(added("history", kept, sent)), { games: 1, wins: 1 });
});

Deno.test("a changed layout is kept beside the old one, while there is room", () => {
  const kept = { a: { at: 1, item: layout("old") } };
  const sent = { a: { at: 2, item: layout("new") } };
  const after = added("layouts", kept, sent);
  assert.deepEqual(Object.values(after).map(({ item }) => item.name), ["old", "new"]);
  assert.deepEqual(added("layouts", after, sent), after);
  const flood = Object.fromEntries(Array.from({ length: LIMITS.keptLayouts }, (_, index) => [index, sent.a]));
  assert.equal(added("layouts", kept, flood), null);
});
