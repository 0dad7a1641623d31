// The words for what all screens of play share, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { BoardWords } from "../../../board/wording/mod.ts";
import type en from "./en.ts";

export type PlayWords = BoardWords & typeof en;
export const t = wording<PlayWords>();
