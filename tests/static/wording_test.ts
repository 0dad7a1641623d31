// The features' words share one namespace in the page, which the build fills with every word.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../../server/build/root.ts";
import { LATE_WORDING } from "../../server/build/scripts.ts";
import { clientFiles } from "../browser/client_files.ts";
import { en, partsIn, zhHans, zhHant } from "./wording.ts";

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

Deno.test("`t` has every word of the built language, however it is read", async () => {
  const { byPath } = await clientFiles();
  const textOf = (path) => gunzipSync(byPath[path].gzipped).toString();
  const { addresses } = JSON.parse(/id="built-in">([^<]*)/.exec(textOf("/index.html"))[1]);
  // The page is told that it is the one-file copy, so that it finds its words with no host.
  const files = Object.fromEntries(
    Object.entries(addresses).map(([name, path]) => [name, textOf(`/${path}`)]),
  );
  globalThis.document = {
    getElementById: (id) => id === "files" ? { textContent: JSON.stringify(files) } : null,
  };
  const { speak, t } = await import("../../static/core/language.ts");
  for (const part in LATE_WORDING) await import(`../../static/parts/${part}_words.ts`);
  const outline = (word) => JSON.stringify(word, (_, v) => typeof v === "function" ? v.length : v);
  for (const [language, written] of Object.entries({ en, "zh-Hans": zhHans, "zh-Hant": zhHant })) {
    assert.equal(await speak(language), true);
    const { tryAgain, levelN } = t;
    assert.deepEqual([tryAgain, levelN(3)], [written.tryAgain, written.levelN(3)]);
    assert.equal(t.wins("דן!"), written.wins("\u2068דן!\u2069"));
    for (const word in written) assert.equal(outline(t[word]), outline(written[word]), word);
  }
});
