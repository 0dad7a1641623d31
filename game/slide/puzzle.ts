// The sliding picture as a puzzle.
import * as v from "valibot";
import type { Progress, Puzzle } from "../core/puzzle.ts";
import { pick } from "../core/random.ts";
import { boardShare, limitUnder } from "../core/terms.ts";
import { distanceLeft, slideRun } from "./board.ts";
import { dealNearer, dealSlide } from "./deal.ts";
import { solveRoughly } from "./solver.ts";

export const SIZES = [3, 4, 5] as const;
export type Size = typeof SIZES[number];

const SlideSetupSchema = v.object({ puzzle: v.literal("slide"), size: v.picklist(SIZES) });
export type SlideSetup = v.InferOutput<typeof SlideSetupSchema>;

const ActionSchemas = [
  v.object({ do: v.literal("slide"), piece: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
  // A hint only marks the round: the page asks the solver, off its main thread, which piece to show.
  v.object({ do: v.literal("hint") }),
] as const;
export type SlideAction = v.InferOutput<typeof ActionSchemas[number]>;

/** `steps` counts single pieces moved, so that a run of three is three steps. */
export type SlidePosition = Progress & { puzzle: "slide"; tiles: number[]; steps: number; hinted: boolean };
export type SlideEffect = { is: "slid"; pieces: number[] } | { is: "hinted" };

const SMALLEST: SlideSetup = { puzzle: "slide", size: 3 };
const RACE_TIME: Record<Size, number> = { 3: 180_000, 4: 360_000, 5: 600_000 };

export const slidePuzzle: Puzzle<SlideSetup, SlidePosition, SlideAction, SlideEffect> = {
  setups: {
    schema: SlideSetupSchema,
    defaults: SMALLEST,
    hasPicture: true,
    keyOf: ({ size }) => `slide-${size}`,
    linkParameters: ({ size }, seed) => ({ size, seed }),
    canDeal: () => true,
  },

  actionSchemas: ActionSchemas,

  start({ size }, terms, seed) {
    const whole = dealSlide(size, seed);
    const tiles = terms.handicap ? dealNearer(size, seed, distanceLeft(whole) * boardShare(terms)) : whole;
    const total = distanceLeft(tiles);
    const limit = terms.players === "alone" ? null : limitUnder(terms, RACE_TIME[size]);
    return { puzzle: "slide", tiles, steps: 0, hinted: false, limit, left: total, total };
  },

  apply(position, action, { terms }) {
    if (action.do === "hint" && terms.players === "alone") {
      return { position: { ...position, hinted: true }, effects: [{ is: "hinted" }] };
    }
    if (action.do !== "slide") return { refused: "not-allowed" };
    const run = slideRun(position.tiles, action.piece);
    if (!run) return { refused: "stuck-piece" };
    const { tiles, moved } = run;
    return {
      position: { ...position, tiles, steps: position.steps + moved.length, left: distanceLeft(tiles) },
      effects: [{ is: "slid", pieces: moved }],
    };
  },

  records: {
    score: ({ steps }) => steps,
    betterScore: "lower",
    tables: Object.fromEntries(SIZES.map((size) => [`slide-${size}`, { puzzle: "slide", size }])),
    fastestPace: { move: "slide", time: 40 },
  },

  rooms: {
    modes: ["race"],
    setup: SMALLEST,
    reconcile: (setup) => setup,
    merit: ({ left }) => -left,
    removal: () => null,
  },

  bots: {
    plan: ({ tiles }) => solveRoughly(tiles)!.map((piece) => ({ do: "slide", piece })),

    /** People take about three steps for each one of a short solution, so each of these stands for several. */
    effort: ({ tiles }) => 1400 + 20 * tiles.length,

    detour({ tiles }, random) {
      const piece = pick(
        tiles.filter((tile) => tile > 0 && slideRun(tiles, tile)?.moved.length === 1),
        random,
      );
      return [{ do: "slide", piece }, { do: "slide", piece }];
    },
  },

  hints: { keep: ({ hinted }, target) => ({ ...target, hinted }), wasHelped: ({ hinted }) => hinted },

  series: {
    ladder: (difficulty) => ({ puzzle: "slide", size: difficulty > 0.8 ? 4 : 3 }),
    // The setup stays: `start` reads the handicap from the terms and deals a board that is nearer to solved.
    ease: (setup) => setup,
  },

  comfort: { enlarge: () => SMALLEST },
};
