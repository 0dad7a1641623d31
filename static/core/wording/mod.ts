// The game's words in the player's language. English defines the shape, so a missing string fails the type check.
import type { LANGUAGES } from "../storage/preferences.ts";
import { en, type Wording } from "./en.ts";
import { zhHans } from "./zh_hans.ts";
import { zhHant } from "./zh_hant.ts";

export type Language = typeof LANGUAGES[number];

const WORDINGS: Record<Language, Wording> = { "en": en, "zh-Hans": zhHans, "zh-Hant": zhHant };

export let language: Language = "en";
export let t: Wording = en;

export function setLanguage(next: Language): void {
  language = next;
  t = WORDINGS[next];
}

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(tags: readonly string[]): Language {
  const tag = tags.find((tag) => /^(en|zh|yue)\b/i.test(tag)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /hant|-tw|-hk|-mo|^yue/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
