// Finished solo games, as the page submits them for a leaderboard.
import { dailyBoard } from "../../../game/link/daily.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { puzzleOf, RULES } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { REPLAY_FORMAT } from "../../../game/round/replay.ts";
import { startRound, step } from "../../../game/round/round.ts";
import { newSecret } from "../player.ts";

/** `pace` is the time of each command; `opening` holds commands to make before the solution. */
export function submission({ seed = 1, setup = levelSetup(1), pace = 1000, opening = [], ...rest } = {}) {
  const spec = { rules: RULES, terms: "solo", ...rest.day ? dailyBoard(rest.day) : { setup, seed } };
  const random = createRandom(seed);
  const log = [];
  let round = startRound(spec);
  function play(command) {
    log.push({ at: round.at + pace, command });
    round = step(round, log.at(-1)).round;
  }
  opening.forEach(play);
  while (round.status === "playing") puzzleOf(spec.setup).bots.plan(round.position, random).forEach(play);
  return { name: "Ann", device: newSecret(), replay: { v: REPLAY_FORMAT, spec, log }, ...rest };
}

/** Commands that lengthen a log and change nothing. */
export function pauses(count) {
  return Array.from({ length: count }, (_, i) => ({ do: i % 2 === 0 ? "pause" : "resume" }));
}

/** The headers of a JPEG, which are all that the host looks at. */
export function photo(mark, width = 384, height = width) {
  const size = [height >> 8, height & 255, width >> 8, width & 255];
  return new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 3, mark, 0xff, 0xc0, 0, 8, 8, ...size, 0, 0xff, 0xd9]);
}

/** Bytes that start as a JPEG does. */
export function jpeg(length, fill = 7) {
  const bytes = new Uint8Array(length).fill(fill);
  bytes.set([0xff, 0xd8, 0xff, 0xe0]);
  return bytes;
}
