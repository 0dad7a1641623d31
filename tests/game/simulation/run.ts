// Runs the simulation over many seeds: deno run -A tests/game/simulation/run.ts [count] [first seed]
import { simulateLesson } from "./lesson_world.ts";
import { simulateSeries } from "./series_world.ts";
import { simulate, simulateDeck } from "./world.ts";

const [count = 10_000, first = 0] = Deno.args.map(Number);
if (![count, first].every((number) => Number.isSafeInteger(number) && number >= 0)) {
  console.error("Give a number of seeds and, if you like, the first seed, as whole numbers.");
  Deno.exit(2);
}

const began = performance.now();
let failures = 0;
for (let seed = first; seed < first + count; seed++) {
  try {
    simulate(seed);
    simulateDeck(seed);
    simulateSeries(seed);
    simulateLesson(seed);
  } catch (error) {
    failures++;
    console.error(`Seed ${seed} failed:`, count === 1 ? error : error.message.split("\n")[0]);
  }
}
const seconds = ((performance.now() - began) / 1000).toFixed(0);
console.log(`${count - failures} of ${count} seeds passed in ${seconds} s.`);
Deno.exit(failures > 0 ? 1 : 0);
