// The words for the host's page, with those that it builds on.
import { wording } from "../../../core/language.ts";
import type { PlayWords } from "../../play/wording/mod.ts";
import type en from "./en.ts";

export type HostWords = PlayWords & typeof en;
export const t = wording<HostWords>();
