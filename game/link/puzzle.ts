// Lianliankan as a puzzle: its start, its actions and its abilities, put together.
import type { Puzzle } from "../core/puzzle.ts";
import { bots } from "./bots.ts";
import { cards } from "./cards/cards.ts";
import { comfort } from "./comfort.ts";
import { dailyBoard } from "./daily.ts";
import { goalVerdict, withGoal } from "./goal.ts";
import { collectGifts, withGifts } from "./hazards/gifts.ts";
import { hazards, land } from "./hazards/hazards.ts";
import { hints, useItem } from "./items.ts";
import { LEVELS, levelSetup, type LinkSetup } from "./levels.ts";
import { removePair } from "./pair.ts";
import { ActionSchemas, type LinkAction, type LinkEffect, type LinkPosition } from "./position.ts";
import { rooms } from "./rooms.ts";
import { series } from "./series.ts";
import { setups } from "./setups.ts";
import { startPosition } from "./start.ts";

export const linkPuzzle: Puzzle<LinkSetup, LinkPosition, LinkAction, LinkEffect> = {
  setups,
  actionSchemas: ActionSchemas,

  start(setup, terms, seed) {
    const position = withGoal(startPosition(setup, terms, seed), setup.goal);
    return terms.gifts ? withGifts(position, seed) : position;
  },
  apply(position, action, turn) {
    if (action.do === "land") return land(position, turn);
    const outcome = action.do === "pair"
      ? removePair(position, [action.a, action.b], turn, false)
      : useItem(position, action.do, turn);
    return "refused" in outcome ? outcome : collectGifts(outcome);
  },

  records: {
    score: (position) => position.score,
    betterScore: "higher",
    tables: Object.fromEntries(LEVELS.map((_, index) => [`link-${index + 1}`, levelSetup(index + 1)])),
    fastestPace: { move: "pair", time: 120 },
  },
  rooms,
  bots,

  hints,
  goals: { verdict: goalVerdict },
  daily: { boardOf: dailyBoard },
  cards,
  hazards,
  series,
  comfort,
};
