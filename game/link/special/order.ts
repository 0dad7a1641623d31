// Looks for an order in which a field's blanks can be cleared, within a fixed amount of work.
//
// Blanks are played forward under the real rules, as for a plain deal, but among obstacles a try can get stuck.
// The tiles that it leaves become more urgent, and later tries take urgent tiles, and the tiles beside urgent
// ice, while these still have partners. Those that are left time and again are the ones to blame.
// Work is counted in steps and never timed, so that every device comes to the same answer.
import { createRandom, type Random } from "../../core/random.ts";
import { countTiles, isTile, type Tile } from "../board.ts";
import { hiddenness } from "../deal.ts";
import type { Gravity } from "../gravity.ts";
import { joins, type Occupancy, occupancyOf } from "../path.ts";
import type { LayoutFault } from "./layout.ts";
import { highestFirst } from "./sorting.ts";
import { beside, type MarkedField, takePair } from "./rules.ts";

/** Pairs of blanks. A blank is the index of the cell where it started, plus one. */
export type Order = [Tile, Tile][];

/** A unit of work is one look at a cell or one test of a line. */
const SEARCH_WORK_PER_CELL = 4000;
const LEAST_SEARCH_WORK = 400_000;
const SEARCH_TRIES = 200;
const SEEDED_WORK = 400_000;
const SEEDED_TRIES = 12;
/** What making a move costs besides a look at each cell. */
const MOVE_WORK = 60;
/** A tile is blamed if it was left by this share of the tries that left the worst one. */
const BLAMED_SHARE = 0.8;

/** `candidates` pairs are weighed for each move, and `fuseGap` pairs are taken before each fuse. */
export type Style = { random: Random; candidates: number; fuseGap: number };

/** Thorough, and the same for every seed. A fault means that no order was found, and nearly always none exists. */
export function searchOrder(blanks: MarkedField, gravity: Gravity): Order | LayoutFault {
  const work = Math.max(LEAST_SEARCH_WORK, SEARCH_WORK_PER_CELL * blanks.board.cells.length);
  const search = new Search(blanks, gravity, { random: createRandom(0), candidates: 1, fuseGap: 0 }, work);
  return search.run(SEARCH_TRIES) ?? search.fault();
}

/** A few tries for an order that makes a good game. */
export function seededOrder(blanks: MarkedField, gravity: Gravity, style: Style): Order | null {
  return new Search(blanks, gravity, style, SEEDED_WORK).run(SEEDED_TRIES);
}

class Search {
  readonly #opening: Occupancy;
  readonly #pairs: number;
  /** By blank: how many tries have left it, and how many of those left it under ice. */
  readonly #left: number[];
  readonly #leftFrozen: number[];
  /** Working space for `#byUrgency`, by cell and by blank. */
  readonly #urgency: Float64Array;
  readonly #isHeld: Uint8Array;
  #failures = 0;
  #keysTaken = false;

  constructor(
    private readonly blanks: MarkedField,
    private readonly gravity: Gravity,
    private readonly style: Style,
    private work: number,
  ) {
    this.#opening = occupancyOf(blanks.board);
    this.#pairs = countTiles(blanks.board) / 2;
    this.#left = new Array(blanks.board.cells.length + 1).fill(0);
    this.#leftFrozen = [...this.#left];
    this.#urgency = new Float64Array(blanks.board.cells.length);
    this.#isHeld = new Uint8Array(this.#left.length);
  }

