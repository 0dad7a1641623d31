// The words that come with the part for one screen, which the first game does without.
import { addWords } from "../core/language.ts";
import controlsEn from "../features/here/controls/wording/en.ts";
import controlsHans from "../features/here/controls/wording/zh_hans.ts";
import controlsHant from "../features/here/controls/wording/zh_hant.ts";
import hereEn from "../features/here/wording/en.ts";
import hereHans from "../features/here/wording/zh_hans.ts";
import hereHant from "../features/here/wording/zh_hant.ts";
import whiteboardEn from "../features/whiteboard/wording/en.ts";
import whiteboardHans from "../features/whiteboard/wording/zh_hans.ts";
import whiteboardHant from "../features/whiteboard/wording/zh_hant.ts";

addWords({
  "en": { ...hereEn, ...controlsEn, ...whiteboardEn },
  "zh-Hans": { ...hereHans, ...controlsHans, ...whiteboardHans },
  "zh-Hant": { ...hereHant, ...controlsHant, ...whiteboardHant },
});
