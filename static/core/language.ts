// The language that the page speaks, and its words. Each feature has a `wording/` folder with a file for each
// language, and the build joins these into one module for each language.
import { computed, signal } from "@preact/signals";
import type { Words } from "../word_list.ts";
import { fileUrl } from "./built_in.ts";
import { isolate } from "./direction.ts";

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = typeof LANGUAGES[number];

const RETRY_AFTER = 2000;

const spoken = signal<{ language: Language; words: Words } | null>(null);
/** A browser remembers that a module failed, so each new try needs an address of its own. */
const failures = new Map<Language, number>();
const added: Partial<Record<Language, Partial<Words>>> = {};
let wanted: Language | null = null;

export const hasWords = computed(() => spoken.value !== null);
export const language = computed(() => spoken.value?.language ?? "en");

/** The words of the present language. A component that reads one is drawn again in a new language. */
export const t = new Proxy({} as Words, {
  get: (_, word: keyof Words) =>
    isolating(spoken.value!.words[word] ?? added[spoken.value!.language]?.[word]),
});

/** A name or a card that is put into a sentence keeps its own direction, and leaves the sentence's alone. */
function isolating(word: unknown): unknown {
  if (typeof word !== "function") return word;
  const apart = (part: unknown): unknown =>
    typeof part === "string" ? isolate(part) : Array.isArray(part) ? part.map(apart) : part;
  return Object.defineProperty((...parts: unknown[]) => word(...parts.map(apart)), "length", {
    value: word.length,
  });
}

/** For a part that brings its own words, in every language. */
export function addWords(words: Record<Language, Partial<Words>>): void {
  for (const language of LANGUAGES) added[language] = { ...added[language], ...words[language] };
}

/** Resolves with false if the host is out of reach. It then keeps trying until another language is asked for. */
export async function speak(language: Language): Promise<boolean> {
  wanted = language;
  const url = fileUrl(`wording/${language}.js`);
  const failed = failures.get(language) ?? 0;
  try {
    const { default: words } = await import(failed ? `${url}?retry=${failed}` : url);
    if (wanted === language) spoken.value = { language, words };
    return true;
  } catch {
    failures.set(language, failed + 1);
    setTimeout(async () => {
      // A host that has been upgraded no longer has the file, and only its new page knows the new name.
      const answer = await fetch(url, { method: "HEAD" }).catch(() => null);
      if (wanted !== language) return;
      if (answer?.status === 404) location.reload();
      else speak(language);
    }, RETRY_AFTER);
    return false;
  }
}

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(tags: readonly string[]): Language {
  const tag = tags.find((tag) => /^(en|zh|yue)\b/i.test(tag)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /hant|-tw|-hk|-mo|^yue/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
