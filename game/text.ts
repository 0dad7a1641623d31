// Players' text: names and chat messages, measured in visible characters.
import { LIMITS } from "./limits.ts";
import type { Refusal } from "./puzzle.ts";

export type NameRefusal = "empty-text" | "name-too-long";
export type TextRefusal = NameRefusal | "chat-too-long";

/** The longest emoji take 15 code units. A bound on these stops one character from carrying endless marks. */
const MAX_UNITS_PER_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

export function visibleCharacters(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function readName(text: string): { text: string } | Refusal<NameRefusal> {
  return readText(text, LIMITS.nameLength, "name-too-long");
}

export function readChat(text: string): { text: string } | Refusal<TextRefusal> {
  return readText(text, LIMITS.chatLength, "chat-too-long");
}

/** Control characters become spaces and the ends are trimmed. Nothing else is changed, and nothing is cut off. */
export function readText<Code extends string>(
  raw: string,
  most: number,
  tooLong: Code,
): { text: string } | Refusal<Code | "empty-text"> {
  const text = raw.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text)) return { refused: "empty-text" };
  if (text.length <= most) return { text };
  const fits = text.length <= most * MAX_UNITS_PER_CHARACTER && visibleCharacters(text).length <= most;
  return fits ? { text } : { refused: tooLong };
}
