// Holds the built page, libraries included, to what iOS 15.4, Chrome 90 and Firefox 102 have. The bundler lowers
// newer syntax but not newer methods or styles, and the browsers that the tests run in are too new to miss them.
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { buildStyles } from "../../server/build/styles.ts";
import { clientFiles } from "../browser/client_files.ts";

const NEWER_SCRIPT = [
  // The minifier may call a function `at`, and spread its result.
  /(?<!\.)\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|toWellFormed|isWellFormed)\(/,
  /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/,
  /\.(roundRect|createConicGradient|requestSubmit|showPicker|checkVisibility|throwIfAborted)\(/,
  /\b(Object\.(hasOwn|groupBy)|Map\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try))\(/,
  /\b(AbortSignal\.(timeout|any)|URL\.(canParse|parse)|structuredClone)\(/,
  // The pinyin library first asks whether it is there.
  /(?<!typeof requestIdleCallback=="function"&&)\brequestIdleCallback\(/,
  /\bnew (OffscreenCanvas|CompressionStream|DecompressionStream|CSSStyleSheet)\b/,
  /\(\?<[=!]/,
];

const NEWER_STYLE = [
  /:has\(|:modal|:nth-child\([^)]* of |@container|@layer|@property|@starting-style/,
  /\b(color-mix|light-dark|oklch|oklab|round|mod)\(|\(from (var|#)|\bsubgrid\b|\d(cq[a-z]+|r?lh)\b/,
  /[{;](translate|rotate|scale):|overflow(-[xy])?:clip/,
  // Without a length in `vh` before it.
  /(?<!\dvh[^;]*;[\w-]+:[^;]*)\d[dsl]vh/,
  // WebKit fades through grey, as if towards clear black. A hard stop, `transparent 0`, has no fade.
  /gradient\([^;}]*transparent(?! 0)/,
];

function uses(text, patterns) {
  return patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "g"))])
    .map(({ 0: found, index }) => text.slice(Math.max(0, index - 40), index + found.length + 20));
}

Deno.test("the scripts call nothing that the oldest browsers lack", async () => {
  const scripts = Object.entries((await clientFiles()).byPath).filter(([path]) => path.endsWith(".js"));
  assert.ok(scripts.length > 0);
  assert.deepEqual(
    scripts.flatMap(([, { gzipped }]) => uses(gunzipSync(gzipped).toString(), NEWER_SCRIPT)),
    [],
  );
});

Deno.test("the styles rest on nothing that the oldest browsers lack", async () => {
  assert.deepEqual(uses(await buildStyles(), NEWER_STYLE), []);
});
