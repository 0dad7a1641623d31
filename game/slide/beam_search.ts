// Finds a short solution by breadth-first search that keeps only the most promising boards at each depth.

import { createRandom } from "../core/random.ts";
import { GAP, sizeOf, slideCells } from "./board.ts";
import { CELL_BITS, estimate, estimateChange, type Tables, tablesFor } from "./estimate.ts";

/**
 * A board's score is its estimate plus a little for the sum of its tiles' squared distances, the strain. Of two
 * boards with one estimate, that prefers the one with no tile left far behind, which the gap would later have
 * to fetch alone at up to five steps a cell.
 */
const ESTIMATE_WEIGHT = 8;
const STRAIN_WEIGHT = 1;
/** Above any score: on 5×5 the estimate is under 300 and the strain at most 24 × 8². */
const SCORE_LIMIT = 300 * ESTIMATE_WEIGHT + 24 * 64 * STRAIN_WEIGHT;

/** Slots per board of the beam in the table of boards seen; it then remembers about that many depths. */
const SEEN_PER_BOARD = 16;
const FINGERPRINT_SEED = 15;

/** A step is `parent << CELL_BITS | cell`: a board's index in its layer, and the cell whose tile slides. */
const CELL_MASK = (1 << CELL_BITS) - 1;

/** The boards at one depth, as parallel arrays, so that the search allocates nothing per board. */
interface Layer {
  count: number;
  /** Each board is padded to whole 32-bit words; `words` is the same memory, for copying. */
  readonly boards: Uint8Array;
  readonly words: Int32Array;
  readonly gap: Uint8Array;
  readonly previousGap: Int8Array;
  readonly score: Int16Array;
  readonly fingerprint: Int32Array;
}

/** Every step out of a layer, chained by score: a bucket sort, as scores are small whole numbers. */
interface Candidates {
  /** By score, the first candidate of its chain, or -1. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly step: Int32Array;
}

interface Beam {
  readonly tables: Tables;
  readonly width: number;
  readonly wordsPerBoard: number;
  readonly candidates: Candidates;
  /** A random number per tile and cell; a board's fingerprint is their XOR (Zobrist hashing). */
  readonly hashKeys: Int32Array;
  /** Recent fingerprints, each overwriting its slot. A miss or a false match costs quality, never validity. */
  readonly seen: Int32Array;
}

/** Null if the beam has not reached the goal after `maxDepth` steps, or has nowhere new to go. */
export function searchBeam(tiles: readonly number[], width: number, maxDepth: number): number[] | null {
  const beam = createBeam(sizeOf(tiles), width);
  let layer = createLayer(beam);
  let spare = createLayer(beam);
  placeStart(beam, layer, tiles);
  const trail: Int32Array[] = [];
  // Layers are in order of score, and only the goal scores 0.
  while (layer.score[0] > 0) {
    if (trail.length >= maxDepth) return null;
    const lowestScore = listCandidates(beam, layer);
    trail.push(keepBest(beam, layer, spare, lowestScore));
    if (spare.count === 0) return null;
    [layer, spare] = [spare, layer];
  }
  return retrace(tiles, trail);
}

function createBeam(size: number, width: number): Beam {
  const random = createRandom(FINGERPRINT_SEED);
  const mostCandidates = 4 * width;
  return {
    tables: tablesFor(size),
    width,
    wordsPerBoard: Math.ceil(size * size / 4),
    candidates: {
      first: new Int32Array(SCORE_LIMIT),
      next: new Int32Array(mostCandidates),
      step: new Int32Array(mostCandidates),
    },
    hashKeys: new Int32Array(size * size << CELL_BITS).map(() => random() * 2 ** 32),
    seen: new Int32Array(1 << (32 - Math.clz32(width * SEEN_PER_BOARD - 1))),
  };
}

function createLayer({ width, wordsPerBoard }: Beam): Layer {
  const words = new Int32Array(width * wordsPerBoard);
  return {
    count: 0,
    boards: new Uint8Array(words.buffer),
    words,
    gap: new Uint8Array(width),
    previousGap: new Int8Array(width).fill(-1),
    score: new Int16Array(width),
    fingerprint: new Int32Array(width),
  };
}

