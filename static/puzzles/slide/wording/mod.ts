// The words for the picture puzzle, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { BoardWords } from "../../../board/wording/mod.ts";
import type { PicturesWords } from "../../../features/pictures/wording/mod.ts";
import type en from "./en.ts";

export type SlideWords = BoardWords & PicturesWords & typeof en;
export const t = wording<SlideWords>();
