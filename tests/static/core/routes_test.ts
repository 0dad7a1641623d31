// Any text at all is a route or a broken link, and a route survives being written down.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatSubset } from "../../../game/decks/hand.ts";
import { GRAVITIES } from "../../../game/link/gravity.ts";
import { hostHash, keyInHash } from "../../../game/host/key.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { SHAPES } from "../../../game/link/shapes.ts";
import { SCENES } from "../../../game/pictures/picture.ts";
import { RULES } from "../../../game/puzzles.ts";
import { startRound } from "../../../game/round/round.ts";
import { formatRoute, parseRoute } from "../../../static/core/navigation/routes.ts";

const RUNS = { seed: 1, numRuns: 3000 };

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const route = (to, fields = {}) => fc.record({ to: fc.constant(to), ...fields });
const days = fc.date({ min: new Date("2000"), max: new Date("2100"), noInvalidDate: true })
  .map((date) => date.toJSON().slice(0, 10));
const deckRefs = fc.constantFrom("animals-en", "times.1", "01KDBV4ZJ8Q3W5E7R9T2Y6X0MN.3");
const dealFields = { seed: maybe(fc.maxSafeInteger()), mode: fc.constantFrom(undefined, "relaxed", "demo") };

const routes = fc.oneof(
  fc.record({ to: fc.constantFrom("menu", "quick", "relaxed", "campaign", "pictures", "help", "settings") }),
  route("deal", {
    ...dealFields,
    setup: fc.record({
      puzzle: fc.constant("link"),
      level: fc.integer({ min: 1, max: 9 }),
      shape: fc.constantFrom(...SHAPES),
      gravity: fc.constantFrom(...GRAVITIES),
    }),
  }),
  route("deal", {
    ...dealFields,
    setup: fc.record({ puzzle: fc.constant("slide"), size: fc.constantFrom(3, 4, 5) }),
    scene: maybe(fc.constantFrom(...SCENES)),
  }),
  route("round", { round: fc.integer({ min: 1, max: 18 }) }),
  route("daily", { day: maybe(days) }),
  route("room", { id: fc.ulid(), screen: maybe(fc.constant(true)) }),
  route("room", { id: fc.constant(null), deck: maybe(deckRefs) }),
  route("deal", {
    ...dealFields,
    setup: fc.record({
      puzzle: fc.constant("link"),
      level: fc.constant(1),
      shape: fc.constant("full"),
      gravity: fc.constantFrom(...GRAVITIES),
      deck: deckRefs,
      cards: maybe(fc.uniqueArray(fc.nat(9999), { minLength: 1 }).map(formatSubset)),
      pairs: maybe(fc.integer({ min: 2, max: 15 })),
    }),
  }),
  route("records", {
    table: fc.oneof(fc.constantFrom(undefined, "link-9", "slide-3"), days.map((day) => `daily-${day}`)),
  }),
  route("whiteboard", { id: fc.ulid() }),
  route("whiteboard", {
    deck: maybe(deckRefs),
    cards: maybe(fc.uniqueArray(fc.nat(9999), { minLength: 1 }).map(formatSubset)),
    group: maybe(fc.constantFrom("三（2）班", "3A & 3B", "1+2 #4/5?")),
  }),
  route("decks"),
  route("deck", { id: fc.oneof(fc.ulid(), fc.constantFrom("sums-10", "times.1")) }),
  route("deck-editor", { id: fc.option(fc.ulid()) }),
  route("replay", { id: fc.ulid() }),
);

const scraps = fc.oneof(
  fc.string({ unit: "binary", maxLength: 3 }),
  fc.constantFrom(..."/?&=#%-.\n\ud800", "0", "1e3", "9".repeat(20), "%00", "__proto__", "&level=", "&size="),
);
const damagedLinks = fc.tuple(routes.map(formatRoute), fc.nat(), fc.nat(4), scraps).map(
  ([link, where, cut, scrap]) => {
    const at = where % (link.length + 1);
    return link.slice(0, at) + scrap + link.slice(at + cut);
  },
);

/** Absent and undefined fields mean the same. */
const plain = (value) => JSON.parse(JSON.stringify(value));

Deno.test("every route comes back from its link", async () => {
  await fc.assert(
    fc.property(routes, (route) => assert.deepEqual(plain(parseRoute(formatRoute(route))), plain(route))),
    RUNS,
  );
});

