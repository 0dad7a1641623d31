// The layouts that the player has kept. They follow the player from device to device.
import { ulid } from "ulid";
import * as v from "valibot";
import { CountSchema } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { LinkSetupSchema } from "../../../game/link/levels.ts";
import { after, byKey, latest } from "../../../game/players/merge.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";

/** The settings that are kept with a layout. */
export const LayoutRulesEntries = {
  gravity: LinkSetupSchema.entries.gravity,
  kinds: v.nullable(LinkSetupSchema.entries.kinds.wrapped),
};

const KeptLayoutSchema = v.object({ name: v.string(), layout: v.string(), ...LayoutRulesEntries });
export type KeptLayout = v.InferOutput<typeof KeptLayoutSchema>;

/** A removed layout leaves a null, or another device would bring it back. */
const stored = new PlayerStored(
  "layouts",
  v.record(v.string(), v.object({ at: CountSchema, item: v.nullable(KeptLayoutSchema) })),
  {},
  (mine, theirs) => byKey(mine, theirs, latest),
);

/** Newest first. */
export function keptLayouts(): (KeptLayout & { id: string })[] {
  return Object.entries(stored.value).sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([id, { item }]) => item ? [{ ...item, id }] : []);
}

/** Replaces the one of the same name. False if there is no room. */
export function keepLayout(layout: KeptLayout): boolean {
  stored.refresh();
  const namesake = keptLayouts().find(({ name }) => name === layout.name);
  if (!namesake && keptLayouts().length >= LIMITS.keptLayouts) return false;
  write(namesake?.id ?? ulid(), layout);
  return true;
}

export function dropLayout(id: string): void {
  write(id, null);
}

function write(id: string, item: KeptLayout | null): void {
  stored.update((all) => ({ ...all, [id]: { at: after(all[id], Date.now()), item } }));
}