function placeStart({ tables, hashKeys }: Beam, layer: Layer, tiles: readonly number[]): void {
  layer.count = 1;
  layer.boards.set(tiles);
  layer.gap[0] = tiles.indexOf(GAP);
  layer.score[0] = ESTIMATE_WEIGHT * estimate(tables, tiles);
  tiles.forEach((tile, cell) => {
    if (tile === GAP) return;
    layer.score[0] += STRAIN_WEIGHT * tables.distance[tile << CELL_BITS | cell] ** 2;
    layer.fingerprint[0] ^= hashKeys[tile << CELL_BITS | cell];
  });
}

/** Scores each step without building its board, since most will be dropped. Returns the lowest score. */
function listCandidates({ tables, wordsPerBoard, candidates }: Beam, layer: Layer): number {
  const { distance, neighbours } = tables;
  const { first, next, step } = candidates;
  first.fill(-1);
  let count = 0;
  let lowestScore = SCORE_LIMIT;
  // Chains grow at the front, so going backwards gives ties to the children of better boards.
  for (let parent = layer.count - 1; parent >= 0; parent--) {
    const offset = parent * wordsPerBoard * 4;
    const gap = layer.gap[parent];
    const around = neighbours[gap];
    for (let i = 0; i < around.length; i++) {
      const from = around[i];
      if (from === layer.previousGap[parent]) continue;
      const tile = layer.boards[offset + from] << CELL_BITS;
      const before = distance[tile | from];
      const after = distance[tile | gap];
      const change = estimateChange(tables, layer.boards, offset, from, gap);
      const score = layer.score[parent] + ESTIMATE_WEIGHT * change +
        STRAIN_WEIGHT * (after * after - before * before);
      step[count] = parent << CELL_BITS | from;
      next[count] = first[score];
      first[score] = count++;
      if (score < lowestScore) lowestScore = score;
    }
  }
  return lowestScore;
}

/** Fills `children` with the best candidates not seen lately. Returns the step that made each. */
function keepBest(beam: Beam, parents: Layer, children: Layer, lowestScore: number): Int32Array {
  const { width, wordsPerBoard, candidates, hashKeys, seen } = beam;
  const steps = new Int32Array(width);
  let count = 0;
  for (let score = lowestScore; score < SCORE_LIMIT && count < width; score++) {
    for (let i = candidates.first[score]; i >= 0 && count < width; i = candidates.next[i]) {
      const step = candidates.step[i];
      const parent = step >> CELL_BITS;
      const from = step & CELL_MASK;
      const gap = parents.gap[parent];
      const source = parent * wordsPerBoard;
      const tile = parents.boards[source * 4 + from];
      const fingerprint = parents.fingerprint[parent] ^ hashKeys[tile << CELL_BITS | from] ^
        hashKeys[tile << CELL_BITS | gap];
      const slot = fingerprint & (seen.length - 1);
      if (seen[slot] === fingerprint) continue;
      seen[slot] = fingerprint;

      const target = count * wordsPerBoard;
      for (let word = 0; word < wordsPerBoard; word++) {
        children.words[target + word] = parents.words[source + word];
      }
      children.boards[target * 4 + gap] = tile;
      children.boards[target * 4 + from] = GAP;
      children.gap[count] = from;
      children.previousGap[count] = gap;
      children.score[count] = score;
      children.fingerprint[count] = fingerprint;
      steps[count++] = step;
    }
  }
  children.count = count;
  return steps;
}

/** Follows the last layer's first board back to the start, then replays those cells to name their tiles. */
function retrace(tiles: readonly number[], trail: readonly Int32Array[]): number[] {
  const cells: number[] = [];
  for (let depth = trail.length - 1, index = 0; depth >= 0; depth--) {
    cells.push(trail[depth][index] & CELL_MASK);
    index = trail[depth][index] >> CELL_BITS;
  }
  return slideCells([...tiles], cells.reverse());
}
