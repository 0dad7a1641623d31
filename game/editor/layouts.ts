// The layouts that a player has kept.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { mixSeed } from "../core/random.ts";
import { LinkSetupSchema } from "../link/levels.ts";
import { byKey, latest } from "../players/merge.ts";
import { isSameJson, type Judging, notAhead, playerValue } from "../players/value.ts";

/** The settings that are kept with a layout. */
export const LayoutRulesEntries = {
  gravity: LinkSetupSchema.entries.gravity,
  kinds: v.nullable(LinkSetupSchema.entries.kinds.wrapped),
};

const KeptLayoutSchema = v.object({ name: v.string(), layout: v.string(), ...LayoutRulesEntries });
export type KeptLayout = v.InferOutput<typeof KeptLayoutSchema>;
type Layouts = Record<string, { at: number; item: KeptLayout | null }>;

/** A removed layout leaves a null, or another device would bring it back. */
export const LAYOUTS = playerValue(
  "layouts",
  v.record(v.string(), v.object({ at: CountSchema, item: v.nullable(KeptLayoutSchema) })),
  {},
  (mine, theirs) => byKey(mine, theirs, latest),
);

/** How many layouts a player may have for this device to keep one more. */
export function mostLayouts(isProved: boolean): number {
  return LIMITS.keptLayouts * (isProved ? 1 : LIMITS.tappedShare);
}

/** A removal is ignored, and a changed layout is kept beside the one that it would replace. */
export function addLayouts(kept: Layouts, sent: Layouts, { now }: Judging): Layouts | null {
  const all = new Map(Object.entries(kept));
  for (const [id, entry] of Object.entries(sent)) {
    const known = all.get(id);
    const isKnown = known && (latest(known, entry) === known || isSameJson(known.item, entry.item));
    if (!entry.item || isKnown) continue;
    const free = known ? `${id}.${mixSeed(JSON.stringify(entry.item)).toString(36)}` : id;
    if (!all.has(free)) all.set(free, notAhead(entry, now));
  }
  const isCrowded = [...all.values()].filter(({ item }) => item).length > mostLayouts(false);
  return isCrowded && all.size > Object.keys(kept).length ? null : Object.fromEntries(all);
}
