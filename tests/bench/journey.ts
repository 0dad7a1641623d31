// The journey's row of the engine group: finds the stage that is slowest to deal, and times it beside a plain deal.
import { stageSpec } from "../../game/journey/stage.ts";
import { STAGES } from "../../game/journey/stages.ts";
import { dealBoard } from "../../game/mod.ts";
import { startRound } from "../../game/round/round.ts";
import { percentile, ratioRow, type Row } from "./figures.ts";

/** Each heat deals its stages from so many seeds, and passes the slowest on. */
const HEATS = [{ seeds: 6, slowest: 10 }, { seeds: 50, slowest: 1 }];
const FINAL_SEEDS = 500;
const REPEATS = 3;
const PLAIN = { shape: Array(9).fill("#".repeat(16)).join("/"), kinds: 36, gravity: "none" } as const;
/** More than the layouts whose proofs the dealer remembers. */
const SPELLINGS = 40;

let deals = 0;

/** A player's first deal of a stage also proves its layout. Trailing spaces make each deal such a one. */
function dealStage(index: number, seed: number): void {
  const spec = stageSpec(STAGES[index], seed);
  startRound({
    ...spec,
    setup: { ...spec.setup, layout: spec.setup.layout + " ".repeat(deals++ % SPELLINGS) },
  });
}

/** Each seed counts with its best time, so that the tail is of hard seeds and not of the machine's busy moments. */
function p99s(dealers: ((seed: number) => unknown)[], seeds: number): number[] {
  const times = dealers.map(() => Array(seeds).fill(Infinity));
  for (let turn = 0; turn < REPEATS * seeds; turn++) {
    const seed = turn % seeds;
    dealers.forEach((deal, index) => {
      const start = performance.now();
      deal(seed);
      times[index][seed] = Math.min(times[index][seed], performance.now() - start);
    });
  }
  return times.map((each) => percentile(each, 0.99));
}

export function measureJourney(): Row {
  let stages = [...STAGES.keys()];
  for (const { seeds, slowest } of HEATS) {
    const times = p99s(stages.map((stage) => (seed) => dealStage(stage, seed)), seeds);
    stages = stages.toSorted((a, b) => times[stages.indexOf(b)] - times[stages.indexOf(a)]).slice(0, slowest);
  }
  const [stage] = stages;
  const [time, plain] = p99s(
    [(seed) => dealStage(stage, seed), (seed) => dealBoard({ ...PLAIN, seed })],
    FINAL_SEEDS,
  );
  return ratioRow(
    `First deal of the slowest journey stage (${stage + 1}): p99`,
    time,
    plain,
    "a plain 16×9 deal",
    10,
  );
}
