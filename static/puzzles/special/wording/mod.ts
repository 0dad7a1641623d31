// The words for special tiles, with those that they build on.
import { wording } from "../../../core/language.ts";
import type { LinkWords } from "../../link/wording/mod.ts";
import type en from "./en.ts";

export type SpecialWords = LinkWords & typeof en;
export const t = wording<SpecialWords>();
