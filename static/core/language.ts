// The language that the page speaks, and its words. Each feature has a `wording/` folder with a file for each
// language; the build joins those into one module a language, and the page fetches only the one that it needs.
import { computed, signal } from "@preact/signals";
import { fileUrl } from "./built_in.ts";

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = typeof LANGUAGES[number];

const RETRY_AFTER = 2000;

const spoken = signal<{ language: Language; words: Record<string | symbol, unknown> } | null>(null);
let wanted: Language | null = null;
let failures = 0;

export const hasWords = computed(() => spoken.value !== null);
export const language = computed(() => spoken.value?.language ?? "en");

/** The words as the feature's types know them. A component that reads one is drawn again in a new language. */
export function wording<Words extends object>(): Words {
  return new Proxy({} as Words, { get: (_, key) => spoken.value!.words[key] });
}

/** Resolves with false if the host is out of reach. It then keeps trying until another language is asked for. */
export async function speak(language: Language): Promise<boolean> {
  wanted = language;
  try {
    // A browser remembers that a module failed, so each new try needs an address of its own.
    const { default: words } = await import(fileUrl(`wording/${language}.js`, failures));
    if (wanted === language) spoken.value = { language, words };
    return true;
  } catch {
    failures++;
    setTimeout(() => wanted === language && speak(language), RETRY_AFTER);
    return false;
  }
}

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(tags: readonly string[]): Language {
  const tag = tags.find((tag) => /^(en|zh|yue)\b/i.test(tag)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /hant|-tw|-hk|-mo|^yue/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
