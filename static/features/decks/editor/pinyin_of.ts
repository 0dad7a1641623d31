// The pinyin of a Chinese text.
import { pinyin } from "pinyin-pro";

/** With tone marks, and a space between syllables. Punctuation stays with the syllable before it. */
export function pinyinOf(text: string): string {
  return pinyin(text, { nonZh: "consecutive" }).replace(/ +/g, " ").replace(/ ([，。！？、；：])/g, "$1")
    .trim();
}
