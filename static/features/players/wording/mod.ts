// The words for choosing and making players, with those that they build on.
import { wording } from "../../../core/language.ts";
import type { PlayWords } from "../../play/wording/mod.ts";
import type en from "./en.ts";

export type PlayersWords = PlayWords & typeof en;
export const t = wording<PlayersWords>();
