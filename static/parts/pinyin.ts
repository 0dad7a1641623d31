// The readings of Chinese words, whose dictionary is large.
import "./hosting.ts";

export { pinyinOf } from "../features/decks/editor/pinyin_of.ts";
