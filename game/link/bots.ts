// How a bot or the demo plays Lianliankan: which pair it takes, how long that takes it, and how it slips.
import type { BotSkills } from "../core/puzzle.ts";
import { someMiss } from "./cards/answers.ts";
import { lineOf, pickPair, wayOf } from "./pair.ts";
import { lineLength } from "./path.ts";
import type { LinkAction, LinkPosition } from "./position.ts";

/** Milliseconds that a player needs to read a two-sided card, and to find where a face-down tile lies. */
const READING_TIME = 2000;
const TURNING_TIME = 1500;

export const bots: BotSkills<LinkPosition, LinkAction> = {
  /** Looks at two pairs and takes the plainer, as people tend to, unless the other has a fuse or a gift. */
  plan(position, random) {
    const { board, marks, brawl } = position;
    const [first, second] = [pickPair(position, random), pickPair(position, random)];
    const pressing = [first, second].find((pair) =>
      pair.some((tile) => marks?.fuses.includes(tile) || brawl?.gifts.includes(tile))
    );
    const [a, b] = pressing ??
      (lineLength(wayOf(board, first)) <= lineLength(wayOf(board, second)) ? first : second);
    return [{ do: "pair", a, b }];
  },

  effort({ board, left, answers, marks }, action) {
    const scanning = 1300 + 12 * left + (answers?.backs.length ? READING_TIME : 0);
    const line = action.do === "pair" && lineOf(board, [action.a, action.b]);
    if (!line) return scanning;
    const hidden = [action.a, action.b].filter((tile) => marks?.faceDown.includes(tile)).length;
    return scanning + 450 * (line.length - 2) + 70 * lineLength(line) + TURNING_TIME * hidden;
  },

  detour({ answers, board }, random) {
    const miss = answers && someMiss(answers, board, random);
    return miss ? [{ do: "pair", a: miss[0], b: miss[1] }] : [];
  },
};
