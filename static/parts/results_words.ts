// The words that come with the results part, which the first game does without.
import { addWords } from "../core/language.ts";
import resultsEn from "../features/series/results/wording/en.ts";
import resultsHans from "../features/series/results/wording/zh_hans.ts";
import resultsHant from "../features/series/results/wording/zh_hant.ts";

addWords({
  "en": resultsEn,
  "zh-Hans": resultsHans,
  "zh-Hant": resultsHant,
});
