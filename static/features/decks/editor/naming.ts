// Suggests a name, so that a deck can be saved without typing one.
import type { Face } from "../../../../game/decks/deck.ts";
import { shorten } from "../names.ts";
import { t } from "../../../core/language.ts";
import type { Draft } from "./draft.ts";
import type { Entry } from "./reading.ts";

const WORDS_NAMED = 3;

/** The list's title, else its file's name, else its first words. */
export function suggestName({ file }: Draft, entries: Entry[]): string {
  const textOf = (face: Face | null | undefined): string => face && "text" in face ? face.text : "";
  const title = textOf(entries.slice(0, 5).find(({ verdict }) => verdict === "title")?.front);
  const words = entries.filter(({ verdict }) => typeof verdict !== "string").slice(0, WORDS_NAMED)
    .map(({ front, back }) => (textOf(front) || textOf(back)).trim()).filter(Boolean);
  return shorten(title || file?.name.replace(/\.\w+$/, "").trim() || words.join(", ") || t.unnamedDeck);
}
