// The kinds of special tile as the page knows them: which a cell holds, and the sentence that explains each.
import { CRATE, kindOf, STONE } from "../../../game/link/board.ts";
import { KEY_KIND } from "../../../game/link/special/deal.ts";
import { type Field, MARKS } from "../../../game/link/special/rules.ts";
import { t } from "../../core/language.ts";

/** In the order in which they are taught. */
export const SPECIALS = ["stones", "crates", "ice", "faceDown", "keys", "locks", "fuses", "clocks"] as const;
export type Special = typeof SPECIALS[number];

/** `cell` is what a board's cell holds: a tile or terrain. */
export function specialOf({ marks }: Field, cell: number): Special | undefined {
  if (cell === STONE) return "stones";
  if (cell === CRATE) return "crates";
  return MARKS.find((mark) => marks?.[mark].includes(cell)) ??
    (kindOf(cell) === KEY_KIND ? "keys" : undefined);
}

export function ruleOf(special: Special, paysTime = true): string {
  const isTimer = special === "clocks" || special === "fuses";
  return isTimer && !paysTime ? t.specialPointRules[special] : t.specialRules[special];
}
