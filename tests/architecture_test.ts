// Holds the layout of the source, the directions of its imports, and the purity of game/.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const IMPORT = /(?:^(?:import|export)\b( type\b)?[^;"]*?\bfrom |^import |\b(import\(\s*))"([^"]+)"/gm;

/** `to` is a path from the root, or the specifier of a package. */
function readSource(path) {
  const text = readFileSync(join(ROOT, path), "utf8");
  const imports = [...text.matchAll(IMPORT)].map(([, type, dynamic, specifier]) => ({
    from: path,
    to: specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier,
    local: specifier.startsWith("."),
    dynamic: dynamic !== undefined,
    typeOnly: type !== undefined,
  }));
  return { path, code: text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""), imports };
}

const sources = ["game", "server", "static", "tests"]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `${folder}/${path}`)
  )
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .concat("main.ts")
  .map(readSource);
const imports = sources.flatMap((source) => source.imports);

const within = (path, prefixes) => prefixes.some((prefix) => path.startsWith(prefix));
const describe = (found) => found.map(({ from, to }) => `${from} → ${to}`);

/** The imports of project files from under `prefix` that lead anywhere but to `allowed`. */
function strays(prefix, allowed) {
  const own = imports.filter(({ from, local }) => local && from.startsWith(prefix));
  assert.ok(own.length > 0, `no imports were found in ${prefix}`);
  return describe(own.filter(({ to }) => !within(to, [prefix, ...allowed])));
}

Deno.test("imports run main → server → game and static → game", () => {
  assert.deepEqual(strays("main.ts", ["server/", "game/"]), []);
  assert.deepEqual(
    strays("server/", [
      "game/",
      "deno.json",
      "static/art/",
      "static/ui/breakpoints.ts",
      "static/core/built_in.ts",
    ]),
    [],
  );
  assert.deepEqual(strays("static/", ["game/", "deno.json"]), []);
  assert.deepEqual(strays("game/", []), []);
});

/** The imports that lie on a circle, once each file is counted as its `nodeOf`. */
function circles(found, nodeOf) {
  let edges = found.filter(({ from, to }) => nodeOf(from) !== nodeOf(to));
  assert.ok(edges.length > 0);
  // An import that leads to no further one, or that none leads to, is in no circle. What can't be peeled off is.
  for (let count = Infinity; edges.length < count;) {
    count = edges.length;
    const [starts, ends] = ["from", "to"].map((end) => new Set(edges.map((edge) => nodeOf(edge[end]))));
    edges = edges.filter(({ from, to }) => starts.has(nodeOf(to)) && ends.has(nodeOf(from)));
  }
  return describe(edges);
}

/** The files under `prefixes` whose code, comments aside, matches. */
function naming(prefixes, pattern) {
  const own = sources.filter(({ path }) => within(path, prefixes));
  assert.ok(own.length > 0, `no files were found in ${prefixes}`);
  return own.filter(({ code }) => pattern.test(code)).map(({ path }) => path);
}

const foldersIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).filter((entry) => entry.isDirectory()).map((
    { name },
  ) => name);
const inside = (folder, names) => names.map((name) => `${folder}/${name}/`);

/** Each tier's own folders, those of the page lowest first. Every other folder belongs to a feature. */
const FRAME = {
  game: ["core", "round", "room", "link", "slide"],
  server: ["build", "host", "http", "live", "db"],
  static: ["art", "core", "ui", "board", "puzzles", "features", "parts"],
};
const featuresIn = (tier) => foldersIn(tier).filter((name) => !FRAME[tier].includes(name));
const FEATURES = foldersIn("static/features");
/** The lists at the top of a tier, by which its frame reaches what is registered. */
const isList = (path) => /^(game|static)\/\w+_list\.tsx?$/.test(path);
const PAGE_LISTS = sources.map(({ path }) => path).filter((path) =>
  isList(path) && path.startsWith("static/")
);

Deno.test("a feature has one name, in every tier and in the tests", () => {
  const strangers = (names, known) => names.filter((name) => !known.includes(name));
  assert.deepEqual(featuresIn("static"), []);
  assert.deepEqual(strangers([...featuresIn("game"), ...featuresIn("server")], FEATURES), []);
  for (
    const [folder, own] of [
      ["game", [...FRAME.game, "pins", "simulation"]],
      ["server", FRAME.server],
      ["static", FRAME.static],
      ["browser", FRAME.static],
    ]
  ) {
    assert.deepEqual(strangers(foldersIn(`tests/${folder}`), [...FEATURES, ...own]), [], folder);
  }
});

Deno.test("inside game/ imports run feature → room → round → puzzle → core, and the puzzles never meet", () => {
  assert.deepEqual(strays("game/core/", ["game/decks/deck.ts"]), []);
  const cards = ["deck", "hand", "draw", "fit", "corrected"].map((name) => `game/decks/${name}.ts`);
  assert.deepEqual(strays("game/link/", ["game/core/", ...cards]), []);
  assert.deepEqual(strays("game/slide/", ["game/core/"]), []);
  const belowRound = ["game/core/", "game/puzzles.ts"];
  assert.deepEqual(strays("game/round/", belowRound), []);
  const lists = ["game/mode_list.ts", "game/feature_list.ts"];
  // A room's members have avatars, and its settings name a picture or a deck.
  const values = ["game/players/player.ts", "game/pictures/picture.ts", "game/decks/deck.ts"];
  assert.deepEqual(strays("game/room/", [...belowRound, "game/round/", ...lists, ...values]), []);
});

