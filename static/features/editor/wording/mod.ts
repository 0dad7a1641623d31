// The words for the layout editor, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { SpecialWords } from "../../../puzzles/special/wording/mod.ts";
import type { SoloWords } from "../../solo/wording/mod.ts";
import type en from "./en.ts";

export const t = wording<SpecialWords & SoloWords & typeof en>();
