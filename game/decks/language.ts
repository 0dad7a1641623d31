// Tells the language of a deck's sides from their script, where the script gives it away.
import { type Card, type Languages, PINYIN, type Side, SIDES } from "./deck.ts";

const HAN = /\p{Script=Han}/u;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** Of pinyin's tone marks, those that French, Spanish and Italian lack. */
const TONES = /[āēīōūǖǎěǐǒǔǚǘǜ]/i;
/** Each with the share of a side's texts that must show it. Many Japanese words are in Chinese characters alone. */
const SCRIPTS: [tag: string, script: RegExp, share: number][] = [
  ["ja", KANA, 0.1],
  ["zh", HAN, 0.5],
  ["ko", /\p{Script=Hangul}/u, 0.5],
  ["th", /\p{Script=Thai}/u, 0.5],
  ["el", /\p{Script=Greek}/u, 0.5],
  ["he", /\p{Script=Hebrew}/u, 0.5],
];
const SAMPLE = 300;

/** Plain Latin letters are taken for English only opposite another script or a picture, where it is the likeliest. */
export function guessLanguages(cards: Card[]): Languages {
  const textsOf = (side: Side): string[] =>
    cards.slice(0, SAMPLE).flatMap(({ [side]: face }) => face && "text" in face ? [face.text] : []);
  const languages: Languages = {};
  for (const side of SIDES) {
    const [texts, opposite] = [textsOf(side), textsOf(side === "front" ? "back" : "front")];
    const script = SCRIPTS.find(([, pattern, least]) => share(texts, pattern) >= least);
    if (script) languages[side] = script[0];
    else if (share(opposite, HAN) >= 0.5 && share(texts, TONES) >= 0.3) languages[side] = PINYIN;
    else if (share(texts, /^(?=.*[a-z]{2})[ -~‘’…]+$/i) >= 0.95 && share(opposite, /[a-z]{2}/i) < 0.5) {
      languages[side] = "en";
    }
  }
  return languages;
}

/** The share of the texts in which the pattern is found; 0 of none. */
export function share(texts: string[], pattern: RegExp): number {
  return texts.filter((text) => pattern.test(text)).length / Math.max(1, texts.length);
}
