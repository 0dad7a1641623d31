// Reads cards aloud, in the device's own voices.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Card, type Languages, PINYIN, SIDES } from "../../../../game/decks/deck.ts";
import { Stored } from "../../../core/storage/stored.ts";

/** Off at first, since a class of tablets would all talk at once. */
export const readsAloud = new Stored("readsAloud", v.boolean(), false);

/** Where Chinese in each script is spoken as Mandarin. Hong Kong's voices read it as Cantonese. */
const REGIONS: Record<string, string> = { "zh": "zh-cn", "zh-hans": "zh-cn", "zh-hant": "zh-tw" };
const CANTONESE = /^zh-(hk|mo|yue)/;
const RATE = 0.9;

/** Asked for only when they are wanted, since asking starts the system's speech service. */
const voices = signal<SpeechSynthesisVoice[]>([]);
let isListening = false;

function listVoices(): SpeechSynthesisVoice[] {
  // WeChat's web view on Android has no speech at all, and other browsers list their voices late.
  if (!isListening && "speechSynthesis" in globalThis) {
    isListening = true;
    const read = (): void => void (voices.value = speechSynthesis.getVoices());
    speechSynthesis.onvoiceschanged = read;
    read();
  }
  return voices.value;
}

/** A voice on the device comes first, since the others need the internet. */
function voiceFor(language: string | undefined): SpeechSynthesisVoice | undefined {
  if (!language || language === PINYIN) return undefined;
  const wanted = REGIONS[language.toLowerCase()] ?? language.toLowerCase();
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.toLowerCase().replaceAll("_", "-");
  const merit = (voice: SpeechSynthesisVoice): number =>
    (voice.localService ? 4 : 0) + (tagOf(voice).startsWith(wanted) ? 2 : 0) + (voice.default ? 1 : 0);
  return listVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .filter((voice) => CANTONESE.test(tagOf(voice)) === CANTONESE.test(wanted))
    .sort((a, b) => merit(b) - merit(a))[0];
}

export function hasVoices(): boolean {
  return listVoices().length > 0;
}

export function hasVoiceFor(languages: Languages): boolean {
  return SIDES.some((side) => voiceFor(languages[side]));
}

/** Cuts the last card short, so that the voice never falls behind the player. */
export function readAloud(card: Card, languages: Languages): void {
  if (!readsAloud.value || !hasVoiceFor(languages)) return;
  speechSynthesis.cancel();
  for (const side of SIDES) {
    const [face, voice] = [card[side], voiceFor(languages[side])];
    if (!face || !("text" in face) || !voice) continue;
    const utterance = new SpeechSynthesisUtterance(face.text);
    speechSynthesis.speak(Object.assign(utterance, { lang: voice.lang, voice, rate: RATE }));
  }
}
