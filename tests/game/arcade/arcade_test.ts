// The arcade's rules: its boards, lives and boons, and the check of a whole run.
import assert from "node:assert/strict";
import * as v from "valibot";
import {
  arcadeAfter,
  MOST_BOARDS,
  nextBoard,
  offerOf,
  startArcade,
  takeBoon,
} from "../../../game/arcade/arcade.ts";
import { drawBoard, newAt, TWISTS } from "../../../game/arcade/boards.ts";
import { BOONS, FAMILIES, familyOf } from "../../../game/arcade/boons.ts";
import { judgeArcade, playBoards } from "../../../game/arcade/judge.ts";
import { ARCADE_RUNS } from "../../../game/arcade/values.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { numberTiles, parseBoard } from "../../../game/link/board.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { dealLayout } from "../../../game/link/special/deal.ts";
import { LAYOUT_CHARACTERS } from "../../../game/link/special/layout.ts";
import { createRandom } from "../../../game/core/random.ts";
import { SpecSchema, startRound, step } from "../../../game/round/round.ts";
import sample from "../../fixtures/arcade-v1.json" with { type: "json" };
import withoutClocks from "../../fixtures/arcade-edition-1.json" with { type: "json" };
import { gridOf, plainlySolves } from "../link/special_reference.ts";
import { playRun } from "./bot.ts";

function judge(log, name = "Mei") {
  const judging = judgeArcade(name, log);
  for (;;) {
    const { done, value } = judging.next();
    if (done) return value;
  }
}

Deno.test("boards are symmetric, bring in one twist a stage, and can be cleared", () => {
  for (let stage = 1; stage <= 20; stage++) {
    const seed = 100 + stage;
    const { layout, gravity, twists } = drawBoard(stage, { without: [], always: [] }, createRandom(seed));
    const shown = TWISTS.filter((twist) =>
      twist === "gravity" ? gravity !== "none" : layout.includes(LAYOUT_CHARACTERS[twist])
    );
    assert.deepEqual(shown, twists);
    assert.ok(shown.every((twist) => TWISTS.indexOf(twist) <= stage - 2), layout);
    assert.ok(!newAt(stage) || shown.includes(newAt(stage)), layout);
    const rows = layout.replaceAll("K", "#").split("/");
    assert.deepEqual(rows.toReversed().map((row) => [...row].reverse().join("")), rows);
    const deal = dealLayout({ layout, gravity, seed });
    assert.ok(plainlySolves(gridOf(deal), deal.solution, gravity), layout);
  }
});

Deno.test("by the last board a pair has less time than the fastest pace", () => {
  const { position } = startRound(nextBoard({ ...startArcade(1), stage: MOST_BOARDS, time: 300 }).spec);
  assert.ok(position.limit / (position.total / 2) < linkPuzzle.records.fastestPace.time);
});

Deno.test("a dead board costs a net or else a life, and running out of time always a life", () => {
  const arcade = startArcade(1);
  const { spec } = nextBoard(arcade);
  const start = startRound(spec);
  const board = numberTiles(parseBoard("AB.CC/BA..."));
  const { round, effects } = step({ ...start, position: { ...start.position, board, left: 6 } }, {
    at: 500,
    command: { do: "pair", a: board.cells[3], b: board.cells[4] },
  });
  assert.deepEqual(effects.at(-1), { is: "shuffled", dead: true });
  const after = (nets, round) =>
    (({ lives, nets, stage }) => [lives, nets, stage])(arcadeAfter({ ...arcade, nets }, round));
  assert.deepEqual([after(0, round), after(2, round)], [[2, 0, 1], [3, 1, 1]]);
  const lost = step(round, { at: round.position.limit, command: { do: "expire" } }).round;
  assert.deepEqual([after(0, lost), after(2, lost)], [[1, 0, 1], [2, 1, 1]]);
});

Deno.test("an offer has a boon of each family, every boon comes up, and each changes what follows", () => {
  const arcade = { ...startArcade(5), stage: 20, played: 19 };
  const offers = Array.from({ length: 60 }, (_, seed) => offerOf({ ...arcade, seed }));
  for (const offer of offers) assert.deepEqual(offer.map(familyOf), FAMILIES);
  assert.deepEqual([...new Set(offers.flat())].sort(), BOONS.toSorted());
  assert.ok(offers.every((_, seed) => !offerOf({ ...arcade, seed, lives: 1 }).includes("pact")));

  const early = { ...startArcade(1), stage: 6, played: 5 };
  const plain = nextBoard(early).spec;
  const given = (boon) => nextBoard(takeBoon(early, boon)).spec;
  assert.deepEqual(
    ["hints", "bombs", "extensions"].map((boon) => Object.values(startRound(given(boon)).position.stock)),
    [
      [8, 1, 1],
      [3, 6, 1],
      [3, 1, 5],
    ],
  );
  const sign = (boon) =>
    [given(boon).terms.limit - plain.terms.limit, given(boon).setup.kinds - plain.setup.kinds].map(Math.sign);
  assert.deepEqual(["patience", "stakes", "wager", "familiar", "crowd"].map(sign), [
    [1, 0],
    [-1, 0],
    [-1, 0],
    [0, -1],
    [0, 1],
  ]);
  assert.deepEqual([plain, given("thaw")].map(({ setup }) => setup.layout.includes("*")), [true, false]);
  assert.match(given("clocks").setup.layout, /C/);
  assert.deepEqual(["life", "pact"].map((boon) => takeBoon(early, boon).lives), [4, 2]);
});

