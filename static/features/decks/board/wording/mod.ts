// The words for boards of cards, with those that it builds on.
import { wording } from "../../../../core/language.ts";
import type { LinkWords } from "../../../../puzzles/link/wording/mod.ts";
import type en from "./en.ts";

export type CardWords = LinkWords & typeof en;
export const t = wording<CardWords>();
