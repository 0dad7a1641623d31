// What a player has in a mode with gifts: the items that they hold, their shield, and the latest hit on them.
import { type Hazard, HAZARDS } from "../core/abilities.ts";
import { rulesOf } from "../puzzles.ts";
import { type AttackKind, type Entrant, entrantOf, type Match } from "../room/match.ts";
import { noteItem } from "../series/effort.ts";

export type Weapon = AttackKind | Hazard;
export type Gift = Weapon | "shield";
export const SLOTS = 3;

/** Milliseconds for which an attack holds. Ice and pairs stay, and count as long as a fog. */
export const ATTACK_TIME: Record<Weapon, number> = {
  fog: 4000,
  mirror: 5000,
  freeze: 2500,
  ice: 4000,
  pairs: 4000,
};
/** Once an attack is over, nobody can hit its victim for this long. */
export const RESPITE = 5000;

export type Hit = { weapon: Weapon; from: string; at: number; blocked: boolean };

/** Times are on the round's clock, so that a pause needs no care. */
export type Kit = {
  /** An item keeps its slot, so that a second tap never meets another. */
  slots: (Gift | null)[];
  shield: boolean;
  safeUntil: number;
  /** When the latest hazard was thrown at this player. */
  threatenedAt: number;
  hit: Hit | null;
};

/** An attack is `on` a rival, and a shield on nobody. */
export type Use = { slot: number; on?: string };

export type GiftEvent =
  /** `slot` is null if none was free, and the gift is lost. */
  | { is: "banked"; id: string; gift: Gift; slot: number | null }
  | { is: "used"; id: string; gift: Gift; at: number; blocked?: true } & Use;

export function kitOf({ kit }: Entrant): Kit {
  return kit ?? { slots: Array(SLOTS).fill(null), shield: false, safeUntil: 0, threatenedAt: 0, hit: null };
}

export function isHazard(gift: Gift): gift is Hazard {
  return (HAZARDS as readonly string[]).includes(gift);
}

export function applyGiftEvent(match: Match, event: GiftEvent): void {
  const entrant = entrantOf(match, event.id)!;
  const held = event.is === "banked" ? event.gift : null;
  change(entrant, { slots: kitOf(entrant).slots.map((gift, slot) => slot === event.slot ? held : gift) });
  if (event.is === "banked") return;

  noteItem(entrant);
  const { gift, at, blocked = false } = event;
  if (gift === "shield") {
    entrant.attack = null;
    return change(entrant, { shield: true });
  }
  const target = entrantOf(match, event.on!)!;
  change(target, { shield: false, hit: { weapon: gift, from: entrant.id, at, blocked } });
  if (blocked) return;
  change(target, { safeUntil: at + ATTACK_TIME[gift] + RESPITE });
  if (!isHazard(gift)) return;
  change(target, { threatenedAt: at });
  const round = match.rounds[target.board];
  match.rounds[target.board] = {
    ...round,
    position: rulesOf(round.spec).hazards!.threaten(round.position, gift)!,
  };
}

function change(entrant: Entrant, changes: Partial<Kit>): void {
  entrant.kit = { ...kitOf(entrant), ...changes };
}
