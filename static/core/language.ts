// The language that the page speaks, and its words. Each feature has a `wording/` folder with a file for each
// language; the page fetches one language, and of that at first only the words that the first game needs.
import { computed, signal } from "@preact/signals";
import type { Words } from "../word_list.ts";
import { fileUrl } from "./built_in.ts";

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = typeof LANGUAGES[number];

const RETRY_AFTER = 2000;

type AnyWords = Record<string | symbol, unknown>;

const spoken = signal<{ language: Language; words: AnyWords } | null>(null);
/** The on-demand parts whose words have arrived, and so must follow a change of language. */
const parts = new Set<string>();
const fetched = new Map<string, Promise<AnyWords>>();
let wanted: Language | null = null;
let failures = 0;

export const hasWords = computed(() => spoken.value !== null);
export const language = computed(() => spoken.value?.language ?? "en");
const firstWords = new Promise<void>((resolve) => hasWords.subscribe((ready) => ready && resolve()));

/** The words of the present language. A component that reads one is drawn again in a new language. */
export const t = new Proxy({} as Words, { get: (_, key) => spoken.value!.words[key] });

/** Resolves with false if the host is out of reach. It then keeps trying until another language is asked for. */
export async function speak(language: Language): Promise<boolean> {
  wanted = language;
  try {
    let words: AnyWords;
    let count: number;
    // A screen may arrive while these are on their way.
    do {
      count = parts.size;
      words = await fetchWords([language, ...[...parts].map((part) => `${language}/${part}`)]);
    } while (count !== parts.size);
    if (wanted === language) spoken.value = { language, words };
    return true;
  } catch {
    setTimeout(() => wanted === language && speak(language), RETRY_AFTER);
    return false;
  }
}

/** The build puts this around each `import()` of code that has words of its own, so none runs without them. */
export async function withWords<Module>(part: string, code: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([code, addWords(part)]);
  return module;
}

async function addWords(part: string): Promise<void> {
  await firstWords;
  const language = spoken.peek()!.language;
  const words = await fetchModule(`${language}/${part}`);
  if (spoken.peek()!.language !== language) return addWords(part);
  // Nothing on the page shows these yet, so nothing need be drawn again.
  Object.assign(spoken.peek()!.words, words);
  parts.add(part);
}

async function fetchWords(names: string[]): Promise<AnyWords> {
  return Object.assign({}, ...await Promise.all(names.map(fetchModule)));
}

function fetchModule(name: string): Promise<AnyWords> {
  if (!fetched.has(name)) {
    // A browser remembers that a module failed, so each new try needs an address of its own.
    const words = import(fileUrl(`wording/${name}.js`, failures)).then((module) => module.default);
    words.catch(() => (failures++, fetched.delete(name)));
    fetched.set(name, words);
  }
  return fetched.get(name)!;
}

/** The first of the browser's languages that the game speaks. */
export function chooseLanguage(tags: readonly string[]): Language {
  const tag = tags.find((tag) => /^(en|zh|yue)\b/i.test(tag)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /hant|-tw|-hk|-mo|^yue/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
