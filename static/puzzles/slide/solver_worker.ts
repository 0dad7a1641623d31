// Runs the solver off the page's main thread.
import { solve } from "../../../game/slide/solver.ts";

addEventListener("message", (event) => postMessage(solve((event as MessageEvent<number[]>).data)));