  /** A try that has begun is played out, so the last one may go over the budget of work. */
  run(tries: number): Order | null {
    while (this.#failures < tries && this.work > 0) {
      const order: Order = [];
      let field = this.blanks;
      for (let pair = this.#choose(field); pair; pair = this.#choose(field)) {
        order.push([field.board.cells[pair[0]], field.board.cells[pair[1]]]);
        field = takePair(field, pair, this.gravity);
      }
      if (order.length === this.#pairs) return order;
      this.#failures++;
      this.#keysTaken ||= field.marks.keys.length === 0;
      for (const blank of field.board.cells) if (isTile(blank)) this.#left[blank]++;
      for (const blank of field.marks.ice) this.#leftFrozen[blank]++;
    }
    return null;
  }

  fault(): LayoutFault {
    const often = BLAMED_SHARE * Math.max(...this.#left);
    const cellsOf = (counts: number[]): number[] => counts.flatMap((count, i) => count >= often ? i - 1 : []);
    const frozen = cellsOf(this.#leftFrozen);
    if (!this.#keysTaken) return { cause: "keys", cells: this.blanks.marks.keys.map((blank) => blank - 1) };
    return frozen.length > 0
      ? { cause: "ice", cells: frozen }
      : { cause: "no-partner", cells: cellsOf(this.#left) };
  }

  /** The cells of the next pair: the best of the first few that link, or null if none does. */
  #choose(field: MarkedField): [number, number] | null {
    const { cols, cells } = field.board;
    const { keys } = field.marks;
    const fuse = this.#dueFuse(field);
    const now = occupancyOf(field.board);
    const linked = (occupancy: Occupancy, a: number, b: number): boolean => {
      this.work--;
      return joins(occupancy, (a / cols) | 0, a % cols, (b / cols) | 0, b % cols);
    };
    this.work -= cells.length + MOVE_WORK;
    const free = this.#byUrgency(field, fuse);
    const isKey = (index: number): boolean => keys.includes(cells[index]);

    let best: [number, number] | null = null;
    let bestMerit = -1;
    for (let i = 0, found = 0; i < free.length && found < this.style.candidates; i++) {
      const a = free[i];
      let j = i + 1;
      while (j < free.length && !(isKey(a) === isKey(free[j]) && linked(now, a, free[j]))) j++;
      if (j === free.length) continue;
      const b = free[j];
      // Hiding a pair matters less than freeing the locks or reaching a fuse.
      if (isKey(a) || a === fuse) return [a, b];
      found++;
      const merit = hiddenness(field.board, a, b, linked(this.#opening, cells[a] - 1, cells[b] - 1));
      if (merit > bestMerit) [best, bestMerit] = [[a, b], merit];
    }
    return best;
  }

  /** The cell of the fuse to dig towards, or -1. Taking fuses early and one at a time keeps them short. */
  #dueFuse({ board, marks: { fuses } }: MarkedField): number {
    if (fuses.length === 0 || this.#failures % 4 === 3) return -1;
    const taken = this.#pairs - countTiles(board) / 2;
    const due = this.style.fuseGap * (this.blanks.marks.fuses.length - fuses.length + 1);
    return taken >= due ? board.cells.indexOf(fuses[0]) : -1;
  }

  /** The cells whose tiles can be chosen, in a random order that puts the urgent ones first. */
  #byUrgency({ board, marks }: MarkedField, fuse: number): number[] {
    const { random } = this.style;
    const { cells, cols } = board;
    const isHeld = this.#isHeld.fill(0);
    for (const held of [marks.ice, marks.locks]) for (const blank of held) isHeld[blank] = 1;
    // Urgency counts for less on every other try, so that the search doesn't keep failing the same way.
    const weight = (this.#failures % 2 === 1 ? 4 : 1) / (this.#failures || 1);
    const urgency = this.#urgency;
    for (let index = 0; index < cells.length; index++) {
      urgency[index] = isTile(cells[index]) ? random() + weight * this.#left[cells[index]] : 0;
    }
    for (const blank of marks.ice) {
      if (this.#leftFrozen[blank] === 0) continue;
      for (const index of beside(board, cells.indexOf(blank))) {
        urgency[index] += weight * this.#leftFrozen[blank] * random();
      }
    }
    const free: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const blank = cells[index];
      if (!isTile(blank) || isHeld[blank]) continue;
      if (fuse >= 0) {
        const rowsAway = Math.abs(((index / cols) | 0) - ((fuse / cols) | 0));
        urgency[index] += 2 / (1 + rowsAway + Math.abs(index % cols - fuse % cols));
      }
      if (this.#failures > 0 && marks.keys.includes(blank)) urgency[index] += 1;
      if (this.#failures === 0 && index !== fuse && marks.fuses.includes(blank)) urgency[index] -= 2;
      free.push(index);
    }
    this.work -= 4 * free.length;
    return highestFirst(free, urgency);
  }
}
