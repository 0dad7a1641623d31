// Which item a gift turns out to be: the further behind its finder, the stronger.
import { createRandom, mixSeed, type Random } from "../core/random.ts";
import type { Round } from "../round/round.ts";
import type { Move } from "../room/mode.ts";
import { type Gift, type GiftEvent, kitOf } from "./kit.ts";
import { clearedShare, isSpared, rivalsOf } from "./targets.ts";

/** The chances in 12 for the leader and for the last player, weakest attack first. The others' lie between. */
const ODDS: Record<Gift, [leader: number, last: number]> = {
  shield: [3, 1],
  mirror: [4, 0],
  fog: [4, 1],
  ice: [1, 3],
  freeze: [0, 3],
  pairs: [0, 4],
};
export const GIFTS = Object.keys(ODDS) as Gift[];

/** `behind` runs from 0 for the leader to 1 for the last. */
export function drawGift(behind: number, random: Random): Gift {
  const chances = GIFTS.map((gift) => ODDS[gift][0] * (1 - behind) + ODDS[gift][1] * behind);
  let roll = random() * chances.reduce((sum, chance) => sum + chance);
  return GIFTS.find((_, index) => (roll -= chances[index]) < 0) ?? "shield";
}

export function bankGifts({ match, mover, round, removal }: Move): GiftEvent[] {
  if (!removal?.gifts || round.status === "won") return [];
  const rivals = rivalsOf(match, mover).map(({ board }) => match.rounds[board]);
  const behind = shareAhead(rivals, round);
  const random = createRandom(mixSeed(round.spec.seed, "gift", mover.board, mover.pairs));
  const free = kitOf(mover).slots.flatMap((gift, slot) => gift ? [] : slot);
  return Array.from({ length: removal.gifts }, (_, i) => {
    const drawn = drawGift(behind, random);
    // An item that works on no rival would block its slot for the rest of the match.
    const isUseless = rivals.length > 0 && rivals.every((rival) => isSpared(rival, drawn));
    return { is: "banked", id: mover.id, gift: isUseless ? "freeze" : drawn, slot: free[i] ?? null };
  });
}

/** A rival who is level counts as half. */
function shareAhead(rivals: Round[], own: Round): number {
  const ahead = rivals.map((rival) => (1 + Math.sign(clearedShare(rival) - clearedShare(own))) / 2);
  return ahead.reduce((sum, each) => sum + each, 0) / Math.max(1, rivals.length);
}