/** Schemas are built as their modules load, so a circle would fail or not by which file is imported first. */
Deno.test("no files of game/ import one another in a circle, except for types", () => {
  const loaded = imports.filter(({ from, local, typeOnly }) =>
    from.startsWith("game/") && local && !typeOnly
  );
  assert.deepEqual(circles(loaded, (path) => path), []);
});

Deno.test("the room names no feature of its own, in the rules or in the page", () => {
  const feature = /series|brawl|gift|\.(kit|offers|proposed)\b|entrant\.effort/i;
  assert.deepEqual(naming(["game/room/", "server/live/"], feature), []);
  const above = inside("static/features", ["series", "brawl", "decks", "tv"]);
  assert.deepEqual(
    describe(imports.filter(({ from, to }) => from.startsWith("static/features/room/") && within(to, above))),
    [],
  );
});

Deno.test("the server's frame imports no feature, and only the list of routes imports a feature's routes", () => {
  const [frame, features] = [inside("server", FRAME.server), inside("server", featuresIn("server"))];
  assert.deepEqual(
    describe(imports.filter(({ from, to }) => within(from, frame) && within(to, features))),
    [],
  );
  const routes = imports.filter(({ from, to }) =>
    from.startsWith("server/") && /^server\/\w+\/\w*routes\.ts$/.test(to)
  );
  assert.deepEqual([...new Set(routes.map(({ from }) => from))], ["server/routes.ts"]);
});

Deno.test("inside static/ imports run down the layers, or up to a list", () => {
  const layers = inside("static", FRAME.static);
  layers.forEach((layer, index) => {
    const above = layer === "static/parts/" ? ["static/main.tsx"] : [];
    assert.deepEqual(strays(layer, ["game/", ...PAGE_LISTS, ...layers.slice(0, index), ...above]), []);
  });
  const outside = sources.map(({ path }) => path).filter((path) =>
    /^static\/[^/]+$/.test(path) && !isList(path)
  );
  assert.deepEqual(outside.sort(), ["static/app.tsx", "static/main.tsx"]);
});

Deno.test("no features of the page, and no puzzles' folders, import one another in a circle", () => {
  const folders = ["static/features/", "static/puzzles/"];
  const found = imports.filter(({ from, to }) => within(from, folders) && within(to, folders));
  assert.deepEqual(circles(found, (path) => path.split("/", 3).join("/")), []);
});

Deno.test("the screens that serve every puzzle import none of them", () => {
  const general = [
    "static/ui/",
    "static/board/",
    ...inside("static/features", ["pictures", "play", "room", "records"]),
  ];
  const isPuzzle = (path) => /^(game|static\/puzzles)\/(link|slide)\//.test(path);
  assert.deepEqual(describe(imports.filter(({ from, to }) => within(from, general) && isPuzzle(to))), []);
});

Deno.test("no code casts its way to one puzzle's setup or position", () => {
  assert.deepEqual(naming(["game/", "server/", "static/"], /\bas (Link|Slide)(Setup|Position)\b/), []);
});

Deno.test("the build scripts are reached only by the one import that the bundler replaces", () => {
  const found = imports.filter(({ from, to }) =>
    to.startsWith("server/build/") && !within(from, ["server/build/", "tests/"])
  );
  assert.deepEqual(found.map(({ from, dynamic }) => [from, dynamic]), [["server/client_files.ts", true]]);
});

const PURE_PACKAGES = ["valibot", "fflate", "papaparse"];

Deno.test("game/ is pure: no DOM, runtime, timers, clock or unseeded randomness", () => {
  const impure = new RegExp(
    [
      /\b(Deno|process|globalThis|window|document|navigator|location|localStorage|performance|crypto|console)\./,
      /\b(setTimeout|setInterval|queueMicrotask|requestAnimationFrame|fetch|WebSocket|BroadcastChannel|Worker)\b/,
      /\b(Date\.now|Math\.random|async|await)\b|\bDate\(\)/,
    ].map(({ source }) => source).join("|"),
  );
  for (const { path, code, imports } of sources.filter(({ path }) => path.startsWith("game/"))) {
    assert.equal(impure.exec(code)?.[0], undefined, path);
    assert.deepEqual(describe(imports.filter(({ to, local }) => !local && !PURE_PACKAGES.includes(to))), []);
  }
});

Deno.test("every package comes from npm or the runtime", () => {
  const foreign = new RegExp(`^(${["jsr", "http", "https"].join("|")}):`);
  assert.deepEqual(describe(imports.filter(({ to }) => foreign.test(to))), []);
  const mapped = Object.values(JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8")).imports);
  assert.deepEqual(mapped.filter((target) => foreign.test(target)), []);
});
