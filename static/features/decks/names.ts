// Keeps the names that the page makes up for decks within the limit.
import { LIMITS } from "../../../game/core/limits.ts";
import { visibleCharacters } from "../../../game/core/text.ts";

/** `spare` characters are left free, for a word that will be added. */
export function shorten(name: string, spare = 0): string {
  const most = LIMITS.deckNameLength - spare;
  const characters = visibleCharacters(name.slice(0, 1000));
  return characters.length <= most ? characters.join("") : `${characters.slice(0, most - 1).join("")}…`;
}
