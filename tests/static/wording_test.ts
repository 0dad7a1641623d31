// The features' words share one namespace in the page, and the type checker can't see across features.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../server/build/root.ts";
import { en, partsIn } from "./wording.ts";

Deno.test("no two features define the same word", async () => {
  const keys = (await partsIn("en.ts")).flatMap(Object.keys);
  assert.deepEqual(keys.filter((key, index) => keys.indexOf(key) !== index), []);
});

Deno.test("every word is used", () => {
  const source = readdirSync(join(ROOT, "static"), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(join(ROOT, "static", path), "utf8"));
  const used = new Set(source.join().match(/(?<=\bt\.)\w+/g));
  assert.deepEqual(Object.keys(en).filter((key) => !used.has(key)), []);
});
