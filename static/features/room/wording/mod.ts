// The words for rooms, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { PlayWords } from "../../play/wording/mod.ts";
import type en from "./en.ts";

export type RoomWords = PlayWords & typeof en;
export const t = wording<RoomWords>();
