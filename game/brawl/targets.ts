// Whom a player can attack.
import { rulesOf } from "../puzzles.ts";
import { isOver, type Round } from "../round/round.ts";
import { isGentle } from "../room/gentle.ts";
import type { Entrant, Match } from "../room/match.ts";
import { areTeammates } from "../series/effort.ts";
import { type Gift, isHazard, kitOf, type Weapon } from "./kit.ts";

export type TargetRefusal = "not-a-rival" | "protected" | "no-room-for-it" | "no-effect";

/** These hide tiles or turn the board. */
const DISORIENTING: Gift[] = ["fog", "mirror", "ice"];

export function clearedShare({ position: { left, total } }: Round): number {
  return 1 - left / total;
}

/** Those of other teams who are still playing, the furthest on first. */
export function rivalsOf(match: Match, player: Entrant): Entrant[] {
  const shareOf = ({ board }: Entrant): number => clearedShare(match.rounds[board]);
  return match.entrants.filter((other) =>
    other.id !== player.id && !areTeammates(other, player) &&
    !other.forfeited && !isOver(match.rounds[other.board])
  ).sort((a, b) => shareOf(b) - shareOf(a));
}

export function isSpared(round: Round, gift: Gift): boolean {
  return isGentle(round) && DISORIENTING.includes(gift);
}

/** Why a rival can't be hit with this weapon at this time on the round's clock, if they can't. */
export function obstacleTo(match: Match, rival: Entrant, weapon: Weapon, at: number): TargetRefusal | null {
  if (isSpared(match.rounds[rival.board], weapon)) return "no-effect";
  if (at < kitOf(rival).safeUntil) return "protected";
  const { spec, position } = match.rounds[rival.board];
  return isHazard(weapon) && !rulesOf(spec).hazards?.threaten(position, weapon) ? "no-room-for-it" : null;
}
