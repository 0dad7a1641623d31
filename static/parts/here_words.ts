// The words that come with the part for one screen, which the first game does without.
import { addWords } from "../core/language.ts";
import hereEn from "../features/here/wording/en.ts";
import hereHans from "../features/here/wording/zh_hans.ts";
import hereHant from "../features/here/wording/zh_hant.ts";

addWords({
  "en": hereEn,
  "zh-Hans": hereHans,
  "zh-Hant": hereHant,
});
