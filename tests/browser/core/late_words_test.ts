// The words that come with the hosting part are all in it, and no earlier script reads one.
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { HOSTING_WORDING } from "../../../server/build/scripts.ts";
import { clientFiles } from "../client_files.ts";

Deno.test("only the hosting part has and reads the hosting words", async () => {
  const folders = await Promise.all(HOSTING_WORDING.map((folder) => import(`../../../${folder}/en.ts`)));
  const words = folders.flatMap((folder) => Object.keys(folder.default));
  const scripts = Object.entries((await clientFiles()).byPath).filter(([path]) => path.endsWith(".js"))
    .map(([, { gzipped }]) => gunzipSync(gzipped).toString());
  const others = scripts.filter((text) => !words.every((word) => text.includes(`${word}:`)));
  assert.equal(others.length, scripts.length - 1);
  assert.deepEqual(words.filter((word) => others.some((text) => new RegExp(`\\.${word}\\b`).test(text))), []);
});
