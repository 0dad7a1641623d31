// The words for a series, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type decks from "../../decks/wording/en.ts";
import type menu from "../../menu/wording/en.ts";
import type { RoomWords } from "../../room/wording/mod.ts";
import type en from "./en.ts";

export const t = wording<
  RoomWords & Pick<typeof menu, "seriesKinds"> & Pick<typeof decks, "newDeck"> & typeof en
>();
