// How long arcade runs last for bots of each pace, and what each family of boons is worth. Run it with `deno run`.
import { FAMILIES } from "../../game/arcade/boons.ts";
import { playRun } from "../game/arcade/bot.ts";

const RUNS = Number(Deno.args[0] ?? 30);
const PLAYERS = [
  ...[1.35, 1, 0.55].map((pace) => [`pace ${pace}, any boon`, { pace }]),
  ...FAMILIES.map((family, index) => [`pace 1, always ${family}`, { choose: (offer) => offer[index] }]),
];

/** The lower quartile, the median and the upper quartile. */
function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.25, 0.5, 0.75].map((share) => Math.round(sorted[Math.floor(share * sorted.length)])).join(" / ");
}

console.table(Object.fromEntries(PLAYERS.map(([name, options]) => {
  const runs = Array.from({ length: RUNS }, (_, seed) => playRun(seed, options));
  const dead = runs.flatMap(({ rounds }) => rounds).reduce((sum, { position }) => sum + position.shuffles, 0);
  return [name, {
    "minutes": spread(runs.map(({ arcade }) => arcade.elapsed / 60_000)),
    "boards cleared": spread(runs.map(({ arcade }) => arcade.stage - 1)),
    "score": spread(runs.map(({ arcade }) => arcade.score)),
    "dead boards a run": (dead / RUNS).toFixed(1),
  }];
})));
