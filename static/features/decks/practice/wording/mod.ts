// The words for practising a deck, with those that it builds on.
import { wording } from "../../../../core/language.ts";
import type { CardWords } from "../../board/wording/mod.ts";
import type { SoloWords } from "../../../solo/wording/mod.ts";
import type en from "./en.ts";

export type PracticeWords = SoloWords & CardWords & typeof en;
export const t = wording<PracticeWords>();
