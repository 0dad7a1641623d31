// Bots that play a stage under the real rules, and the measures that come of their games.
import { stageSpec, starsOf } from "../../../game/journey/stage.ts";
import { COMBO_WINDOW } from "../../../game/link/pair.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { listMoves } from "../../../game/link/path.ts";
import { dealLayout } from "../../../game/link/special/deal.ts";
import { choosable } from "../../../game/link/special/rules.ts";
import { createRandom, mixSeed } from "../../../game/core/random.ts";
import { startRound, step } from "../../../game/round/round.ts";
import { gridOf, plainlySolves } from "../link/special_reference.ts";

/** Each scales an ordinary player's time for a move. */
export const PACES = { beginner: 1.4, ordinary: 1, quick: 0.65 };
/** The pars, as multiples of an ordinary player's mean time. */
const PARS = [1.1, 0.75];
/** Milliseconds to look at a tile that turns out to have no partner in reach. */
const GLANCE = 200;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A room's bot takes as long however few moves there are. A person first tries tiles that have none. */
function timeToFind(position, command) {
  const board = choosable(position);
  const matchable = new Set(listMoves(board).flat().map(({ row, col }) => row * board.cols + col)).size;
  return linkPuzzle.bots.effort(position, command) + GLANCE * (position.left - matchable) / (matchable + 1);
}

/** Plays without items. For a combo it looks for its pairs first and then taps them in a row, as people do. */
export function playStage(stage, seed, pace) {
  const random = createRandom(mixSeed("bot", seed));
  let round = startRound(stageSpec(stage, seed));
  const { limit } = round.position;
  let [thought, lookedAhead] = [0, 0];
  while (round.status === "playing") {
    const { position } = round;
    const [command] = linkPuzzle.bots.plan(position, random);
    const usual = timeToFind(position, command) * (0.7 + 0.6 * random());
    const { goal } = position;
    const isChaining = goal?.is === "combo" && goal.bestCombo < goal.length;
    const owed = usual * pace + lookedAhead;
    const time = Math.round(isChaining ? Math.min(owed, COMBO_WINDOW) : owed);
    [thought, lookedAhead] = [thought + usual, owed - time];
    const next = step(round, { at: round.at + time, command });
    round = next.round ?? step(round, { at: position.limit, command: { do: "expire" } }).round;
  }
  const gained = round.position.limit - limit;
  return { round, stars: starsOf(stage, round), seconds: thought / 1000, gained: gained / 1000 };
}

/** Whether the plain reference can play the dealer's solution on the very board that the round starts with. */
export function isProved(stage, seed) {
  const spec = stageSpec(stage, seed);
  const { solution } = dealLayout({ ...spec.setup, seed });
  return plainlySolves(gridOf(startRound(spec).position), solution, spec.setup.gravity);
}

/** `difficulty` is an ordinary player's mean seconds for the stage, when the clock doesn't cut a game short. */
export function measureStage(stage, seeds) {
  const untimed = { ...stage, pars: [1000, 1000] };
  const games = seeds.map((seed) => playStage(untimed, seed, PACES.ordinary));
  const difficulty = mean(games.map(({ seconds }) => seconds));
  const gained = mean(games.map(({ gained }) => gained));
  return {
    difficulty,
    pars: PARS.map((share) => Math.ceil((difficulty * share - gained) / 5) * 5),
    dead: mean(games.map(({ round }) => Number(round.position.shuffles > 0))),
  };
}

/** The share of games that a bot wins against the stage's own clock, and its mean stars. */
export function tryStage(stage, seeds, pace) {
  const stars = seeds.map((seed) => playStage(stage, seed, pace).stars);
  return { wins: mean(stars.map(Math.sign)), stars: mean(stars) };
}
