// The words for the journey, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { SoloWords } from "../../solo/wording/mod.ts";
import type en from "./en.ts";

export const t = wording<SoloWords & typeof en>();
