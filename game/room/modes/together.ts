// Together: one team with one board and one stock of items, which wins only by clearing it in time.
import { ITEMS } from "../../core/terms.ts";
import type { Mode } from "../mode.ts";
import { grab } from "./grab.ts";

export const together: Mode = {
  ...grab,
  terms: { ...grab.terms, items: [...ITEMS] },
  sideOf: () => "team",
  leaderWinsUnfinished: false,
  announces: (action) => action.do === "shuffle",
};
