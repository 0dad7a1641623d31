// Battle: a race in which combos attack the best-placed opponent.
import { LIMITS } from "../../core/limits.ts";
import { isGentle } from "../gentle.ts";
import { type AttackKind, ATTACKS } from "../match.ts";
import type { Mode } from "../mode.ts";
import { race } from "./race.ts";

/** Every so many pairs of one combo earn an attack. */
export const COMBO_PER_ATTACK = 3;
export const IMMUNITY = 4000;
const ATTACK_TIME: Record<AttackKind, number> = { fog: 4000, mirror: 5000, freeze: 2000 };

export const battle: Mode = {
  ...race,
  mostSeats: LIMITS.seats,

  /**
   * Attacks come in turn, but a gentle board is only ever frozen. One that meets a target still under attack, or
   * immune after it, is lost.
   */
  setsOff({ match, mover, round, removal, now, standings }) {
    if (!removal?.combo || removal.combo % COMBO_PER_ATTACK !== 0 || round.status === "won") return [];
    const target = standings().find(({ entrant }) => entrant !== mover && !entrant.forfeited)?.entrant;
    if (!target || (target.attack && now < target.attack.until + IMMUNITY)) return [];
    const kind = isGentle(match.rounds[target.board]) ? "freeze" : ATTACKS[match.attacks % ATTACKS.length];
    return [{
      is: "attacked",
      id: target.id,
      attack: { kind, from: mover.id, until: now + ATTACK_TIME[kind] },
    }];
  },
};
