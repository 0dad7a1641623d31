// Every tile theme has 36 named faces, and the first is small.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { themes } from "./themes.ts";

Deno.test("each theme has 36 font-free faces, with names that differ in every language", () => {
  for (const [id, faces] of Object.entries(themes)) {
    assert.equal(faces.length, 36, id);
    for (const language of ["en", "zh-Hans", "zh-Hant"]) {
      assert.equal(new Set(faces.map((face) => face.names[language])).size, 36, `${id} in ${language}`);
    }
    for (const face of faces) assert.doesNotMatch(face.svg, /<text|NaN/, face.names.en);
  }
});

Deno.test("the animals theme is small enough to ship with the first page", () => {
  const bytes = gzipSync(JSON.stringify(themes.animals)).length;
  assert.ok(bytes < 25_000, `${bytes} bytes gzipped`);
});
