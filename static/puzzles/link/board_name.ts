// Joins what is said of a board into its name.
import type { LinkSetup } from "../../../game/link/levels.ts";
import { t } from "../../core/language.ts";

export function boardName(parts: string[], { gravity }: LinkSetup): string {
  return [...parts, ...gravity === "none" ? [] : [t.withGravity]].join(" · ");
}
