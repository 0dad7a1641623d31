// The words that come with the solo part, which the first game does without.
import { addWords } from "../core/language.ts";
import arcadeEn from "../features/arcade/wording/en.ts";
import arcadeHans from "../features/arcade/wording/zh_hans.ts";
import arcadeHant from "../features/arcade/wording/zh_hant.ts";
import editorEn from "../features/editor/wording/en.ts";
import editorHans from "../features/editor/wording/zh_hans.ts";
import editorHant from "../features/editor/wording/zh_hant.ts";
import profileEn from "../features/players/profile/wording/en.ts";
import profileHans from "../features/players/profile/wording/zh_hans.ts";
import profileHant from "../features/players/profile/wording/zh_hant.ts";
import recordsEn from "../features/records/wording/en.ts";
import recordsHans from "../features/records/wording/zh_hans.ts";
import recordsHant from "../features/records/wording/zh_hant.ts";
import deckPagesEn from "../features/decks/pages/wording/en.ts";
import deckPagesHans from "../features/decks/pages/wording/zh_hans.ts";
import deckPagesHant from "../features/decks/pages/wording/zh_hant.ts";

addWords({
  "en": { ...deckPagesEn, ...arcadeEn, ...editorEn, ...profileEn, ...recordsEn },
  "zh-Hans": { ...deckPagesHans, ...arcadeHans, ...editorHans, ...profileHans, ...recordsHans },
  "zh-Hant": { ...deckPagesHant, ...arcadeHant, ...editorHant, ...profileHant, ...recordsHant },
});
