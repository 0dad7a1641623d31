// The words for any board in play, with those that it builds on.
import { wording } from "../../core/language.ts";
import type { CoreWords } from "../../core/wording/mod.ts";
import type en from "./en.ts";

export type BoardWords = CoreWords & typeof en;
export const t = wording<BoardWords>();
