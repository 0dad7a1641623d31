// Measures the sliding puzzle's solver against files of boards whose optimal lengths are known.

import { isSolvable } from "../../game/slide/board.ts";
import { solve } from "../../game/slide/solver.ts";

const USAGE = `Usage: deno run --allow-read tests/bench/solver.ts FILE.tsv...
Each line holds a board's number, its tiles in reading order (0 is the gap) and its optimal length:
1\t8 6 7 2 5 4 3 0 1\t31`;

/** A title or header has words and fewer numbers than the smallest board has tiles. */
const MOST_NUMBERS_IN_HEADER = 3;

interface Problem {
  /** The file and line, for messages. */
  place: string;
  tiles: number[];
  optimal: number;
}

function readText(path: string): string {
  try {
    const bytes = Deno.readFileSync(path);
    // Spreadsheets save "Unicode text" as UTF-16 with a byte order mark; the decoder drops the mark.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    throw new Error(`${path}: can't be read: ${(error as Error).message}`);
  }
}

function isWhole(field: string): boolean {
  return /^\d+(\.0+)?$/.test(field);
}

/** A board's tile count tells the columns apart, so any usual separator will do. */
function readProblems(path: string): Problem[] {
  const problems: Problem[] = [];
  readText(path).split(/\r\n|\r|\n/).forEach((line, index) => {
    const fields = line.split(/[\s,;|"]+/).filter((field) => field !== "");
    if (fields.length === 0 || fields[0] === "#") return;
    const wordy = /\p{L}/u.test(line) && fields.filter(isWhole).length <= MOST_NUMBERS_IN_HEADER;
    if (wordy && problems.length === 0) return;
    const place = `${path}, line ${index + 1}`;
    try {
      problems.push({ place, ...parseProblem(fields) });
    } catch (error) {
      throw new Error(
        `${place}: ${(error as Error).message}. The columns are number, tiles and optimal length.`,
      );
    }
  });
  if (problems.length === 0) throw new Error(`${path}: holds no boards\n${USAGE}`);
  return problems;
}

function parseProblem(fields: string[]): Omit<Problem, "place"> {
  const stray = fields.find((field) => !isWhole(field));
  if (stray !== undefined) throw new Error(`${JSON.stringify(stray.slice(0, 40))} is not a whole number`);
  const tiles = fields.slice(1, -1).map(Number);
  if (!isSolvable(tiles)) throw new Error("This board can't reach the goal of 1..n with the gap last");
  return { tiles, optimal: Number(fields[fields.length - 1]) };
}

/** Replays the moves without the game's own code, so that one bug can't hide in both. Null if all is well. */
function findFault({ tiles, optimal }: Problem, moves: number[], proven: boolean): string | null {
  const size = Math.sqrt(tiles.length);
  const board = [...tiles];
  for (const [step, tile] of moves.entries()) {
    const from = board.indexOf(tile);
    const gap = board.indexOf(0);
    const apart = Math.abs(from % size - gap % size) +
      Math.abs(Math.floor(from / size) - Math.floor(gap / size));
    if (from < 0 || apart !== 1) return `step ${step + 1} slides tile ${tile}, which is not beside the gap`;
    board[gap] = tile;
    board[from] = 0;
  }
  if (board.slice(0, -1).some((tile, cell) => tile !== cell + 1)) {
    return "the solution doesn't end at the goal";
  }
  if (moves.length < optimal) {
    return `solved in ${moves.length} steps, so the file's ${optimal} is not optimal`;
  }
  if (proven && moves.length > optimal) {
    return `${moves.length} steps were called optimal; the file has ${optimal}`;
  }
  return null;
}

/** Prints one file's figures, and returns whether every solution held. */
function measure(path: string, problems: Problem[]): boolean {
  const times: number[] = [];
  let [steps, optimalSteps, matched, proven, faults] = [0, 0, 0, 0, 0];
  for (const problem of problems) {
    const start = performance.now();
    const solution = solve(problem.tiles);
    times.push(performance.now() - start);
    const fault = solution ? findFault(problem, solution.moves, solution.optimal) : "no solution was found";
    if (!solution || fault) {
      console.error(`${problem.place}: ${fault}`);
      faults++;
      continue;
    }
    steps += solution.moves.length;
    optimalSteps += problem.optimal;
    if (solution.moves.length === problem.optimal) matched++;
    if (solution.optimal) proven++;
  }
  const ratio = steps === optimalSteps ? 1 : steps / optimalSteps;
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const slowest = times.reduce((most, time) => Math.max(most, time));
  console.log(`${path}: ${problems.length - faults} of ${problems.length} solutions valid`);
  console.log(`  ${steps} steps / ${optimalSteps} optimal = ${ratio.toFixed(4)}`);
  console.log(`  ${matched} of optimal length, ${proven} proven so`);
  console.log(`  ${mean.toFixed(1)} ms a board, ${slowest.toFixed(1)} ms at most`);
  return faults === 0;
}

/** The exit code: 1 for a faulty solution, 2 for input that can't be used. */
export function measureSolver(paths: string[]): number {
  if (paths.includes("--help")) {
    console.log(USAGE);
    return 0;
  }
  let files: Problem[][];
  try {
    if (paths.length === 0) throw new Error(USAGE);
    files = paths.map(readProblems);
  } catch (error) {
    console.error((error as Error).message);
    return 2;
  }
  return files.map((problems, i) => measure(paths[i], problems)).every(Boolean) ? 0 : 1;
}

if (import.meta.main) Deno.exit(measureSolver(Deno.args));
