// `deno run -A tests/game/pins/take_pins.ts CHECKOUT` prints fixtures/release/rules-1.json from the release's code.
import { importRelease } from "./checkout.ts";
import { takeGiven, takePins } from "./pins.ts";

const files = [
  "mod",
  "round/round",
  "round/replay",
  "round/record",
  "link/shapes",
  "link/daily",
  "link/campaign",
];
const engine = await importRelease(...files.map((file) => `game/${file}.ts`));
const given = takeGiven(engine);
const pins = JSON.stringify(takePins(engine, given), null, 1);
console.log(`{"given": ${JSON.stringify(given)},\n"pins": ${pins}}`);
