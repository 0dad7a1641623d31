// The Markdown files name only pages, headings, files and routes that exist, and no route is left out.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hostOnly } from "../server/http/router.ts";
import { ROUTE_GROUPS } from "../server/routes.ts";
import { serverTest } from "./server/harness.ts";

const ROOT = dirname(import.meta.dirname);
const PAGES = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((path) => join("docs", path)),
].filter((path) => path.endsWith(".md"));

const CODE_BLOCK = /^```[^]*?^```/gm;
const LINK = /\]\(([^)\s]+)\)/g;
/** A path from the project's root, also as a word of a command. One with a placeholder, such as `<feature>`, is not matched. */
const PATH = /(?<=[`\s])((?:game|server|static|tests|docs|\.ci|\.github)\/[\w./-]*)(?=[`\s])/g;

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const prose = (page) => read(page).replace(CODE_BLOCK, "");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);
const pathsIn = (page) => found(prose(page), /(`[^`]+`)/g).flatMap((code) => found(code, PATH));

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return found(prose(page), /^#+ (.+)$/gm)
    .map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

/** Fails with every item of every page that `isRight` turns down. */
function checkAll(itemsOf, isRight, pages = PAGES) {
  const items = pages.flatMap((page) => itemsOf(page).map((item) => [page, item]));
  assert.ok(items.length > 0);
  assert.deepEqual(items.filter(([page, item]) => !isRight(item, page)).map((pair) => pair.join(": ")), []);
}

Deno.test("every relative link leads to a file, and to a heading if it names one", () => {
  checkAll((page) => found(prose(page), LINK).filter((link) => !link.includes("://")), (link, page) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  });
});

Deno.test("every project path in backticks exists", () => {
  checkAll(pathsIn, (path) => existsSync(join(ROOT, path)));
});

Deno.test("every sample that the page of formats names exists", () => {
  checkAll(
    (page) => found(prose(page), /`([\w-]+-v\d+[\w./]*)`/g),
    (sample) => existsSync(join(ROOT, "tests", "fixtures", sample)),
    ["docs/reference/formats.md"],
  );
});

Deno.test("the guide names no source file and no route", () => {
  const guide = PAGES.filter((page) => page.startsWith(join("docs", "guide")));
  assert.ok(guide.length > 0);
  assert.deepEqual(guide.filter((page) => pathsIn(page).length > 0 || read(page).includes("/api/")), []);
});

serverTest("the page of routes lists exactly the server's, and says which are the host's", (server) => {
  // Hono has an entry for each handler of a route. It writes a parameter as `:id`, and the page as `ID`.
  const entries = ROUTE_GROUPS.flatMap((group) => group(server.inner).routes);
  const nameOf = ({ method, path }) => `${method} ${path.replace(/\/(:\w+|[A-Z]+)/g, "/*")}`;
  const names = (routes) => [...new Set(routes.map(nameOf))].sort();
  const rows = [...read("docs/reference/routes.md").matchAll(/^\| `([A-Z]+) (\/\S+)` +\| (.+?) +\|/gm)]
    .map(([, method, path, who]) => ({ method, path, who }));

  assert.deepEqual(rows.map(nameOf).sort(), names(entries));
  assert.deepEqual(
    names(rows.filter(({ who }) => who === "host")),
    names(entries.filter(({ handler }) => handler === hostOnly)),
  );
});
