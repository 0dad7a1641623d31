// The words that come with the part for one screen, which the first game does without.
import { addWords } from "../core/language.ts";
import hereEn from "../features/here/wording/en.ts";
import hereHans from "../features/here/wording/zh_hans.ts";
import hereHant from "../features/here/wording/zh_hant.ts";
import whiteboardEn from "../features/whiteboard/wording/en.ts";
import whiteboardHans from "../features/whiteboard/wording/zh_hans.ts";
import whiteboardHant from "../features/whiteboard/wording/zh_hant.ts";

addWords({
  "en": { ...hereEn, ...whiteboardEn },
  "zh-Hans": { ...hereHans, ...whiteboardHans },
  "zh-Hant": { ...hereHant, ...whiteboardHant },
});
