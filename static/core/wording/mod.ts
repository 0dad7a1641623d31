// The words for the whole page. English defines their shape, so a missing one fails the type check.
import { wording } from "../language.ts";
import type en from "./en.ts";

export type CoreWords = typeof en;
export const t = wording<CoreWords>();
