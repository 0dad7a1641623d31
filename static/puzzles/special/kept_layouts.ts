// The layouts that the player has kept. They follow the player from device to device.
import { ulid } from "ulid";
import { type KeptLayout, LAYOUTS, mostLayouts } from "../../../game/editor/layouts.ts";
import { after } from "../../../game/players/merge.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";
import { isProved, me } from "../../core/storage/players.ts";

const stored = new PlayerStored(LAYOUTS);

/** Newest first. */
export function keptLayouts(): (KeptLayout & { id: string })[] {
  return Object.entries(stored.value).sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([id, { item }]) => item ? [{ ...item, id }] : []);
}

/** Replaces the one of the same name, which the host lets only a proved device do. False if there is no room. */
export function keepLayout(layout: KeptLayout): boolean {
  stored.refresh();
  const namesake = keptLayouts().find(({ name }) => name === layout.name);
  if (!namesake && keptLayouts().length >= mostLayouts(isProved(me()))) return false;
  write(namesake?.id ?? ulid(), layout);
  return true;
}

export function dropLayout(id: string): void {
  write(id, null);
}

function write(id: string, item: KeptLayout | null): void {
  stored.update((all) => ({ ...all, [id]: { at: after(all[id], Date.now()), item } }));
}
