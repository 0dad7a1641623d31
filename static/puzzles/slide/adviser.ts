// The solver's advice for hints, the demo and the result.
import { slideRun } from "../../../game/slide/board.ts";
import { type Solution, solveRoughly } from "../../../game/slide/solver.ts";
import { Queue } from "../../../game/core/queue.ts";
import { loadText } from "../../core/built_in.ts";

let worker: Promise<Worker> | null = null;
/** The worker answers one question at a time. */
const questions = new Queue();

/** Called when a sliding puzzle opens, so that hints still work if the host then goes away. */
export function startSolver(): Promise<Worker> {
  if (!worker) {
    worker = loadText("solver.js").then((script) => {
      const solver = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      // A worker that fails before its first question would never answer it.
      solver.onerror = () => void (worker = null);
      return solver;
    });
    worker.catch(() => worker = null);
  }
  return worker;
}

/** Where no worker can be had, the bots' quick solver stands in; it takes a few milliseconds. */
export function solveAside(tiles: number[]): Promise<Solution> {
  return questions.run(() =>
    startSolver().then((solver) => askSolver(solver, tiles)).catch(() => {
      worker = null;
      return { moves: solveRoughly(tiles)!, optimal: false };
    })
  );
}

function askSolver(solver: Worker, tiles: number[]): Promise<Solution> {
  return new Promise((resolve, reject) => {
    solver.onmessage = ({ data }) => resolve(data);
    solver.onerror = reject;
    solver.postMessage(tiles);
  });
}

/**
 * Remembers the next piece for every position of every solution that it has seen, later solutions overwriting
 * earlier ones. Advice therefore only ever moves on along a solution or over to a later one, so following it ends
 * in a win. Solving afresh at each step would not promise that, since the solver is not always optimal.
 */
export class Adviser {
  readonly #next = new Map<string, number>();

  async nextPiece(tiles: number[]): Promise<number> {
    if (!this.#next.has(tiles.join())) {
      let position = tiles;
      for (const piece of (await solveAside(tiles)).moves) {
        this.#next.set(position.join(), piece);
        position = slideRun(position, piece)!.tiles;
      }
    }
    return this.#next.get(tiles.join())!;
  }
}
