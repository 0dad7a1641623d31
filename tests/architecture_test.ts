// Holds the directions of imports and the purity of game/.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const IMPORT = /(?:^(?:import|export)\b[^;"]*?\bfrom |^import |\b(import\(\s*))"([^"]+)"/gm;

/** `to` is a path from the root, or the specifier of a package. */
function readSource(path) {
  const text = readFileSync(join(ROOT, path), "utf8");
  const imports = [...text.matchAll(IMPORT)].map(([, dynamic, specifier]) => ({
    from: path,
    to: specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier,
    local: specifier.startsWith("."),
    dynamic: dynamic !== undefined,
  }));
  return { path, text, imports };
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
  assert.deepEqual(strays("server/", ["game/", "deno.json", "static/art/", "static/ui/breakpoints.ts"]), []);
  assert.deepEqual(strays("static/", ["game/", "deno.json"]), []);
  assert.deepEqual(strays("game/", []), []);
});

const FOUNDATIONS = ["puzzle", "terms", "grid", "day", "random", "limits", "json", "decks/deck"].map((name) =>
  `game/${name}.ts`
);

Deno.test("inside game/ imports run room → round → puzzle, and the puzzles never meet", () => {
  const upward = (layer, callers) =>
    describe(
      imports.filter(({ from, to }) =>
        from.startsWith("game/") && to.startsWith(layer) && !within(from, callers)
      ),
    );
  assert.deepEqual(upward("game/room/", ["game/room/"]), []);
  assert.deepEqual(
    upward("game/round/", ["game/round/", "game/room/", "game/arcade/", "game/host/api.ts"]),
    [],
  );
  for (const puzzle of ["game/link/", "game/slide/"]) {
    assert.deepEqual(strays(puzzle, FOUNDATIONS), []);
  }
  assert.deepEqual(strays("game/core/puzzle.ts", FOUNDATIONS), []);
});

/** Lowest first. The two files at the top of static/ stand above them all. */
const PAGE_LAYERS = ["art", "core", "ui", "board", "pictures", "puzzles", "screens"].map((name) =>
  `static/${name}/`
);

Deno.test("inside static/ imports run down the layers", () => {
  PAGE_LAYERS.forEach((layer, index) => {
    assert.deepEqual(strays(layer, ["game/", ...PAGE_LAYERS.slice(0, index)]), []);
  });
  const outside = sources.filter(({ path }) => path.startsWith("static/") && !within(path, PAGE_LAYERS));
  assert.deepEqual(outside.map(({ path }) => path).sort(), ["static/app.tsx", "static/main.tsx"]);
});

Deno.test("no folders of static/ import one another in a circle", () => {
  const folderOf = (path) => posix.dirname(path).replace(/\/wording$/, "");
  let edges = imports.filter(({ from, to }) => from.startsWith("static/") && to.startsWith("static/"))
    .filter(({ from, to }) => folderOf(from) !== folderOf(to));
  assert.ok(edges.length > 0);
  // An import that leads to no further one, or that none leads to, is in no circle. What can't be peeled off is.
  for (let count = Infinity; edges.length < count;) {
    count = edges.length;
    const [starts, ends] = ["from", "to"].map((end) => new Set(edges.map((edge) => folderOf(edge[end]))));
    edges = edges.filter(({ from, to }) => starts.has(folderOf(to)) && ends.has(folderOf(from)));
  }
  assert.deepEqual(describe(edges), []);
});

Deno.test("rounds, rooms and the screens that serve every puzzle import none of them", () => {
  const general = ["game/round/", "game/room/", "static/ui/", "static/board/", "static/features/pictures/"]
    .concat(["play", "room", "records"].map((screen) => `static/features/${screen}/`));
  const isPuzzle = (path) => /^(game|static\/puzzles)\/(link|slide)\//.test(path);
  assert.deepEqual(describe(imports.filter(({ from, to }) => within(from, general) && isPuzzle(to))), []);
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
  for (const { path, text, imports } of sources.filter(({ path }) => path.startsWith("game/"))) {
    assert.equal(impure.exec(text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""))?.[0], undefined, path);
    assert.deepEqual(describe(imports.filter(({ to, local }) => !local && !PURE_PACKAGES.includes(to))), []);
  }
});

Deno.test("every package comes from npm or the runtime", () => {
  const foreign = new RegExp(`^(${["jsr", "http", "https"].join("|")}):`);
  assert.deepEqual(describe(imports.filter(({ to }) => foreign.test(to))), []);
  const mapped = Object.values(JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8")).imports);
  assert.deepEqual(mapped.filter((target) => foreign.test(target)), []);
});