Deno.test("a whole run is judged to what a plain tally of its boards gives", () => {
  for (const seed of [1, 2]) {
    const { log, rounds } = playRun(seed, { pace: 1.35, choose: (offer) => offer[2] });
    const boons = [undefined, ...log.arcade.map(({ boon }) => boon)];
    let [percent, lives, score] = [100, 3, 0];
    rounds.forEach(({ position, status, spec }, index) => {
      assert.ok(lives > 0 && v.is(SpecSchema, spec));
      percent += { stakes: 30, crowd: 25, pact: 80 }[boons[index]] ?? 0;
      lives -= (boons[index] === "pact") + position.shuffles + (status === "lost");
      score += Math.floor(position.score * percent * (boons[index] === "wager" ? 2 : 1) / 100);
    });
    assert.equal(lives, 0);
    assert.deepEqual(judge(log), {
      table: "arcade",
      name: "Mei",
      time: rounds.reduce((sum, { at }) => sum + at, 0),
      score,
      boards: rounds.filter(({ status }) => status === "won").length,
    });
    assert.deepEqual(judge({ ...log, arcade: [...log.arcade, { log: [] }] }), { refused: "illegal" });
  }
});

Deno.test("a run that the rules don't allow is refused", () => {
  const { log } = playRun(3, { boards: 2 });
  const [{ boon, log: second }] = log.arcade;
  const first = (entries) => ({ ...log, replay: { ...log.replay, log: entries } });
  const offer = offerOf(arcadeAfter(startArcade(3), playBoards(log).next().value.round));
  const refusals = [
    { ...log, arcade: [{ boon: BOONS.find((each) => !offer.includes(each)), log: [] }] },
    { ...log, arcade: [{ log: [] }] },
    { ...log, arcade: [{ boon, log: second.slice(1).toReversed() }] },
    first(log.replay.log.slice(0, -1)),
    { ...first([{ at: 0, command: { do: "shuffle" } }]), arcade: [] },
    first(log.replay.log.map((entry, index) => ({ ...entry, at: index }))),
    { ...first([]), arcade: [] },
    first(Array(LIMITS.replayCommands + 1).fill(second[0])),
    { ...log, arcade: Array(MOST_BOARDS).fill({ log: [] }) },
  ].map((each) => judge(each).refused);
  assert.deepEqual(refusals, [...Array(5).fill("illegal"), "too-fast", "unfinished", "too-long", "too-long"]);
  assert.equal(judge(log, " ").refused, "empty-text");
  const generous = { ...log.replay.spec, terms: { ...log.replay.spec.terms, limit: 9_000_000 } };
  assert.deepEqual(judge({ ...log, replay: { ...log.replay, spec: generous } }), judge(log));
});

Deno.test("a stored run still means what it did", () => {
  const [{ item: { log, score, stage } }] = Object.values(sample["arcade-runs"].data);
  assert.deepEqual([judge(log).score, judge(log).boards], [score, stage - 1]);
});

Deno.test("each lasting boon and gamble keeps its promise on every board", () => {
  const count = (layout, characters) => [...layout].filter((cell) => characters.includes(cell)).length;
  for (const seed of [293, 1, 2, 3, 4, 5]) {
    for (let stage = 3; stage <= 14; stage++) {
      const arcade = { ...startArcade(seed), stage, played: stage - 1 };
      const plain = nextBoard(arcade).spec;
      const board = (boon) => nextBoard(takeBoon(arcade, boon)).spec;
      const where = `seed ${seed}, board ${stage}`;
      assert.ok(count(board("clocks").setup.layout, "C") > 0, where);
      assert.equal(count(board("thaw").setup.layout, "*?"), 0, where);
      // Time is rounded to a second, and kinds to a whole one.
      for (const [boon, share] of [["patience", 1.09], ["stakes", 0.94], ["wager", 0.75]]) {
        assert.ok(Math.abs(board(boon).terms.limit - share * plain.terms.limit) < 1100, `${boon}, ${where}`);
      }
      for (const [boon, share] of [["familiar", 0.88], ["crowd", 1.15]]) {
        assert.ok(Math.abs(board(boon).setup.kinds - share * plain.setup.kinds) < 1.1, `${boon}, ${where}`);
      }
    }
  }
});

Deno.test("a run of the first edition keeps its board without clocks, and its score", () => {
  const { log, score } = withoutClocks;
  const { before, replay } = [...playBoards(log)][7];
  assert.ok(before.clocks && !replay.spec.setup.layout.includes("C"));
  assert.ok(nextBoard(before).spec.setup.layout.includes("C"));
  assert.equal(judge(log).score, score);
});

Deno.test("a run that was given up stays so beside a copy that was opened later", () => {
  const { log } = withoutClocks;
  const copy = (at, lives) => ({ 293: { at, item: { log, holder: "", stage: 9, score: 0, lives } } });
  assert.deepEqual(ARCADE_RUNS.merge(copy(2, 3), copy(1, 0)), copy(1, 0));
});
