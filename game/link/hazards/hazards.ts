// What a rival's attack does to a board: ice on some tiles, or cleared pairs dropped back.
//
// A hazard is first only `incoming`, which no move depends on. It lands by an action of the board's own player, and
// so takes its place among their moves: none that they have made meanwhile is undone by it.
import type { Hazard, HazardAbility } from "../../core/abilities.ts";
import type { Refusal, Turn } from "../../core/puzzle.ts";
import { createRandom, mixSeed, pick, type Random, shuffled } from "../../core/random.ts";
import { countTiles, EMPTY, isTile, type Tile } from "../board.ts";
import { type Gravity, removeAndSettle } from "../gravity.ts";
import type { LinkSetup } from "../levels.ts";
import { lineOf } from "../pair.ts";
import { listMoves } from "../path.ts";
import type { LinkAction, LinkEffect, LinkPosition, Outcome } from "../position.ts";
import { reshuffleField } from "../special/reshuffle.ts";
import { beside, choosable, isAny, type MarkedField, MARKS, marksBy, takePair } from "../special/rules.ts";

/** Ice covers this share of the tiles that are left, within these bounds. */
const ICE = { share: 1 / 5, least: 2, most: 10 };
const PAIRS_PER_DROP = 2;
/** All drops together give a board back at most this share of its pairs, so that a slow player still gets on. */
const MOST_DROPPED = 1 / 4;
/** How often a board is played out before it is shuffled instead. */
const TRIES = 8;

type Solution = [Tile, Tile][];
type Proven = MarkedField & { solution: Solution; effects: LinkEffect[] };

export const hazards: HazardAbility<LinkPosition, LinkAction> = {
  threaten,
  landing: ({ brawl }) => brawl?.incoming ? { do: "land" } : null,
};

/** Null if the board has a hazard coming already, or has no room for this one. */
function threaten(position: LinkPosition, hazard: Hazard): LinkPosition | null {
  const { brawl, left } = position;
  if (!brawl || brawl.incoming) return null;
  const hasRoom = hazard === "ice" ? left > 2 * ICE.least : pairsToDrop(position).length > 0;
  return hasRoom ? { ...position, brawl: { ...brawl, incoming: hazard } } : null;
}

/** Lets the incoming hazard land. The new board is first played to its end, so it is known to be clearable. */
export function land(
  before: LinkPosition,
  { setup, seed }: Turn<LinkSetup>,
): Outcome | Refusal<"not-allowed"> {
  const { brawl } = before;
  if (!brawl?.incoming) return { refused: "not-allowed" };
  const random = createRandom(mixSeed(seed, "hazard", ...before.board.cells));
  const position = { ...before, brawl: { ...brawl, incoming: null } };
  const { position: after, effects } = (brawl.incoming === "ice" ? ice : drop)(
    position,
    setup.gravity,
    random,
  );
  return {
    position: { ...after, hint: after.hint && lineOf(after.board, after.hint) && after.hint },
    effects,
  };
}

/** Ice changes no line. It goes only on tiles that a known solution thaws before taking them, so that solution holds. */
function ice(position: LinkPosition, gravity: Gravity, random: Random): Outcome {
  const { solution, effects, board, marks } = prove(() => fieldOf(position), gravity, random);
  const thawed = new Set<number>();
  let field = { board, marks };
  for (const pair of solution) {
    const { cells } = field.board;
    const [a, b] = pair.map((tile) => cells.indexOf(tile));
    const near = [...beside(board, a), ...beside(board, b)].map((index) => cells[index]);
    for (const cell of near) if (!pair.includes(cell)) thawed.add(cell);
    field = takePair(field, [a, b], gravity);
  }
  const spared = new Set([...MARKS.flatMap((mark) => marks[mark]), ...position.hint ?? []]);
  const count = Math.min(ICE.most, Math.max(ICE.least, Math.round(position.left * ICE.share)));
  const tiles = shuffled([...thawed].filter((cell) => isTile(cell) && !spared.has(cell)), random).slice(
    0,
    count,
  );
  return {
    position: withField(position, { board, marks: { ...marks, ice: [...marks.ice, ...tiles] } }, effects),
    effects: [...effects, { is: "landed", hazard: "ice", tiles }],
  };
}

/** The pairs are tiles that the board has had, so there is always room for them, and a card keeps its two sides. */
function drop(position: LinkPosition, gravity: Gravity, random: Random): Outcome {
  const pairs = pairsToDrop(position);
  const tiles = pairs.flat();
  const { board, marks } = fieldOf(position);
  const empty = board.cells.flatMap((cell, index) => cell === EMPTY ? index : []);
  function scatter(): MarkedField {
    const cells = [...board.cells];
    shuffled(empty, random).slice(0, tiles.length).forEach((index, i) => cells[index] = tiles[i]);
    return { board: removeAndSettle({ ...board, cells }, [], gravity), marks };
  }
  const proven = prove(scatter, gravity, random);
  const { brawl, fuseEnds, left } = position;
  return {
    position: {
      ...withField(position, proven, proven.effects),
      left: left + tiles.length,
      ...fuseEnds && { fuseEnds: fuseEnds.map((end) => end + tiles.length) },
      brawl: {
        ...brawl!,
        cleared: brawl!.cleared.slice(pairs.length),
        dropped: brawl!.dropped + pairs.length,
      },
    },
    effects: [...proven.effects, { is: "landed", hazard: "pairs", tiles }],
  };
}

function pairsToDrop({ brawl, total }: LinkPosition): [Tile, Tile][] {
  const allowed = Math.ceil(total / 2 * MOST_DROPPED) - brawl!.dropped;
  return brawl!.cleared.slice(0, Math.min(PAIRS_PER_DROP, allowed));
}

/** The first of a few fields that can be played to its end, or else one more after a shuffle, which always can. */
function prove(propose: () => MarkedField, gravity: Gravity, random: Random): Proven {
  for (let i = 0; i < TRIES; i++) {
    const field = propose();
    const solution = playOut(field, gravity, random);
    if (solution) return { ...field, solution, effects: [] };
  }
  const { gaveWay, ...deal } = reshuffleField(propose(), gravity, Math.floor(random() * 2 ** 32));
  const effects: LinkEffect[] = [{ is: "shuffled", dead: false }];
  if (isAny(gaveWay)) effects.push({ is: "gave-way", ...gaveWay });
  return { ...deal, effects };
}

/** Plays a board to its end at random. Null if this one try got stuck, which proves nothing. */
export function playOut(start: MarkedField, gravity: Gravity, random: Random): Solution | null {
  const solution: Solution = [];
  let field = start;
  for (let left = countTiles(start.board); left > 0; left -= 2) {
    const { cells, cols } = field.board;
    const moves = listMoves(choosable(field));
    if (moves.length === 0) return null;
    const [a, b] = pick(moves, random).map(({ row, col }) => row * cols + col);
    solution.push([cells[a], cells[b]]);
    field = takePair(field, [a, b], gravity);
  }
  return solution;
}

function fieldOf({ board, marks }: LinkPosition): MarkedField {
  return { board, marks: marks ?? marksBy(() => []) };
}

/** A hint doesn't outlast a shuffle. */
function withField(
  position: LinkPosition,
  { board, marks }: MarkedField,
  effects: LinkEffect[],
): LinkPosition {
  return { ...position, board, marks, hint: effects.length > 0 ? null : position.hint };
}
