// Cutting the wording files into parts loses and changes no word.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { findParts, followsRoom, ROOM } from "../../server/build/parts.ts";
import { buildWordings } from "../../server/build/wordings.ts";
import { en, zhHans, zhHant } from "./wording.ts";

const load = async (text) => (await import(`data:text/javascript,${encodeURIComponent(text)}`)).default;
const outline = (words) =>
  JSON.parse(JSON.stringify(words, (_, v) => typeof v === "function" ? v.length : v));

Deno.test("each script's words come with it, its room or the first game, as they are written", async () => {
  const parts = await findParts("static/main.tsx");
  const { split, whole, byPart } = await buildWordings(parts).finally(() => esbuild.stop());
  for (const [language, all] of Object.entries({ en, "zh-Hans": zhHans, "zh-Hant": zhHant })) {
    const written = outline(all);
    assert.deepEqual(outline(await load(whole[`wording/${language}.js`])), written);
    const first = await load(split[`wording/${language}.js`]);
    assert.ok(Object.keys(first).length < Object.keys(all).length / 2);
    const wordsOf = (part) => byPart.has(part) && load(split[`wording/${language}/${byPart.get(part)}.js`]);
    for (const [part, paths] of [["the first game", [...parts.first]], ...parts.late]) {
      const arrived = outline({
        ...first,
        ...followsRoom(part) && await wordsOf(ROOM),
        ...await wordsOf(part),
      });
      const named = paths.flatMap((path) => parts.sources.get(path).match(/(?<=\bt\.)\w+/g) ?? []);
      for (const word of named) assert.deepEqual(arrived[word], written[word], `${word} in ${part}`);
    }
  }
});
