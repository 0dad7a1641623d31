// Judges the use of an item, and sees to it that a hazard lands.
import { rulesOf } from "../puzzles.ts";
import { isOver } from "../round/round.ts";
import type { Judgement, Played } from "../room/events.ts";
import { entrantOf, type Match, matchTime } from "../room/match.ts";
import type { Move } from "../room/mode.ts";
import { ATTACK_TIME, isHazard, kitOf, type Use } from "./kit.ts";
import { obstacleTo, rivalsOf } from "./targets.ts";

/** Longer than a connection may be silent, so that no move of a page that lands its hazards is under way by then. */
export const LANDS_WITHIN = 10_000;

/** A refused item is kept. A frozen player can still use theirs. */
export function judgeUse(
  match: Match,
  id: string,
  { slot, on }: Use,
  now: number,
): Judgement {
  const user = entrantOf(match, id);
  if (!user || user.forfeited) return { refused: "not-playing" };
  if (match.pausedAt !== undefined) return { refused: "paused" };
  if (isOver(match.rounds[user.board])) return { refused: "over" };
  const gift = kitOf(user).slots[slot];
  if (!gift) return { refused: "none-left" };
  const used = { is: "used", id, gift, slot, at: matchTime(match, now) } as const;
  if (gift === "shield") return kitOf(user).shield ? { refused: "shield-up" } : [used];

  const target = rivalsOf(match, user).find((rival) => rival.id === on);
  if (!target) return { refused: "not-a-rival" };
  const obstacle = obstacleTo(match, target, gift, used.at);
  if (obstacle) return { refused: obstacle };
  if (kitOf(target).shield) return [{ ...used, on, blocked: true }];
  if (isHazard(gift)) return [{ ...used, on }];
  const attack = { kind: gift, from: id, until: now + ATTACK_TIME[gift] };
  return [{ ...used, on }, { is: "attacked", id: target.id, attack }];
}

/** Lands the hazard of a player who plays on without doing so. A late move may have been made before it was thrown. */
export function overdueLanding({ mover, round, late }: Move): Played[] {
  const command = rulesOf(round.spec).hazards?.landing(round.position);
  const isDue = !late && !isOver(round) && round.at >= kitOf(mover).threatenedAt + LANDS_WITHIN;
  return command && isDue ? [{ is: "played", id: mover.id, at: round.at, command }] : [];
}
