// The words for Brawl, with those that they build on.
import { wording } from "../../../core/language.ts";
import type { LinkWords } from "../../../puzzles/link/wording/mod.ts";
import type special from "../../../puzzles/special/wording/en.ts";
import type en from "./en.ts";

export const t = wording<LinkWords & typeof special & typeof en>();
