// The words that come with a later part are all in it, and no script reads one before that part has come.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { LATE_WORDING } from "../../../server/build/scripts.ts";
import { clientFiles } from "../client_files.ts";

Deno.test("only a part and those that import it have and read its words", async () => {
  const scripts = Object.entries((await clientFiles()).byPath).filter(([path]) => path.endsWith(".js"))
    .map(([path, { gzipped }]) => ({ name: basename(path), text: gunzipSync(gzipped).toString() }));
  for (const [part, folders] of Object.entries(LATE_WORDING)) {
    const files = await Promise.all(folders.map((folder) => import(`../../../${folder}/en.ts`)));
    const words = files.flatMap((file) => Object.keys(file.default));
    const [holder, ...more] = scripts.filter(({ text }) => words.every((word) => text.includes(`${word}:`)));
    assert.ok(holder && more.length === 0, part);
    const imports = new RegExp(`(from|import)"\\./${holder.name}"`);
    const others = scripts.filter((script) => script !== holder && !imports.test(script.text));
    const isRead = (word) => others.some(({ text }) => new RegExp(`\\.${word}\\b`).test(text));
    assert.deepEqual(words.filter(isRead), [], part);
  }
});
