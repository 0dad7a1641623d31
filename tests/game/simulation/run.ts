// Runs the simulations over many seeds: deno task simulate [--players] [count] [first seed]
import { simulatePlayers } from "../../server/players/simulation/world.ts";
import { simulateLesson } from "./lesson_world.ts";
import { simulateScreen } from "./screen_world.ts";
import { simulateSeries } from "./series_world.ts";
import { simulate, simulateDeck } from "./world.ts";

const isPlayersOnly = Deno.args.includes("--players");
const [count = 10_000, first = 0] = Deno.args.filter((arg) => arg !== "--players").map(Number);
if (![count, first].every((number) => Number.isSafeInteger(number) && number >= 0)) {
  console.error("Give a number of seeds and, if you like, the first seed, as whole numbers.");
  Deno.exit(2);
}

const began = performance.now();
let failures = 0;
for (let seed = first; seed < first + count; seed++) {
  try {
    if (!isPlayersOnly) {
      for (const run of [simulate, simulateDeck, simulateSeries, simulateLesson, simulateScreen]) run(seed);
    }
    // Players take longest, so beside the rooms they get a tenth of the seeds. One seed alone tells each step.
    if (isPlayersOnly || seed - first < count / 10) {
      await simulatePlayers(seed, isPlayersOnly && count === 1 ? console.log : undefined);
    }
  } catch (error) {
    failures++;
    console.error(`Seed ${seed} failed:`, count === 1 ? error : error.message.split("\n")[0]);
  }
}
const seconds = ((performance.now() - began) / 1000).toFixed(0);
console.log(`${count - failures} of ${count} seeds passed in ${seconds} s.`);
Deno.exit(failures > 0 ? 1 : 0);
