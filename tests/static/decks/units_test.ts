// Units: read from lists as teachers save them, changed in the editor, and never part of a deal.
import assert from "node:assert/strict";
import { followSubset } from "../../../game/decks/corrected.ts";
import { handNumber } from "../../../game/decks/draw.ts";
import { joinSheets } from "../../../game/decks/list/sheets.ts";
import { unitsOf } from "../../../game/decks/units.ts";
import { keepingCorrections } from "../../../static/features/decks/editor/corrections.ts";
import { readDraft, readList } from "../../../static/features/decks/editor/reading.ts";
import { moveEntry, renameUnit } from "../../../static/features/decks/editor/unit_changes.ts";
import { resolveUnits, withUnits } from "../../../static/features/decks/units/link.ts";
import TERM from "../../fixtures/term-v2.deck.json" with { type: "json" };

const draftOf = (text, rest) => ({ text, choices: {}, edits: {}, cards: [], pairs: false, ...rest });
const read = (draft) => readDraft(draft, readList(draft));
function unitsIn(draft) {
  const { cards } = read(draft);
  return unitsOf(cards).map((unit) => `${unit.name}=${unit.cards.map((i) => cards[i].front.text)}`).join("|");
}

Deno.test("headings and unit columns become units", () => {
  for (
    const [text, units] of [
      [
        "Words\nUnit 1\ncat 猫\ndog 狗\n\nUnit 2 My school\npen 笔\ncat 猫",
        "Unit 1=cat,dog|Unit 2 My school=pen,cat",
      ],
      [
        "第三单元\ncat,猫\ndog,狗\nLesson 4\npen,笔\nsun,太阳\n第5课\nsea,海",
        "第三单元=cat,dog|Lesson 4=pen,sun|第5课=sea",
      ],
      ["Unit One\ncat 猫\ndog 狗\nUnit Two\npen 笔\nsun 太阳", "Unit One=cat,dog|Unit Two=pen,sun"],
      [
        "Unit 1\tPets\ncat\t猫\ndog\t狗\nUnit 2\tSchool\npen\t笔\nbag\t包",
        "Unit 1 Pets=cat,dog|Unit 2 School=pen,bag",
      ],
      [
        "Module 1 Hello\nUnit 1\ncat 猫\ndog 狗\nUnit 2\npen 笔\nbag 包\nModule 2\nUnit 1\nsun 太阳\nsea 海",
        "Module 1 Unit 1=cat,dog|Module 1 Unit 2=pen,bag|Module 2 Unit 1=sun,sea",
      ],
      ["Unit\tWord\tMeaning\n1\tcat\t猫\n\tdog\t狗\n2\tpen\t笔\n\tbag\t包", "Unit 1=cat,dog|Unit 2=pen,bag"],
      ["单词,释义,单元\ncat,猫,动物\ndog,狗,动物\npen,笔,3", "动物=cat,dog|第3单元=pen"],
      [
        "Unit 1\tcat\t猫\n\tdog\t狗\n\tox\t牛\nUnit 2\tpen\t笔\n\tbag\t包",
        "Unit 1=cat,dog,ox|Unit 2=pen,bag",
      ],
      [
        "Module,Unit,Word,Meaning\n1,1,cat,猫\n,2,dog,狗\n2,1,pen,笔",
        "Module 1 Unit 1=cat|Module 1 Unit 2=dog|Module 2 Unit 1=pen",
      ],
      ["Unit 3 Animals\ncat 猫\ndog 狗", ""],
      ["Pets\ncat 猫\ndog 狗", ""],
    ]
  ) assert.equal(unitsIn(draftOf(text)), units, text);
  assert.equal(
    unitsIn(draftOf("第一课\n天\n地\n第二课\n人\n口", { pairs: true })),
    "第一课=天,地|第二课=人,口",
  );
});

Deno.test("a lone heading is a unit where it adds to a deck that has units", () => {
  const cards = TERM.cards.slice(0, 1);
  assert.equal(unitsIn(draftOf("Unit 7\npen 笔\nbag 包", { cards })), "Unit 7=pen,bag|Unit 1=cat");
});

Deno.test("a workbook's sheets become units, whatever their columns", () => {
  const text = joinSheets([
    { name: "Cover", text: "Class 5A\nAutumn" },
    { name: "Pets", text: "No.\tWord\tMeaning\n1\tcat\t猫\n2\tdog\t狗" },
    { name: "Unit 2", text: "Unit 2 My school\npen\t笔\ncat\t猫" },
  ]);
  assert.equal(
    unitsIn(draftOf(text, { choices: { separator: "tab" } })),
    "Pets=cat,dog|Unit 2 My school=pen,cat",
  );
  assert.equal(joinSheets([{ name: "Pets", text: "cat\t猫\ndog\t狗" }]), null);
});

Deno.test("a new name and a move outlast further typing", () => {
  let draft = draftOf("Unit 1\ncta 猫\ndog 狗\nUnit 2\npen 笔\nbag 包");
  const change = (changes) => draft = { ...draft, ...changes };
  change(moveEntry(draft, read(draft).entries[1], "Unit 2"));
  change(renameUnit(draft, readList(draft), "Unit 2", "School"));
  change(renameUnit(draft, readList(draft), "School", "Things"));
  change(keepingCorrections(draft, { text: draft.text.replace("cta", "cat") }));
  change(keepingCorrections(draft, { text: `${draft.text}\nink 墨` }));
  assert.equal(unitsIn(draft), "Unit 1=dog|Things=cat,pen,bag,ink");
});

Deno.test("units change no deal", () => {
  const bare = { ...TERM, cards: TERM.cards.map(({ front, back }) => ({ front, back })) };
  for (let seed = 0; seed < 20; seed++) {
    const [hand, plain] = [TERM, bare].map((deck) => handNumber(deck, {}, seed, seed % 3));
    assert.deepEqual(hand, plain);
  }
});

Deno.test("a word that is in two units is followed within its own", () => {
  assert.equal(followSubset("2-3", { ...TERM, cards: TERM.cards.slice(1) }, TERM), "1-2");
});

Deno.test("a link's units become its cards, of the version that was looked at", () => {
  const deck = { ...TERM, id: "T", version: 3 };
  for (
    const [link, resolved] of [
      ["link?deck=T&unit=Unit+1&seed=4", { hash: "#/link?deck=T.3&seed=4&cards=0-1" }],
      ["room/new?kind=class&deck=T&unit=第二单元&unit=unit1", {
        hash: "#/room/new?kind=class&deck=T.3&cards=0-3",
      }],
      ["whiteboard?deck=T&cards=1-3&unit=第二单元", { hash: "#/whiteboard?deck=T.3&cards=2-3" }],
      [withUnits("link?deck=T", ["第二单元", "A & B."]), { unknown: "A & B." }],
      ["here?deck=T&unit=", { hash: "#/here?deck=T" }],
      ["here?deck=T&unit=Unit+1&unit=Unit+9", { unknown: "Unit 9" }],
    ]
  ) assert.deepEqual(resolveUnits(link, deck), resolved);
});
