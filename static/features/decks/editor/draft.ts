// A deck that is being made. The browser keeps it at every change, until the host has it.
import { ulid } from "ulid";
import * as v from "valibot";
import type { FetchedDeck } from "../../../../game/decks/api.ts";
import { FaceSchema, LanguagesSchema } from "../../../../game/decks/deck.ts";
import { SEPARATORS } from "../../../../game/decks/list/separators.ts";
import { CountSchema, UlidSchema } from "../../../../game/core/json.ts";
import { deckName } from "../known_decks.ts";
import { Stored } from "../../../core/storage/stored.ts";

const MaybeFace = v.nullable(FaceSchema);

/** What the person has chosen in place of a guess. Columns count from 0, and the rows of the range from 1. */
const ChoicesSchema = v.partial(v.object({
  separator: v.picklist(SEPARATORS),
  header: v.boolean(),
  front: CountSchema,
  back: v.nullable(CountSchema),
  from: CountSchema,
  to: CountSchema,
  swapped: v.boolean(),
  firstMeaning: v.boolean(),
  /** False where a line that seems to hold several cards is one. */
  unfold: v.boolean(),
}));
export type Choices = v.InferOutput<typeof ChoicesSchema>;

const DraftSchema = v.object({
  id: UlidSchema,
  /** The version that is being edited; a new deck has none. */
  base: v.optional(CountSchema),
  name: v.string(),
  /** Cards that stand outside the list: those already saved, pictures, sums and rows added by hand. */
  cards: v.array(v.object({ front: MaybeFace, back: MaybeFace, unit: v.optional(v.string()) })),
  /** The word list. A workbook's `sheets` are turned into such text too. */
  text: v.string(),
  file: v.optional(v.object({
    name: v.string(),
    sheets: v.array(v.object({ name: v.string(), text: v.string() })),
    sheet: CountSchema,
  })),
  choices: ChoicesSchema,
  /**
   * Changes made in the table, by what the row holds in the list, so that they outlast typing in other rows.
   * Each is under its column's number, and a move to another unit under `unit`.
   */
  edits: v.record(v.string(), v.union([v.literal("removed"), v.record(v.string(), MaybeFace)])),
  /** The units that were renamed: what the list calls each, and its new name. */
  renamed: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  /** Whether a text without a back is played as a pair of equal tiles. */
  pairs: v.boolean(),
  /** Null until the person overrides the guess. */
  languages: v.nullable(LanguagesSchema),
});
export type Draft = v.InferOutput<typeof DraftSchema>;

/** The new deck's draft is under `new`, and each edit under its deck's id. */
export const drafts = new Stored<Record<string, Draft | undefined>>(
  "deck-drafts",
  v.record(v.string(), DraftSchema),
  {},
);

/** A deck that this player may not change is edited as a copy. */
export function startDraft(deck?: FetchedDeck): Draft {
  return {
    id: deck?.canChange ? deck.id : ulid(),
    base: deck?.canChange ? deck.version : undefined,
    name: deck ? deckName(deck) : "",
    cards: deck?.cards.map((card) => ({ ...card, back: card.back ?? null })) ?? [],
    text: "",
    choices: {},
    edits: {},
    pairs: deck?.cards.some(({ front, back }) => "text" in front && !back) ?? false,
    languages: deck && Object.keys(deck.languages).length > 0 ? deck.languages : null,
  };
}

/** The changes that put another list in place of the draft's, with fresh guesses. */
export function withList(text: string, file?: Draft["file"]): Partial<Draft> {
  return { text, file, choices: file?.sheets.length ? { separator: "tab" } : {}, edits: {}, renamed: [] };
}

/** The changes for the text box's new content. A list with another start and another end is a new list. */
export function withTyping({ text: before }: Draft, text: string): Partial<Draft> {
  const isSameList = before.slice(0, 8) === text.slice(0, 8) || before.slice(-8) === text.slice(-8);
  return isSameList && text !== "" ? { text } : withList(text);
}

export function swapSides({ cards, choices, languages }: Draft): Partial<Draft> {
  return {
    cards: cards.map((card) =>
      card.front && card.back ? { ...card, front: card.back, back: card.front } : card
    ),
    choices: { ...choices, swapped: !choices.swapped },
    languages: languages && { front: languages.back, back: languages.front },
  };
}
