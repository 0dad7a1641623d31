// The player's stars on the journey, and the backdrop that they have chosen. The first game carries only this file.
import { effect } from "@preact/signals";
import * as v from "valibot";
import { type Chapter, CHAPTERS } from "../../../game/journey/progress.ts";
import { CountSchema } from "../../../game/core/json.ts";
import { after, highest, latest } from "../../../game/players/merge.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";
import { SOLO } from "../../part_list.ts";

export const journey = new PlayerStored(
  "journey",
  v.object({
    /** The best of each stage, from stage 1. */
    stars: v.array(v.pipe(CountSchema, v.maxValue(3))),
    backdrop: v.object({ at: CountSchema, item: v.nullable(v.picklist(CHAPTERS)) }),
  }),
  { stars: [], backdrop: { at: 0, item: null } },
  (mine, theirs) => ({
    stars: highest(mine.stars, theirs.stars),
    backdrop: latest(mine.backdrop, theirs.backdrop),
  }),
);

export function noteStage(stage: number, earned: number): void {
  const only = [...Array(stage - 1).fill(0), earned];
  journey.update((value) => ({ ...value, stars: highest(value.stars, only) }));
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
