// The words for the host's list of players, with those that it builds on.
import { wording } from "../../../../core/language.ts";
import type { PlayWords } from "../../../play/wording/mod.ts";
import type en from "./en.ts";

export const t = wording<PlayWords & typeof en>();
