// The words that only the hosting part shows, which the first game does without.
import { addWords } from "../core/language.ts";
import hostEn from "../features/host/wording/en.ts";
import hostHans from "../features/host/wording/zh_hans.ts";
import hostHant from "../features/host/wording/zh_hant.ts";
import rosterEn from "../features/players/roster/wording/en.ts";
import rosterHans from "../features/players/roster/wording/zh_hans.ts";
import rosterHant from "../features/players/roster/wording/zh_hant.ts";
import tvEn from "../features/tv/wording/en.ts";
import tvHans from "../features/tv/wording/zh_hans.ts";
import tvHant from "../features/tv/wording/zh_hant.ts";

addWords({
  "en": { ...hostEn, ...rosterEn, ...tvEn },
  "zh-Hans": { ...hostHans, ...rosterHans, ...tvHans },
  "zh-Hant": { ...hostHant, ...rosterHant, ...tvHant },
});
