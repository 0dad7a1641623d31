// How a bot uses its items.
import { attackOn, type Entrant, type Match, matchTime } from "../room/match.ts";
import { GIFTS } from "./draw.ts";
import { kitOf, type Use, type Weapon } from "./kit.ts";
import { clearedShare, obstacleTo, rivalsOf } from "./targets.ts";

/** With this share of the board cleared, there is no later moment to keep an item for. */
const ENDGAME = 0.75;

/**
 * A bot throws its strongest attack at whoever is furthest on, and spends its weakest on a shield. It keeps its
 * own shield for when it is hit or is in the lead, and leaves those behind it alone while it has a slot to spare.
 */
export function chooseUse(match: Match, bot: Entrant, now: number): Use | null {
  const { slots, shield } = kitOf(bot);
  if (!slots.some(Boolean)) return null;
  const shareOf = ({ board }: Entrant): number => clearedShare(match.rounds[board]);
  const rivals = rivalsOf(match, bot);
  const isPressed = slots.every(Boolean) || shareOf(bot) >= ENDGAME;
  const ahead = rivals.filter((rival) => shareOf(rival) >= shareOf(bot));
  if (slots.includes("shield") && !shield && (attackOn(bot, now) || ahead.length === 0 || isPressed)) {
    return { slot: slots.indexOf("shield") };
  }

  const weapons = GIFTS.filter((gift): gift is Weapon => gift !== "shield" && slots.includes(gift));
  // The leader has only the runner-up to fear.
  for (const rival of ahead.length === 0 ? rivals.slice(0, 1) : isPressed ? rivals : ahead) {
    const usable = weapons.filter((weapon) => !obstacleTo(match, rival, weapon, matchTime(match, now)));
    const weapon = usable[kitOf(rival).shield ? 0 : usable.length - 1];
    if (weapon) return { slot: slots.indexOf(weapon), on: rival.id };
  }
  return null;
}
