// Plays whole arcade runs at a bot's pace, for the tests and for tuning.
import {
  arcadeAfter,
  EDITION,
  hasEnded,
  nextBoard,
  offerOf,
  startArcade,
  takeBoon,
} from "../../../game/arcade/arcade.ts";
import { beginLog } from "../../../game/arcade/judge.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { isOver, startRound, step } from "../../../game/round/round.ts";

const ITEM_TIME = 700;

/** `pace` scales an ordinary player's time for a move. The bot spends its items when the clock is short. */
export function playRun(seed, { pace = 1, choose = pick, boards = Infinity } = {}) {
  const random = createRandom(seed);
  const played = [];
  let arcade = startArcade(seed);
  let boon;
  while (!hasEnded(arcade) && played.length < boards) {
    let round = startRound(nextBoard(arcade).spec);
    const log = [];
    while (!isOver(round) && arcadeAfter(arcade, round).lives > 0) {
      log.push(nextEntry(round, pace, random));
      round = step(round, log.at(-1)).round;
    }
    played.push({ boon, log, round });
    arcade = arcadeAfter(arcade, round);
    const goesOn = round.status === "won" && !hasEnded(arcade) && played.length < boards;
    boon = goesOn ? choose(offerOf(arcade), random) : undefined;
    if (boon) arcade = takeBoon(arcade, boon);
  }
  const [first, ...later] = played;
  const log = {
    replay: { ...beginLog(seed).replay, log: first.log },
    arcade: later.map(({ boon, log }) => ({ boon, edition: EDITION, log })),
  };
  return { arcade, log, rounds: played.map(({ round }) => round) };
}

function nextEntry({ position, at }, pace, random) {
  const { limit, left, stock, hint } = position;
  const timed = (time, command) =>
    at + time >= limit ? { at: limit, command: { do: "expire" } } : { at: Math.ceil(at + time), command };
  const [move] = linkPuzzle.bots.plan(position, random);
  const time = linkPuzzle.bots.effort(position, move) * pace * (0.7 + 0.6 * random());
  if (hint) return timed(ITEM_TIME * pace, { do: "pair", a: hint[0], b: hint[1] });
  const isShort = limit - at < 20_000 && limit - at < time * left / 2;
  const item = isShort && ["time", "bomb", "hint"].find((each) => stock[each] > 0);
  return item ? timed(ITEM_TIME * pace, { do: item }) : timed(time - 1, move);
}
