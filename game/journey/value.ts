// What a player has of the journey: their stars, and the backdrop that they have chosen.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { highest, latest } from "../players/merge.ts";
import { type Judging, notAhead, playerValue } from "../players/value.ts";
import { CHAPTERS } from "./progress.ts";

const JourneySchema = v.object({
  /** The best of each stage, from stage 1. */
  stars: v.array(v.pipe(CountSchema, v.maxValue(3))),
  backdrop: v.object({ at: CountSchema, item: v.nullable(v.picklist(CHAPTERS)) }),
});
type Journey = v.InferOutput<typeof JourneySchema>;

export const JOURNEY = playerValue(
  "journey",
  JourneySchema,
  { stars: [], backdrop: { at: 0, item: null } },
  (mine, theirs) => ({
    stars: highest(mine.stars, theirs.stars),
    backdrop: latest(mine.backdrop, theirs.backdrop),
  }),
);

/** Any device may choose the backdrop, but none for good. */
export function addJourney(kept: Journey, sent: Journey, { now }: Judging): Journey {
  return JOURNEY.merge(kept, { ...sent, backdrop: notAhead(sent.backdrop, now) });
}
