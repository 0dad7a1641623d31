// The words that come with the hosting part, which the first game does without.
import { addWords } from "../core/language.ts";
import classesEn from "../features/classes/wording/en.ts";
import classesHans from "../features/classes/wording/zh_hans.ts";
import classesHant from "../features/classes/wording/zh_hant.ts";
import deckEditorEn from "../features/decks/editor/wording/en.ts";
import deckEditorHans from "../features/decks/editor/wording/zh_hans.ts";
import deckEditorHant from "../features/decks/editor/wording/zh_hant.ts";
import hostEn from "../features/host/wording/en.ts";
import hostHans from "../features/host/wording/zh_hans.ts";
import hostHant from "../features/host/wording/zh_hant.ts";
import rosterEn from "../features/players/roster/wording/en.ts";
import rosterHans from "../features/players/roster/wording/zh_hans.ts";
import rosterHant from "../features/players/roster/wording/zh_hant.ts";
import consoleEn from "../features/series/console/wording/en.ts";
import consoleHans from "../features/series/console/wording/zh_hans.ts";
import consoleHant from "../features/series/console/wording/zh_hant.ts";
import tvEn from "../features/tv/wording/en.ts";
import tvHans from "../features/tv/wording/zh_hans.ts";
import tvHant from "../features/tv/wording/zh_hant.ts";

addWords({
  "en": { ...classesEn, ...deckEditorEn, ...hostEn, ...rosterEn, ...consoleEn, ...tvEn },
  "zh-Hans": { ...classesHans, ...deckEditorHans, ...hostHans, ...rosterHans, ...consoleHans, ...tvHans },
  "zh-Hant": { ...classesHant, ...deckEditorHant, ...hostHant, ...rosterHant, ...consoleHant, ...tvHant },
});
