// The words for the menus, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { PlayWords } from "../../play/wording/mod.ts";
import type { LinkWords } from "../../../puzzles/link/wording/mod.ts";
import type en from "./en.ts";

export type MenuWords = PlayWords & LinkWords & typeof en;
export const t = wording<MenuWords>();
