// What a series adds to the protocol: how one is asked for, a pupil's claim, and the commands of its owner's console.
import * as v from "valibot";
import { between, CountSchema, SecretSchema, UlidSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { NeedsSchema } from "../core/needs.ts";
import { HandicapSchema } from "../core/terms.ts";
import { SettingsChangesSchema } from "../room/settings.ts";
import { MissedCardsSchema, RoundsSchema, TeamsSchema } from "./link.ts";
import { KINDS } from "./series.ts";

const TeamSchema = between(0, LIMITS.teams - 1);
const TimeSchema = between(LIMITS.shortestRound, LIMITS.longestRound);

/** With a `game`, every round is of it, and with a `practice` its cards decide. Else the kind's preset chooses. */
const plan = {
  rounds: v.optional(RoundsSchema),
  game: v.optional(SettingsChangesSchema),
  practice: v.optional(MissedCardsSchema),
};

export const SeriesRequestSchema = v.object({
  kind: v.picklist(KINDS),
  ...plan,
  teams: v.optional(TeamsSchema),
  relay: v.optional(v.boolean()),
  anyPair: v.optional(v.boolean()),
  language: v.optional(v.pipe(v.string(), v.maxLength(16))),
});
export type SeriesRequest = v.InferOutput<typeof SeriesRequestSchema>;

const RulesSchema = v.object({
  limit: v.union([v.picklist(["usual", "none"]), TimeSchema]),
  closing: v.nullable(TimeSchema),
  autoNext: v.boolean(),
  autoHandicaps: v.boolean(),
  freeText: v.boolean(),
  showsAll: v.boolean(),
  anyPair: v.boolean(),
  locked: v.boolean(),
  roster: v.pipe(v.array(v.string()), v.maxLength(LIMITS.rosterNames)),
  group: v.nullable(v.string()),
});

/** If another seat in a class has the name, `same` says whether the two are one pupil. If not, they swap names. */
export const CorrectionSchema = v.object({ id: UlidSchema, name: v.string(), same: v.optional(v.boolean()) });

/** A pupil says who they are. `token` is that of a device of the name's player, which stands in for the PIN. */
export const ClaimSchema = v.object({
  do: v.literal("claim"),
  name: v.string(),
  token: v.optional(SecretSchema),
});
export type Claim = v.InferOutput<typeof ClaimSchema>;

/** Those that move the series on name their match or round, so that a second tap does nothing. */
export const SeriesCommandSchemas = [
  v.object({ do: v.literal("rules"), changes: v.partial(RulesSchema) }),
  v.object({ do: v.literal("rounds"), count: RoundsSchema }),
  /** Without a `round` it changes all that are still to come. */
  v.object({
    do: v.literal("plan"),
    round: v.optional(CountSchema),
    changes: SettingsChangesSchema,
    double: v.optional(v.boolean()),
  }),
  /** The rounds to come, by their present indices. One left out is dropped, and one named twice is copied. */
  v.object({
    do: v.literal("reorder"),
    order: v.pipe(v.array(CountSchema), v.maxLength(LIMITS.seriesRounds)),
  }),
  v.object({ do: v.literal("deal-teams"), count: TeamsSchema }),
  v.object({
    do: v.literal("team"),
    team: TeamSchema,
    name: v.optional(v.nullable(v.string())),
    colour: v.optional(TeamSchema),
  }),
  v.object({ do: v.literal("assign"), id: UlidSchema, team: TeamSchema }),
  /** Null hands the player back to the automatic handicaps. */
  v.object({ do: v.literal("handicap"), id: UlidSchema, handicap: v.nullable(HandicapSchema) }),
  /** Marks a seat as a small child's or as needing large print, or with null as neither. */
  v.object({ do: v.literal("needs"), id: UlidSchema, needs: v.nullable(NeedsSchema) }),
  v.object({ do: v.literal("name"), ...CorrectionSchema.entries }),
  /** It repeats the name, so that the owner never approves one that was typed since they looked. */
  v.object({ do: v.literal("answer-name"), ...CorrectionSchema.entries, accepted: v.boolean() }),
  v.object({ do: v.literal("readmit"), id: UlidSchema }),

  v.object({ do: v.literal("pause") }),
  v.object({ do: v.literal("resume") }),
  v.object({ do: v.literal("add-time"), match: CountSchema, time: TimeSchema }),
  v.object({ do: v.literal("end-round"), match: CountSchema }),
  v.object({ do: v.literal("next"), round: CountSchema }),
  v.object({ do: v.literal("skip"), round: CountSchema }),
  v.object({ do: v.literal("finish") }),
  /** A new series after the one with this id. With `start` it doesn't stop in the lobby. */
  v.object({ do: v.literal("again"), series: UlidSchema, ...plan, start: v.optional(v.boolean()) }),
] as const;
export type SeriesCommand = v.InferOutput<typeof SeriesCommandSchemas[number]>;
