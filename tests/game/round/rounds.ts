// Rounds for tests: started from a seed or a drawn board, and stepped with their input frozen.
import assert from "node:assert/strict";
import { countTiles, numberTiles, parseBoard } from "../../../game/link/board.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { puzzleOf, RULES } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { REPLAY_FORMAT } from "../../../game/round/replay.ts";
import { startRound, step } from "../../../game/round/round.ts";
import { frozen } from "../frozen.ts";

export const LINK = levelSetup(1);
export const SLIDE = { puzzle: "slide", size: 3 };

export function specOf(setup, terms = "solo", seed = 7) {
  return { rules: RULES, setup, terms, seed };
}

/** A round that keeps its log. */
export class Game {
  log = [];

  constructor(spec) {
    this.round = startRound(spec);
  }

  static onBoard(text, { gravity = "none", terms = "solo", ...changes } = {}) {
    const game = new Game(specOf({ ...LINK, gravity }, terms));
    const board = numberTiles(parseBoard(text));
    const total = countTiles(board);
    game.round.position = { ...game.position, board, left: total, total, ...changes };
    game.dealt = board.cells;
    return game;
  }

  get position() {
    return this.round.position;
  }

  get replay() {
    return { v: REPLAY_FORMAT, spec: this.round.spec, log: this.log };
  }

  /** The step's effects, or the code of its refusal. A bare word stands for that command. */
  try(command, at = this.round.at, late = false) {
    const entry = { at, command: typeof command === "string" ? { do: command } : command, late };
    const result = step(frozen(this.round), frozen(entry));
    if ("refused" in result) return result.refused;
    this.round = result.round;
    this.log.push(entry);
    return result.effects;
  }

  do(...args) {
    const effects = this.try(...args);
    assert.ok(Array.isArray(effects), `refused: ${effects}`);
    return effects;
  }

  /** The command for the two tiles that were drawn at these indices. */
  pair(a, b) {
    return { do: "pair", a: this.dealt[a], b: this.dealt[b] };
  }

  plan() {
    return puzzleOf(this.position).bots.plan(this.position, createRandom(this.log.length));
  }

  move(at = this.round.at + 1000, late = false) {
    return this.do(this.plan()[0], at, late);
  }

  finish(pace = 1000) {
    while (this.position.left > 0) for (const action of this.plan()) this.do(action, this.round.at + pace);
    return this;
  }
}
