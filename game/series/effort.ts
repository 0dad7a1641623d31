// What an entrant has in a round of a series: their team and handicap, and a tally of how they play.
import { ITEMS } from "../core/terms.ts";
import { rulesOf } from "../puzzles.ts";
import type { Played } from "../room/events.ts";
import type { Change } from "../room/feature.ts";
import { type Entrant, entrantOf, type Match } from "../room/match.ts";

/** Times are on the round's clock. */
export type Effort = {
  team: number | null;
  handicap: number;
  enteredAt: number;
  /** When they last got any further. */
  advancedAt: number;
  combo: number;
  items: number;
};

export function noteMove(match: Match, { id, command }: Played, { before, effects }: Change): void {
  const entrant = entrantOf(match, id)!;
  const effort = entrant.effort!;
  const { spec, position, at } = match.rounds[entrant.board];
  if (position.left < before!.position.left) effort.advancedAt = at;
  if ((ITEMS as readonly string[]).includes(command.do)) noteItem(entrant);
  effort.combo = Math.max(effort.combo, rulesOf(spec).rooms.removal(effects)?.combo ?? 0);
}

/** Does nothing outside a series. */
export function noteItem({ effort }: Entrant): void {
  if (effort) effort.items++;
}

/** False outside a series. */
export function areTeammates({ effort: one }: Entrant, { effort: other }: Entrant): boolean {
  return one !== undefined && one.team !== null && one.team === other?.team;
}