Deno.test("junk and damaged links are broken, or are routes that keep their address and can be dealt", async () => {
  const links = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(scraps).map((all) => all.join("")),
    damagedLinks,
  );
  await fc.assert(
    fc.property(links, (link) => {
      const route = parseRoute(link);
      if (route.to === "broken") return assert.equal(typeof route.part, "string");
      assert.equal(formatRoute(parseRoute(formatRoute(route))), formatRoute(route));
      if (route.to !== "deal") return;
      const { position } = startRound({
        rules: RULES,
        setup: route.setup,
        terms: "solo",
        seed: route.seed ?? 1,
      });
      assert.ok(position.left > 0);
    }),
    RUNS,
  );
});

Deno.test("a broken link names the part that is wrong", () => {
  for (const part of ["level=10", "level=1.5", "seed=x", `seed=${2 ** 53}`, "gravity=sideways", "mode=god"]) {
    assert.deepEqual(parseRoute(`#/link?${part}`), { to: "broken", part });
  }
  for (
    const part of [
      "/campaign/19",
      "/daily/2026-02-31",
      "/records/daily-2026-99-99",
      "/room/nobody",
      "/help/me",
    ]
  ) {
    assert.deepEqual(parseRoute(`#${part}`), { to: "broken", part });
  }
});

Deno.test("a layout's link survives a round trip, for a game and for a room", () => {
  for (const path of ["link", "room/new"]) {
    const route = parseRoute(`#/${path}?layout=K%23%3D%2F*?K&kinds=8&gravity=down`);
    assert.deepEqual([route.setup.layout, route.setup.kinds, route.setup.gravity], ["K#=/*?K", 8, "down"]);
    assert.deepEqual(parseRoute(formatRoute(route)), route);
    assert.deepEqual(parseRoute(`#/${path}?layout=%23%23&kinds=0`), { to: "broken", part: "kinds=0" });
  }
});

Deno.test("a link to a new party or class survives a round trip, and a wrong part is named", () => {
  for (
    const query of ["kind=party", "kind=party&rounds=12&teams=8&level=3", "kind=class&cards=3&deck=sums-10"]
  ) {
    assert.equal(formatRoute(parseRoute(`#/room/new?${query}`)), `#/room/new?${query}`);
  }
  for (
    const part of [
      "rounds=0",
      "rounds=13",
      "rounds=two",
      "teams=1",
      "teams=9",
      "level=99",
      "deck=a b",
      "cards=x",
    ]
  ) {
    assert.deepEqual(parseRoute(`#/room/new?kind=class&${part}`), { to: "broken", part });
  }
  assert.deepEqual(parseRoute("#/room/new?kind=ball"), { to: "broken", part: "kind=ball" });
});

Deno.test("no link ends in a character that chat programs cut off", () => {
  const layouts = ["##/..", "##/**"].map((layout) => ({ to: "deal", setup: { ...levelSetup(1), layout } }));
  fc.assert(
    fc.property(fc.oneof(routes.filter(({ to }) => to !== "menu"), fc.constantFrom(...layouts)), (route) => {
      assert.match(formatRoute(route), /[a-z0-9]$/i);
      assert.deepEqual(plain(parseRoute(formatRoute(route))), plain(route));
    }),
    { ...RUNS, numRuns: 500 },
  );
  assert.deepEqual([hostHash("open!"), keyInHash(hostHash("open!"))], ["#/host?key=open%21", "open!"]);
});

Deno.test("a layout's link gets its last dots back, unless something else may have been cut off", () => {
  const read = (layout, rest = "") =>
    parseRoute(`#/link?layout=${encodeURIComponent(layout)}${rest}`).setup.layout;
  for (const whole of ["####/.##.", "..##../######/..##..", "..##../#*##*#/..##..", "##*/#.."]) {
    assert.equal(read(whole), whole);
    assert.equal(read(whole.slice(0, -1)), whole);
  }
  for (const whole of ["..##../######/..##..", "..##../#*##*#/..##.."]) {
    assert.equal(read(whole.slice(0, -2)), whole);
  }
  for (const cut of ["##/#", "*##*/####/*##", "**##/####/##", "####/##"]) assert.equal(read(cut), cut);
  assert.equal(read("####/.##", "&kinds=2"), "####/.##");
});
