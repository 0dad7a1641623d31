// Tells a list's header and headings from its cards, by the words that people put there.

/** What a column's title says that it holds. Words of one kind translate each other. */
const TITLES = {
  front: "front|side 1|正面|前面",
  back: "back|side 2|背面|反面|后面|後面",
  word:
    "word|term|expression|vocabulary|vocab|phrase|wort|mot|palabra|单词|單詞|單字|词语|詞語|词汇|詞彙|生词|生詞|単語|短语",
  meaning: "meaning|definition|translation|gloss|bedeutung|übersetzung|traduction|traducción|significado|" +
    "释义|釋義|意思|含义|词义|詞義|解释|解釋|翻译|翻譯|意味",
  question: "question|prompt|sum|问题|問題|题目|題目|算式",
  answer: "answer|result|答案|回答|得数|结果|結果",
  subject: "country|state|element|name",
  fact: "capital|symbol|value|description",
  reading: "pinyin|reading|pronunciation|phonetic|ipa|kana|romaji|拼音|注音|音标|音標|读音|讀音|读法",
  english: "english|en|englisch|anglais|inglés|英文|英语|英語",
  chinese:
    "chinese|zh|mandarin|hanzi|character|simplified|traditional|中文|汉语|漢語|汉字|漢字|生字|华语|華語|國語|简体|繁體",
  japanese: "japanese|kanji|日语|日語|日文|日本語",
  other:
    "#|no|id|guid|number|index|tag|unit|lesson|level|note|example|sentence|pos|part of speech|category|" +
    "page|页码|頁碼|序号|序號|编号|編號|词性|詞性|例句|备注|備註|单元|單元|课次|課次|module|模块",
} as const;
export type Title = keyof typeof TITLES | `language ${string}`;

const PATTERNS = Object.entries(TITLES).map(([title, words]) =>
  [title as Title, new RegExp(`^(${words})s? ?(${TITLES.word}|${TITLES.meaning})?s?$`)] as const
);

const LANGUAGES = "ar cs da de el es fa fi fr he hi hu id it ko la ms nl pl pt ro ru sv th tr uk ur vi".split(
  " ",
);
let languageNames: Map<string, Title> | undefined;

/** The browser knows what other languages are called, in their own words and in those of the likeliest teachers. */
function languageTitle(name: string): Title | undefined {
  languageNames ??= new Map(
    LANGUAGES.flatMap((tag) =>
      [tag, "en", "zh-Hans", "zh-Hant", "de", "fr", "es"].map((reader): [string, Title] => [
        languageKey(new Intl.DisplayNames(reader, { type: "language" }).of(tag) ?? tag),
        `language ${tag}`,
      ])
    ),
  );
  return languageNames.get(languageKey(name));
}

function languageKey(name: string): string {
  return name.toLowerCase().replace(/[语語]$/, "文").replace(/ (word|meaning|translation)s?$/, "");
}

/** What a cell would say as a column's title, such as `meaning` for "Definition (English):". */
export function titleOf(cell: string): Title | undefined {
  if (cell.length > 40) return undefined;
  const bare = cell.normalize("NFKC").toLowerCase().replace(/\(.*\)|[.:*]/g, "").replaceAll("_", " ").trim();
  return PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0] ?? languageTitle(bare);
}

/** It takes two different titles, since `word, 单词` and `English, 英语` are cards. */
export function isHeader(row: string[]): boolean {
  const titles = new Set(row.flatMap((cell) => titleOf(cell) ?? []));
  return titles.size >= 2 && !(row.length === 2 && titles.has("other"));
}

/** Such as "Unit 3: Animals" and "第二课". */
export function isHeading(text: string): boolean {
  return /^(#+ |(starter )?(unit|lesson|chapter|week|module|(word ?)?list)\s*(\d|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)|第.{1,4}(课|課|单元|單元|周|週|章))/i
    .test(text);
}
