// Speaks in the device's own voices. No text leaves the device, and nothing needs the internet.
import { signal } from "@preact/signals";

/** `language` is a BCP 47 tag. */
export type Saying = { text: string; language: string };

/** Where Chinese in each script is spoken as Mandarin. Hong Kong's voices read it as Cantonese. */
const REGIONS: Record<string, string> = { "zh": "zh-cn", "zh-hans": "zh-cn", "zh-hant": "zh-tw" };
const CANTONESE = /^zh-(hk|mo|yue)/;
/** Apple's joke and robot voices, which Safari marks as default like the rest. Their names may be translated. */
const ODD_VOICE =
  /eloquence|\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** What iOS takes for a gesture. A finger's `pointerdown`, by which tiles are chosen, is none. */
const GESTURES = ["touchend", "click", "keydown"];
const RATE = 0.9;

/** Asked for only when they are wanted, since asking starts the system's speech service. */
const voices = signal<SpeechSynthesisVoice[]>([]);
let isListening = false;
let hadGesture = false;
let isScrolling = false;
let hasSpoken = false;
let waiting: Saying[] = [];

function localVoices(): SpeechSynthesisVoice[] {
  // WeChat's web view on Android has no speech at all, and other browsers list their voices late.
  if (!isListening && "speechSynthesis" in globalThis) {
    isListening = true;
    const read = (): void =>
      void (voices.value = speechSynthesis.getVoices().filter((voice) => voice.localService));
    speechSynthesis.onvoiceschanged = read;
    read();
  }
  return voices.value;
}

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const wanted = REGIONS[language.toLowerCase()] ?? language.toLowerCase();
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.toLowerCase().replaceAll("_", "-");
  const merit = (voice: SpeechSynthesisVoice): number =>
    (ODD_VOICE.test(`${voice.name} ${voice.voiceURI}`) ? 0 : 4) + (tagOf(voice).startsWith(wanted) ? 2 : 0) +
    (voice.default ? 1 : 0);
  return localVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .filter((voice) => CANTONESE.test(tagOf(voice)) === CANTONESE.test(wanted))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Without a language, whether there is any voice. A component that asks is drawn again when voices arrive. */
export function hasVoice(language?: string): boolean {
  return Boolean(language ? voiceFor(language) : localVoices()[0]);
}

/** iOS drops all speech until some is asked for in a gesture. Call this as soon as speech is wanted. */
export function prepareSpeech(): void {
  if (hasSpoken) return;
  for (const type of GESTURES) addEventListener(type, onGesture, true);
  for (const type of ["pointerdown", "pointercancel"]) addEventListener(type, noteScrolling, true);
}

/** A browser cancels the pointer of a finger that begins to scroll. */
function noteScrolling({ type }: Event): void {
  isScrolling = type === "pointercancel";
}

/** The end of a scroll looks like a gesture and is none, so each is tried until a voice has been heard from. */
function onGesture({ isTrusted, type }: Event): void {
  if (!isTrusted || (isScrolling && type === "touchend") || hasSpoken || !hasVoice()) return;
  hadGesture = true;
  if (waiting.length > 0) say(waiting.splice(0));
  else utter("", localVoices()[0]);
}

/**
 * Unless it `waits` its turn, it cuts short what is being said, so that the voice never falls behind. Before the
 * first gesture, it waits for one. What has no voice is left out: ask `hasVoice` first, and tell the player.
 */
export function say(sayings: Saying[], { waits = false } = {}): void {
  const sayable = sayings.filter(({ language }) => voiceFor(language));
  if (sayable.length === 0) return;
  if (!hadGesture) {
    waiting = sayable;
    return prepareSpeech();
  }
  if (!waits) speechSynthesis.cancel();
  for (const { text, language } of sayable) utter(text, voiceFor(language)!);
}

export function isSpeaking(): boolean {
  return hasVoice() && (speechSynthesis.speaking || speechSynthesis.pending);
}

function utter(text: string, voice: SpeechSynthesisVoice): void {
  const heard = (): void => void (hasSpoken = true);
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(
    Object.assign(utterance, { lang: voice.lang, voice, rate: RATE, onstart: heard, onend: heard }),
  );
}
