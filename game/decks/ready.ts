// The decks that come with the game. Saves and reports name them, so their cards never change: add a deck instead.
import { type Card, type Deck, type Languages, PINYIN } from "./deck.ts";
import { PICTURE_TOPICS, type Topic, WORD_TOPICS } from "./ready_words.ts";
import { generateSums, type SumsRecipe } from "./sums.ts";

type Names = Topic["names"];

/** Each deck with Chinese in it comes in both scripts. `column` is the script's place in a topic's rows. */
const SCRIPTS = [{ tag: "zh-Hans", id: "zh", column: 1 }, { tag: "zh-Hant", id: "zh-hant", column: 2 }];
const ENGLISH: Names = ["English", "英语", "英語"];
const CHINESE: Names = ["Chinese", "汉字", "漢字"];
const SPELLING: Names = ["pinyin", "拼音", "拼音"];

export const READY_DECKS: readonly Deck[] = [
  ...Object.entries(PICTURE_TOPICS).flatMap(([theme, { names, rows }]) => {
    const cards = (word: (row: string[]) => string): Card[] =>
      rows.map((row) => ({ front: { tile: `${theme}/${row[0]}` }, back: { text: word(row) } }));
    return [
      ready(`${theme}-en`, join(names, ENGLISH), cards(english), { back: "en" }),
      ...SCRIPTS.map(({ tag, id, column }) =>
        ready(`${theme}-${id}`, join(names, CHINESE), cards((row) => row[column]), { back: tag })
      ),
    ];
  }),
  ...Object.entries(WORD_TOPICS).flatMap(([topic, { names, rows }]) =>
    SCRIPTS.flatMap(({ tag, id, column }) => {
      const cards = (word: (row: string[]) => string): Card[] =>
        rows.map((row) => ({ front: { text: row[column] }, back: { text: word(row) } }));
      return [
        ready(`${topic}-${id}-en`, join(names, ENGLISH), cards(english), { front: tag, back: "en" }),
        ready(`${topic}-${id}-pinyin`, join(names, SPELLING), cards((row) => row[3]), {
          front: tag,
          back: PINYIN,
        }),
      ];
    })
  ),
  sums("sums-10", ["Add and subtract to 10", "10 以内加减法", "10 以內加減法"], { to: 10 }),
  sums("sums-20", ["Add and subtract to 20", "20 以内加减法", "20 以內加減法"], { from: 11, to: 20 }),
  sums("times", ["Times tables", "九九乘法表", "九九乘法表"], { operations: ["×"], count: 72 }),
  sums("division", ["Division", "表内除法", "九九除法"], { operations: ["÷"] }),
];

export function findReadyDeck(id: string): Deck | undefined {
  return READY_DECKS.find((deck) => deck.id === id);
}

function ready(id: string, [en, hans, hant]: Names, cards: Card[], languages: Languages): Deck {
  return { id, version: 1, name: en, names: { en, "zh-Hans": hans, "zh-Hant": hant }, cards, languages };
}

function sums(id: string, names: Names, recipe: Partial<SumsRecipe>): Deck {
  const usual = { from: 0, to: 0, tables: [2, 3, 4, 5, 6, 7, 8, 9], tableEnd: 9, count: 40 };
  return ready(id, names, generateSums({ operations: ["+", "−"], ...usual, ...recipe }, 1), {});
}

function english([key]: string[]): string {
  return key.replaceAll("-", " ");
}

function join(topic: Names, answers: Names): Names {
  return [`${topic[0]}: ${answers[0]}`, `${topic[1]}：${answers[1]}`, `${topic[2]}：${answers[2]}`];
}
