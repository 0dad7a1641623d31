// A practice as it is saved between two boards.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";

/** Cards are their indices in the deck. */
export const PracticeSchema = v.object({
  seed: v.pipe(v.number(), v.safeInteger()),
  /** How many cards it goes through, and the boards and milliseconds played so far. */
  size: CountSchema,
  boards: CountSchema,
  time: CountSchema,
  done: v.array(CountSchema),
  returning: v.array(CountSchema),
  /** Each is a card, and the one that it was mistaken for. */
  misses: v.array(v.tuple([CountSchema, CountSchema])),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;
