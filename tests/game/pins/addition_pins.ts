// What the additions to rules 1 deal and score, as short hashes: layouts, the journey, the arcade, cards, Brawl and
// handicaps. fixtures/release/rules-1-additions.json holds what this gave for the engine of commit b70457f.
import { createHash } from "node:crypto";
import {
  arcadeAfter,
  hasEnded,
  nextBoard,
  offerOf,
  startArcade,
  takeBoon,
} from "../../../game/arcade/arcade.ts";
import { findReadyDeck } from "../../../game/decks/ready.ts";
import { stageSpec, starsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { choosable } from "../../../game/link/special/rules.ts";
import { GRAVITIES, listMoves } from "../../../game/mod.ts";
import { digestOf } from "../../../game/players/copies.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { rankOf } from "../../../game/records/record.ts";
import { isOver, startRound, step } from "../../../game/round/round.ts";
import { nameKey } from "../../../game/core/text.ts";

const STAGE_COUNT = 120;
const ARCADE_BOARDS = 16;
const EVERY_SPECIAL = "K#*##L#F/#X#=#?#L/C##F##*#/#=?#X##K";
const ITEMS = ["hint", "shuffle", "bomb", "time"];
const RACING = { players: "racing", limit: "usual", items: ITEMS, undo: false };

const hash = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
const link = (changes) => ({ puzzle: "link", level: 1, shape: "full", gravity: "none", ...changes });
const specOf = (setup, terms, seed) => ({ rules: 1, setup, terms, seed });
const upTo = (count) => [...Array(count).keys()];

/** The part of a position that decides what later commands mean. A new field changes no pin. */
function essence({ board, marks, fuseEnds, limit, score, stock, hint, answers, brawl }) {
  return [
    [board.cells, fuseEnds, limit, score, hint, ITEMS.map((item) => stock[item])],
    marks && [marks.ice, marks.locks, marks.faceDown, marks.keys, marks.clocks, marks.fuses],
    answers && [answers.backs, answers.misses.length, answers.helped],
    brawl && [brawl.gifts, brawl.cleared],
  ];
}

/** Plays to the end without the bots, which may change: with items, misses and hazards where there are any. */
function play(spec, pace = 2000) {
  const random = createRandom(spec.seed);
  let round = startRound(spec);
  const trace = [essence(round.position)];
  while (!isOver(round)) {
    if (round.position.brawl && random() < 0.2) {
      const position = linkPuzzle.hazards.threaten(round.position, pick(["ice", "pairs"], random));
      if (position) round = { ...round, position };
    }
    const at = round.at + 1 + Math.floor(random() * 2 * pace);
    const command = at >= (round.position.limit ?? Infinity)
      ? { do: "expire" }
      : choose(round.position, random);
    const result = step(round, { at, command });
    round = result.round ?? { ...round, at };
    trace.push(result.refused ?? essence(round.position));
  }
  return { round, trace, summary: `${round.status} ${round.position.score}, play ${hash(trace)}` };
}

function choose(position, random) {
  const { board: { cells, cols }, answers, brawl } = position;
  if (brawl?.incoming) return { do: "land" };
  const roll = random();
  if (roll < 0.1) return { do: pick(ITEMS, random) };
  const anyTile = () => pick(cells.filter((tile) => tile > 0), random);
  if (answers && roll < 0.3) return { do: "pair", a: anyTile(), b: anyTile() };
  const pairs = listMoves(choosable(position))
    .map((move) => move.map(({ row, col }) => cells[row * cols + col]).sort((a, b) => a - b));
  const [a, b] = pick(pairs.sort((x, y) => x[0] - y[0] || x[1] - y[1]), random);
  return { do: "pair", a, b };
}

function journeyPins() {
  return STAGES.slice(0, STAGE_COUNT).map((stage, index) => {
    const { round, summary } = play(stageSpec(stage, index));
    // The pins hold the marks, by the whole seconds that were left. How the clock rounds is tested with the journey.
    const at = round.at + (round.position.limit - round.at) % 1000;
    return [`stage ${index + 1}`, `${starsOf(stage, { ...round, at })} stars, ${summary}`];
  });
}

function arcadePins() {
  return upTo(4).map((seed) => {
    const boards = [];
    let arcade = startArcade(seed, 1);
    while (boards.length < ARCADE_BOARDS && !hasEnded(arcade)) {
      const { round, trace } = play(nextBoard(arcade).spec, 400);
      // Lives are given back, so that the later boards are reached.
      arcade = { ...arcadeAfter(arcade, round), lives: 3 };
      const offer = offerOf(arcade);
      boards.push([trace, offer]);
      arcade = takeBoon(arcade, offer[(seed + boards.length) % offer.length]);
    }
    return [`arcade ${seed}`, `stage ${arcade.stage}, score ${arcade.score}, boards ${hash(boards)}`];
  });
}

/** On crowded layouts a seed's own tries get stuck, boards go dead and obstacles give way. */
function layoutPins(crowded) {
  const plays = (layout, gravity, seed) =>
    ["solo", "relaxed", "race"].map((terms) => play(specOf(link({ layout, gravity }), terms, seed)).trace);
  return [
    ...GRAVITIES.map((
      gravity,
      seed,
    ) => [`special tiles, ${gravity}`, hash(plays(EVERY_SPECIAL, gravity, seed))]),
    ...crowded.map(([layout, gravity], seed) => [
      `crowded layout ${seed}`,
      play(specOf(link({ layout, gravity, kinds: 36 }), "solo", seed)).summary,
    ]),
  ];
}

function cardPins(hands) {
  return Object.entries(hands).flatMap(([deck, hand], seed) => [
    ...["solo", "team"].map((terms) => [
      `cards ${deck}, ${terms}`,
      play(specOf(link({ deck: `${deck}.1`, hand }), terms, seed)).summary,
    ]),
    [
      `cards ${deck}, drawn for a link`,
      hash(upTo(3).map((n) => handOf(deck, 7, n).cards.map(({ index }) => index))),
    ],
  ]);
}

function brawlPins(hands) {
  const setups = {
    level: link({ level: 4 }),
    gravity: link({ level: 3, gravity: "down" }),
    layout: link({ layout: EVERY_SPECIAL }),
    cards: link({ deck: "times.1", hand: hands.times }),
  };
  return Object.entries(setups).map(([name, setup]) => [
    `brawl, ${name}`,
    hash(upTo(4).map((seed) => play(specOf(setup, { ...RACING, gifts: true }, seed)).trace)),
  ]);
}

function handicapPins() {
  return [25, 50, 85].flatMap((handicap) => {
    const terms = { ...RACING, handicap };
    const tiles = [3, 4, 5].map((size) =>
      startRound(specOf({ puzzle: "slide", size }, terms, 1)).position.tiles
    );
    return [
      [`handicap ${handicap}`, play(specOf(link({ level: 3 }), terms, 1), 4000).summary],
      [`handicap ${handicap}, picture`, hash(tiles)],
    ];
  });
}

/** These are parts of stored keys. */
function keyPins() {
  const setups = [
    link({ layout: EVERY_SPECIAL, kinds: 4, goal: { is: "combo", length: 5 } }),
    link({ deck: "times.1", cards: "3.7-9", pairs: 6 }),
  ];
  return [
    ["keys of personal bests", setups.map(linkPuzzle.setups.keyOf).join(" ")],
    ["rank of an arcade run", `${rankOf({ table: "arcade", time: 60_000, score: 500 })}`],
    ["digest of a player's value", digestOf('{"v":1,"data":"连连看"}')],
    ["keys of names", hash(["Ａnn  Lee", "Zoë", "王 伟", "BiII", "Аnnа"].map(nameKey))],
  ];
}

function handOf(deck, seed, number) {
  return linkPuzzle.cards.draw(link({ deck }), findReadyDeck(deck), seed, number).hand;
}

/** `given` holds what a spec carries, and later versions may choose otherwise: hands, and layouts that can be dealt. */
export function takeAdditionPins({ hands, crowded }) {
  return Object.fromEntries([
    ...journeyPins(),
    ...arcadePins(),
    ...layoutPins(crowded),
    ...cardPins(hands),
    ...brawlPins(hands),
    ...handicapPins(),
    ...keyPins(),
  ]);
}
