// The names that the page makes up for decks, within the limit, so that one can be saved without typing a name.
import { LIMITS } from "../../../game/core/limits.ts";
import { visibleCharacters } from "../../../game/core/text.ts";
import type { Face } from "../../../game/decks/deck.ts";
import { t } from "../../core/language.ts";
import type { Draft } from "./editor/draft.ts";
import type { Entry } from "./editor/reading.ts";

/** `spare` characters are left free, for a word that will be added. */
export function shorten(name: string, spare = 0): string {
  const most = LIMITS.deckNameLength - spare;
  const characters = visibleCharacters(name.slice(0, 1000));
  return characters.length <= most ? characters.join("") : `${characters.slice(0, most - 1).join("")}…`;
}

const WORDS_NAMED = 3;

/** The list's title unless that is a unit's heading, else its file's name, else its first words. */
export function suggestName({ file }: Draft, entries: Entry[]): string {
  const textOf = (face: Face | null | undefined): string => face && "text" in face ? face.text : "";
  const title = textOf(entries.slice(0, 5).find(({ verdict, unit }) => verdict === "title" && !unit)?.front);
  const words = entries.filter(({ verdict }) => typeof verdict !== "string").slice(0, WORDS_NAMED)
    .map(({ front, back }) => (textOf(front) || textOf(back)).trim()).filter(Boolean);
  return shorten(title || file?.name.replace(/\.\w+$/, "").trim() || words.join(", ") || t.unnamedDeck);
}
