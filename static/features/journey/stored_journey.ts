// The player's stars on the journey, and the backdrop that they have chosen. The first game carries only this file.
import { effect } from "@preact/signals";
import type { Chapter } from "../../../game/journey/progress.ts";
import { JOURNEY } from "../../../game/journey/value.ts";
import { after, highest } from "../../../game/players/merge.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";
import { SOLO } from "../../part_list.ts";

export const journey = new PlayerStored(JOURNEY);

export function noteStage(stage: number, earned: number, slot: string): void {
  const only = [...Array(stage - 1).fill(0), earned];
  journey.update((value) => ({ ...value, stars: highest(value.stars, only) }), slot);
}

/** Null is the plain felt. */
export function chooseBackdrop(item: Chapter | null): void {
  journey.update((value) => ({ ...value, backdrop: { at: after(value.backdrop, Date.now()), item } }));
}

/** Lays the chosen scene behind every board. The felt stays while the scene can't be fetched. */
export function followBackdrop(): void {
  const { style } = document.documentElement;
  effect(() => {
    const { item } = journey.value.backdrop;
    if (!item) return void style.removeProperty("--backdrop");
    SOLO.load().then((solo) => {
      if (solo && journey.value.backdrop.item === item) {
        style.setProperty("--backdrop", solo.sceneryOf(item));
      }
    });
  });
}
