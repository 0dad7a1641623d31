// The words for the results of a series, with those that it builds on.
import { wording } from "../../../../core/language.ts";
import type { PlayWords } from "../../../play/wording/mod.ts";
import type en from "./en.ts";

export type ResultWords = PlayWords & typeof en;
export const t = wording<ResultWords>();
