// Plays every stage with bots and prints the difficulty curve: deno task journey [--write] [CHAPTER...]
import { CHAPTERS, stagesOf } from "../../../game/journey/progress.ts";
import { secondsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { isProved, measureStage, PACES, tryStage } from "./bots.ts";
import { faultsInCurve } from "./curve_shape.ts";

const seedsFrom = (first, length) => Array.from({ length }, (_, index) => first + index);
/** The pars come from the first seeds, and are then tried on others. */
const MEASURED = seedsFrom(1, 48);
const TRIED = seedsFrom(101, 12);
const SECONDS_A_BAR = 10;

const named = Deno.args.filter((argument) => argument !== "--write");
const writes = named.length < Deno.args.length;
const unknown = named.find((name) => !CHAPTERS.includes(name));
if (unknown) throw new Error(`There is no chapter "${unknown}"; expected one of ${CHAPTERS.join(", ")}`);

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const faults = [];

function examine(number) {
  const stored = STAGES[number - 1];
  const { difficulty, pars, dead } = measureStage(stored, MEASURED);
  const stage = { ...stored, pars };
  const tries = Object.values(PACES).map((pace) => tryStage(stage, TRIED, pace));
  const unproved = [...MEASURED, ...TRIED].filter((seed) => !isProved(stage, seed));
  if (unproved.length > 0) {
    faults.push(`Stage ${number}: seeds ${unproved} are not cleared by their solution`);
  }
  if (tries[1].wins < 0.75) faults.push(`Stage ${number}: an ordinary player often loses`);
  if (!writes && `${pars}` !== `${stored.pars}`) {
    faults.push(`Stage ${number}: its pars should be ${pars}`);
  }
  row(
    `${number} ${stage.names[0]}`.padEnd(20),
    (stage.goal?.is ?? "clear").padEnd(5),
    `${"█".repeat(Math.round(difficulty / SECONDS_A_BAR))} ${Math.round(difficulty)}`.padEnd(42),
    [...pars, secondsOf(stage)].join(", "),
    `${Math.round(100 * dead)}%`,
    tries.map(({ stars }) => stars.toFixed(1)).join(", "),
  );
  return { difficulty, pars };
}

row(
  "Stage",
  "Goal",
  "Seconds",
  "2 stars, 3 stars, clock",
  "Dead board",
  `Stars: ${Object.keys(PACES).join(", ")}`,
);
row(...Array(6).fill("---"));
for (const chapter of named.length > 0 ? named : CHAPTERS) {
  const results = stagesOf(chapter).map(examine);
  faults.push(
    ...faultsInCurve(results.map(({ difficulty }) => difficulty)).map((fault) => `${chapter}: ${fault}`),
  );
  if (!writes) continue;
  const file = new URL(`../../../game/journey/chapters/${chapter}.ts`, import.meta.url);
  const parsOfNext = () => `pars: [${results.shift().pars.join(", ")}]`;
  Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace(/pars: \[.*?\]/g, parsOfNext));
}
faults.forEach((fault) => console.error(fault));
Deno.exitCode = faults.length > 0 ? 1 : 0;
