// The words for making decks, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { PicturesWords } from "../../pictures/wording/mod.ts";
import type { MenuWords } from "../../menu/wording/mod.ts";
import type en from "./en.ts";

export type DeckWords = MenuWords & PicturesWords & typeof en;
export const t = wording<DeckWords>();
