// Players' text: names and chat messages, measured in visible characters.
import { LIMITS } from "./limits.ts";
import type { Refusal } from "./puzzle.ts";

export type NameRefusal = "empty-text" | "name-too-long";
export type TextRefusal = NameRefusal | "chat-too-long";

/** Overrides, embeddings and isolates, whose effect runs on past the text that holds them. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** Characters that draw a gap, though Unicode doesn't count them as spaces. */
const GAPS = /[\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;
/** Unseen, and of no use in a name. Joiners, variation selectors and tags stay, since scripts and emoji need them. */
const PADDING = /[\u00ad\u061c\u200b\u200e\u200f\u2060-\u2064\ufeff\ufff9-\ufffb]/g;
const SOMETHING_TO_SEE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** Tags are unseen too, except after the black flag, where they say which flag it is. */
const FLAG_OR_UNSEEN = /(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|\p{Default_Ignorable_Code_Point}/gu;

/** It ends before a letter, unless that has more marks or Korean vowels and finals than any language gives one. */
const PIECE = /[^]{1,100}[\p{M}\u1160-\u11ff\uff9e\uff9f]{0,30}/gu;

/** Cyrillic and Greek letters that pass for a Latin one in either case, and look-alike punctuation. */
const LOOK_ALIKES: Record<string, string> = {
  "a": "аαɑ",
  "b": "вβ",
  "c": "с",
  "d": "ԁ",
  "e": "еε",
  "g": "ɡ",
  "h": "нһη",
  "i": "іι",
  "j": "ј",
  "k": "кκ",
  "l": "ӏǀ|",
  "m": "мμ",
  "n": "ν",
  "o": "оοօ",
  "p": "рρ",
  "q": "ԛ",
  "s": "ѕ",
  "t": "тτ",
  "w": "ԝ",
  "x": "хχ",
  "y": "уυ",
  "z": "ζ",
  "'": "‘’ʼ`",
  "-": "‐‒–—−",
  "·": "・•‧",
};

const PLAIN_LETTERS = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, alikes]) => Array.from(alikes, (alike) => [alike, plain])),
);

let segmenter: Intl.Segmenter | undefined;

/** Firefox has no `Intl.Segmenter` before version 125, and there an emoji may count as several. */
export function visibleCharacters(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** `normalize` for a text of any length. Sorting a run of marks takes quadratic time, so it goes piece by piece. */
export function normalized(text: string, form?: string): string {
  return text.replace(PIECE, (piece) => piece.normalize(form));
}

export function readName(text: string): { text: string } | Refusal<NameRefusal> {
  return readText(tidyName(text), LIMITS.nameLength, "name-too-long");
}

/** The name without padding, doubled spaces or direction controls. Empty if nothing of it could be seen. */
export function tidyName(name: string): string {
  const tidy = tidyText(name.replace(PADDING, "").replace(GAPS, " ")).replace(/(\s)\s+/g, "$1");
  return SOMETHING_TO_SEE.test(tidy.replace(/\p{M}/gu, "")) ? tidy : "";
}

/**
 * Two names count as the same when their keys are equal: whatever their case, width, spacing, unseen characters
 * and look-alike letters. Accents tell names apart. A key is for comparing, and is never shown.
 */
export function nameKey(name: string): string {
  const words = normalized(tidyName(name).replace(FLAG_OR_UNSEEN, "$1"), "NFKD").trim().split(/\s+/);
  return Array.from(words.map(foldCase).join(" "), plainLetter).join("");
}

/** Among small letters, a capital I reads as an l. */
function foldCase(word: string): string {
  return (/\p{Ll}/u.test(word) ? word[0] + word.slice(1).replaceAll("I", "l") : word).toLowerCase();
}

function plainLetter(letter: string): string {
  return PLAIN_LETTERS.get(letter) ?? letter;
}

export function readChat(text: string): { text: string } | Refusal<TextRefusal> {
  return readText(text, LIMITS.chatLength, "chat-too-long");
}

/** Control characters become spaces, direction controls go, and the ends are trimmed. */
function tidyText(text: string): string {
  return text.replace(DIRECTION_CONTROLS, "").replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").trim();
}

/** Tidies the text. Nothing else is changed, and nothing is cut off. */
export function readText<Code extends string>(
  raw: string,
  most: number,
  tooLong: Code,
): { text: string } | Refusal<Code | "empty-text"> {
  const text = tidyText(raw);
  if (!SOMETHING_TO_SEE.test(text.replace(GAPS, ""))) return { refused: "empty-text" };
  if (text.length <= most) return { text };
  const fits = text.length <= most * LIMITS.unitsPerCharacter && visibleCharacters(text).length <= most;
  return fits ? { text } : { refused: tooLong };
}
