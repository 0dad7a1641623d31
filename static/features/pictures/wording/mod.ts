// The words for choosing a picture, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { CoreWords } from "../../../core/wording/mod.ts";
import type en from "./en.ts";

export type PicturesWords = CoreWords & typeof en;
export const t = wording<PicturesWords>();
