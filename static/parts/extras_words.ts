// The words that come with the extras, which the first game does without.
import { addWords } from "../core/language.ts";
import listeningEn from "../features/decks/listening/wording/en.ts";
import listeningHans from "../features/decks/listening/wording/zh_hans.ts";
import listeningHant from "../features/decks/listening/wording/zh_hant.ts";
import pairingEn from "../features/series/pairing/wording/en.ts";
import pairingHans from "../features/series/pairing/wording/zh_hans.ts";
import pairingHant from "../features/series/pairing/wording/zh_hant.ts";

addWords({
  "en": { ...listeningEn, ...pairingEn },
  "zh-Hans": { ...listeningHans, ...pairingHans },
  "zh-Hant": { ...listeningHant, ...pairingHant },
});
