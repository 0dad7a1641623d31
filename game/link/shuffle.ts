// A shuffle in play, which a player has asked for or a dead board needs.
import type { Turn } from "../core/puzzle.ts";
import { mixSeed } from "../core/random.ts";
import { reshuffle } from "./deal.ts";
import type { LinkSetup } from "./levels.ts";
import type { LinkEffect, LinkPosition, Outcome } from "./position.ts";
import { reshuffleField } from "./special/reshuffle.ts";
import { isAny } from "./special/rules.ts";

export function shuffle(before: LinkPosition, { seed, setup }: Turn<LinkSetup>, dead: boolean): Outcome {
  const position = { ...before, shuffles: before.shuffles + 1, hint: null };
  const ownSeed = mixSeed(seed, "shuffle", position.shuffles);
  const effects: LinkEffect[] = [{ is: "shuffled", dead }];
  if (!before.marks) {
    return {
      position: { ...position, board: reshuffle(before.board, setup.gravity, ownSeed).board },
      effects,
    };
  }
  const field = { board: before.board, marks: before.marks };
  const { board, marks, gaveWay } = reshuffleField(field, setup.gravity, ownSeed);
  if (isAny(gaveWay)) effects.push({ is: "gave-way", ...gaveWay });
  return { position: { ...position, board, marks }, effects };
}
