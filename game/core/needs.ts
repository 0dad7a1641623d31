// The mark of a player who needs a gentler game: a small child, or someone who needs large print.
import * as v from "valibot";

export const NEEDS = ["child", "large-print"] as const;
export type Needs = typeof NEEDS[number];
export const NeedsSchema = v.picklist(NEEDS);
