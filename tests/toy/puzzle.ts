// A toy puzzle: a row of lamps, each put out by a tap.
import * as v from "valibot";
import type { Progress, Puzzle } from "../../game/core/puzzle.ts";
import { limitUnder } from "../../game/core/terms.ts";

const SetupSchema = v.object({ puzzle: v.literal("lamps"), lamps: v.picklist([3, 4]) });
const ActionSchema = v.object({ do: v.literal("put-out"), lamp: v.number() });

export type Setup = v.InferOutput<typeof SetupSchema>;
export type Action = v.InferOutput<typeof ActionSchema>;
export type Position = Progress & { puzzle: "lamps"; lit: boolean[] };

const THREE: Setup = { puzzle: "lamps", lamps: 3 };

export const lamps: Puzzle<Setup, Position, Action, { is: "put-out" }> = {
  setups: {
    schema: SetupSchema,
    defaults: THREE,
    hasPicture: false,
    keyOf: ({ lamps }) => `lamps-${lamps}`,
    linkParameters: ({ lamps }, seed) => ({ lamps, seed }),
    canDeal: () => true,
  },
  actionSchemas: [ActionSchema],
  start: ({ lamps }, terms) => ({
    puzzle: "lamps",
    lit: Array(lamps).fill(true),
    limit: limitUnder(terms, 60_000),
    left: lamps,
    total: lamps,
  }),
  apply(position, action) {
    if (action.do !== "put-out" || !position.lit[action.lamp]) return { refused: "not-allowed" };
    const lit = position.lit.map((isLit, lamp) => isLit && lamp !== action.lamp);
    return { position: { ...position, lit, left: position.left - 1 }, effects: [{ is: "put-out" }] };
  },

  records: {
    score: ({ total, left }) => total - left,
    betterScore: "higher",
    tables: { "lamps-4": { puzzle: "lamps", lamps: 4 } },
    fastestPace: { move: "put-out", time: 100 },
  },
  rooms: {
    modes: ["doubles"],
    setup: THREE,
    reconcile: (setup) => setup,
    merit: ({ left }) => -left,
    removal: () => null,
  },
  bots: {
    plan: ({ lit }) => [{ do: "put-out", lamp: lit.indexOf(true) }],
    effort: () => 1000,
    detour: () => [],
  },
};
