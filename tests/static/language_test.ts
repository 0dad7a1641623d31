// Which language the page speaks to a browser that has not been told.
import assert from "node:assert/strict";
import { chooseLanguage } from "../../static/core/language.ts";

Deno.test("the language is the first of the browser's that the page speaks, or else English", () => {
  const cases = [
    ["fr-FR", "en"],
    ["zh-CN", "zh-Hans"],
    ["zh-TW", "zh-Hant"],
    ["zh-HK", "zh-Hant"],
    ["zh-Hans-HK", "zh-Hans"],
    ["fr-FR zh-TW en-GB", "zh-Hant"],
  ];
  for (const [tags, language] of cases) assert.equal(chooseLanguage(tags.split(" ")), language, tags);
});
