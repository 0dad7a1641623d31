// How a bot plays Memory. It knows only what has been turned for all to see, and forgets that as more is turned.
import { createRandom, mixSeed, pick } from "../core/random.ts";
import { kindOf } from "../link/board.ts";
import { type BotStrength, type Entrant, type Match, matchTime } from "../room/match.ts";
import { isSeen, type Seen, type Table } from "./table.ts";

/** After so many more tiles have been turned, a bot still knows half of those that it saw. */
export const HALF_LIFE: Record<BotStrength, number> = { 1: 2, 2: 5, 3: 12, 4: 40 };
/** Milliseconds before each tile, which let people follow. All strengths keep this pace. */
const THINKING = { least: 1100, most: 1700 };

/**
 * Each sight is given a lifetime by the `seed`, so a tile stays forgotten until it is turned again, and a restart
 * changes nothing.
 */
export function recalls({ sights }: Table, { sight }: Seen, strength: BotStrength, seed: number): boolean {
  return createRandom(mixSeed(seed, sight))() < 0.5 ** ((sights - sight) / HALF_LIFE[strength]);
}

/** A pair that it knows, the partner of its first tile, or else a tile that it knows nothing of. */
export function choosePlace(table: Table, strength: BotStrength, seed: number): number {
  const { places, first, sights } = table;
  const kinds = places.map((place, index) =>
    isSeen(place) && (index === first || recalls(table, place, strength, seed)) ? kindOf(place.tile) : null
  );
  const open = [...places.keys()].filter((index) => places[index] !== "empty" && index !== first);
  const known = open.filter((index) => kinds[index] !== null);
  const sure = known.find((index) =>
    first === null ? kinds.lastIndexOf(kinds[index]) > index : kinds[index] === kinds[first]
  );
  const unknown = open.filter((index) => kinds[index] === null);
  return sure ?? pick(unknown, createRandom(mixSeed(seed, sights, "place")));
}

/** The place that a bot turns now, if it is its turn and it has thought for long enough. */
export function botPlace(match: Match, { id, board, bot }: Entrant, now: number): number | null {
  const table = match.memory?.[board];
  if (table?.player !== id || table.since === null) return null;
  const seed = mixSeed(match.rounds[board].spec.seed, id);
  const thinking = THINKING.least + mixSeed(seed, table.sights) % (THINKING.most - THINKING.least);
  // It lets the tiles that are still up be seen before it draws the eye away.
  const shown = table.first === null ? table.places.filter(isSeen).map(({ until }) => until) : [];
  const dueAt = Math.max(table.since + thinking, ...shown);
  return matchTime(match, now) >= dueAt ? choosePlace(table, bot!, seed) : null;
}
