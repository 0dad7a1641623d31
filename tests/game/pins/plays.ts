// Scripted plays through a round, written down with only the fields that rules 1 were released with.

const POSITION_FIELDS = {
  link: ["puzzle", "limit", "left", "total", "score", "combo", "comboAt", "hint", "shuffles"],
  slide: ["puzzle", "limit", "left", "total", "tiles", "steps", "hinted"],
};
const EFFECT_FIELDS = ["is", "tiles", "points", "combo", "bomb", "dead", "pieces"];
const ITEMS = ["hint", "shuffle", "bomb", "time"];

/** Milliseconds between commands: a combo longer than is paid for, then both sides of the combo's window. */
const GAPS = [...Array(12).fill(200), 3000, 3001, 0, 700];
/** What is tried besides pairs, by the number of pairs made. Terms that forbid one give a refusal to pin. */
const EXTRAS = {
  0: ["undo", "redo", "resume", "expire"],
  1: ["hint", "hint"],
  2: ["bomb", "time"],
  3: ["pause", "hint", "resume"],
  4: ["shuffle", "undo", "undo", "redo"],
  5: ["hint", "undo", "bomb", "bomb", "bomb", "time", "time", "time"],
};

export const stockOf = ({ stock }) => ITEMS.map((item) => stock[item] ?? "-").join("");
export const boardOf = ({ board }) => [board.rows, board.cols, board.cells];

function describeRound({ status, at, position }) {
  const fields = POSITION_FIELDS[position.puzzle].map((field) => position[field]);
  return [status, at, fields, position.puzzle === "link" && [boardOf(position), stockOf(position)]];
}

function describeEffect(effect) {
  return [EFFECT_FIELDS.map((field) => effect[field]), effect.line?.map(({ row, col }) => [row, col])];
}

/** A round in play. `trace` has every outcome, and `log` the commands that were accepted. */
class Play {
  trace = [];
  log = [];
  #at = 0;

  constructor(engine, spec) {
    this.engine = engine;
    this.round = engine.startRound(spec);
    this.replay = { v: 1, spec, log: this.log };
    // Time running out is tried on the side, so that the play itself can go on to a win.
    const { limit } = this.round.position;
    for (const at of limit === null ? [] : [limit - 1, limit]) {
      for (const name of ["expire", "hint"]) this.#try({ at, command: { do: name } });
    }
  }

  #try(entry) {
    const { refused, round, effects } = this.engine.step(this.round, entry);
    this.trace.push(refused ?? [describeRound(round), effects.map(describeEffect)]);
    return round;
  }

  do(command, late = false) {
    this.#at += GAPS[this.trace.length % GAPS.length];
    const entry = { at: this.#at, command, late };
    const round = this.#try(entry);
    if (!round) return;
    this.round = round;
    this.log.push(entry);
  }
}

export function playLink(engine, spec) {
  const play = new Play(engine, spec);
  // Bounded, so that rules which refuse every pair give a wrong hash rather than a test that hangs.
  for (let turn = 0; turn < 100 && play.round.status === "playing"; turn++) {
    for (const name of EXTRAS[turn] ?? []) play.do({ do: name });
    if (play.round.status !== "playing") break;
    const { board } = play.round.position;
    const tileAt = ({ row, col }) => board.cells[row * board.cols + col];
    const pairs = engine.listMoves(board).map((cells) => cells.map(tileAt).sort((a, b) => a - b))
      .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
    const [a, b] = pairs[turn * 7 % pairs.length];
    if (turn === 0) {
      for (const other of board.cells.filter((tile) => tile > 0 && tile !== b).slice(0, 12)) {
        if (!pairs.some((pair) => pair.includes(a) && pair.includes(other))) {
          play.do({ do: "pair", a, b: other });
        }
      }
    }
    play.do({ do: "pair", a, b }, turn % 23 === 8);
    if (turn === 0) play.do({ do: "pair", a, b });
  }
  play.do({ do: "hint" });
  return play;
}

/** Tries every piece twice over, which gives single steps, runs and stuck pieces. */
export function playSlide(engine, spec) {
  const play = new Play(engine, spec);
  const pieces = spec.setup.size ** 2 - 1;
  for (let turn = 0; turn < 2 * pieces; turn++) {
    for (const name of EXTRAS[turn] ?? []) play.do({ do: name });
    play.do({ do: "slide", piece: 1 + turn % pieces });
  }
  return play;
}

export function slideThrough(engine, spec, pieces) {
  const play = new Play(engine, spec);
  for (const piece of pieces) play.do({ do: "slide", piece });
  return play;
}
