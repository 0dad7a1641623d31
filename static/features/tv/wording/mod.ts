// The words for the big screen, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { ResultWords } from "../../series/results/wording/mod.ts";
import type { RoomWords } from "../../room/wording/mod.ts";
import type en from "./en.ts";

export type TvWords = RoomWords & ResultWords & typeof en;
export const t = wording<TvWords>();
