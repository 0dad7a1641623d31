// Reads matched cards aloud, and says so where the device has no voice for them.
import { effect } from "@preact/signals";
import * as v from "valibot";
import { type Card, type Languages, PINYIN, SIDES } from "../../../../game/decks/deck.ts";
import { languageName } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { hasVoice, prepareSpeech, say, type Saying } from "../../../core/speech.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { toast } from "../../../ui/notices.tsx";

/** Off at first, since a class of tablets would all talk at once. */
export const readsAloud = new Stored("readsAloud", v.boolean(), false);
effect(() => void (readsAloud.value && prepareSpeech()));

let isSilenced = false;

/** Whether a board of such cards has a tool to switch its voice. */
export function offersVoice(languages: Languages): boolean {
  return !isSilenced && spokenLanguages(languages).length > 0;
}

function spokenLanguages({ front, back }: Languages): string[] {
  return [...new Set([front, back])].flatMap((tag) => tag && tag !== PINYIN ? [tag] : []);
}

/** Whether any of such a card will be read. */
export function isReadAloud(languages: Languages): boolean {
  return readsAloud.value && spokenLanguages(languages).some((tag) => hasVoice(tag));
}

export function switchAloud(languages: Languages): void {
  if (isReadAloud(languages)) return readsAloud.set(false);
  const wanted = spokenLanguages(languages);
  const missing = wanted.filter((tag) => !hasVoice(tag));
  if (missing.length > 0) toast(t.noVoiceFor(missing.map(languageName)));
  if (missing.length < wanted.length) readsAloud.set(true);
}

/** For a screen that speaks for all its boards. Returns the function that gives them their voices back. */
export function silenceBoards(): () => void {
  isSilenced = true;
  return () => void (isSilenced = false);
}

export function areBoardsSilenced(): boolean {
  return isSilenced;
}

export function readAloud(card: Card, languages: Languages): void {
  if (readsAloud.value && !isSilenced) say(sayingsOf(card, languages));
}

export function sayingsOf(card: Card, languages: Languages): Saying[] {
  return SIDES.flatMap((side) => {
    const [face, language] = [card[side], languages[side]];
    return face && "text" in face && language && language !== PINYIN ? [{ text: face.text, language }] : [];
  });
}
