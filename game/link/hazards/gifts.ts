// What a brawl adds to a board: the tiles that carry a gift, and a memory of cleared pairs for rivals to send back.
import type { Hazard } from "../../core/abilities.ts";
import { createRandom, mixSeed, shuffled } from "../../core/random.ts";
import { isTile, kindOf, type Tile } from "../board.ts";
import type { LinkPosition, Outcome } from "../position.ts";
import { KEY_KIND } from "../special/deal.ts";

const PAIRS_PER_GIFT = 4;
/** How many of the latest pairs are remembered. */
const REMEMBERED = 6;

export type Brawl = {
  /** One tile of a pair carries its gift, since a mark on both would give a card's answer away. */
  gifts: Tile[];
  /** The latest first. */
  cleared: [Tile, Tile][];
  /** How many pairs have been dropped back. */
  dropped: number;
  /** What has been thrown at the board and has yet to land. */
  incoming: Hazard | null;
};

/** Gifts go to different kinds while there are any, so that one pair seldom holds two. */
export function withGifts(position: LinkPosition, seed: number): LinkPosition {
  const tiles = shuffled(position.board.cells.filter(isTile), createRandom(mixSeed(seed, "gifts")));
  const oneOfEach = new Map(tiles.map((tile) => [kindOf(tile), tile])).values();
  const gifts = [...new Set([...oneOfEach, ...tiles])].slice(0, Math.ceil(tiles.length / 2 / PAIRS_PER_GIFT));
  return { ...position, brawl: { gifts, cleared: [], dropped: 0, incoming: null } };
}

/** Notes the pair that a move has removed, if any, and gives out its gifts. */
export function collectGifts({ position, effects }: Outcome): Outcome {
  const [first] = effects;
  const { brawl } = position;
  if (!brawl || first?.is !== "removed") return { position, effects };
  const found = brawl.gifts.filter((tile) => first.tiles.includes(tile));
  const gifts = brawl.gifts.filter((tile) => !found.includes(tile));
  // Keys that came back would have nothing to open.
  const isKeys = kindOf(first.tiles[0]) === KEY_KIND;
  const cleared = isKeys ? brawl.cleared : [first.tiles, ...brawl.cleared].slice(0, REMEMBERED);
  return {
    position: { ...position, brawl: { ...brawl, gifts, cleared } },
    effects: found.length > 0 ? [...effects, { is: "gifts", tiles: found }] : effects,
  };
}
