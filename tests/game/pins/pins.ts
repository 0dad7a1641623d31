// What rules 1 deal, allow and score, as named values and short hashes.
// fixtures/release/rules-1.json holds what this gave for the engine of commit 344b894.
import { createHash } from "node:crypto";
import { boardOf, playLink, playSlide, slideThrough, stockOf } from "./plays.ts";

const TERMS = ["solo", "campaign", "relaxed", "race", "grab", "team"];
const SLIDE_TERMS = ["solo", "relaxed", "race"];
const SEEDS = [0, 1, 20261225, 2 ** 32 - 1];
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIZES = [3, 4, 5];
const CAMPAIGN_ROUNDS = 18;

const hash = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
const link = (level, shape = "full", gravity = "none") => ({ puzzle: "link", level, shape, gravity });
const specOf = (setup, terms = "solo", seed = 1) => ({ rules: 1, setup, terms, seed });
const nameOf = ({ level, shape, gravity }) => `${level} ${shape} ${gravity}`;
const byKey = (keys, valueOf) => Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

/**
 * Subjects, each with its named pins. `given` holds what the release chose and later versions may add to or
 * improve on: the names of the shapes and gravities, and a solution of each picture puzzle.
 */
export function takePins(engine, given) {
  const pins = {};
  for (const level of LEVELS) pins[`level ${level}`] = setupPins(engine, link(level));
  for (const [index, shape] of given.shapes.entries()) {
    if (shape !== "full") pins[`shape ${shape}`] = setupPins(engine, link(1 + index % 9, shape));
  }
  for (const [index, gravity] of given.gravities.entries()) {
    if (gravity !== "none") {
      pins[`gravity ${gravity}`] = setupPins(engine, link(1 + index % 6, "full", gravity));
    }
  }
  for (const [index, shape] of given.shapes.entries()) {
    const deals = LEVELS.flatMap((level) =>
      given.gravities.map((gravity) => dealOf(engine, link(level, shape, gravity), level + index))
    );
    pins[`shape ${shape}`] = { ...pins[`shape ${shape}`], "deals at every level and gravity": hash(deals) };
  }
  for (const size of SIZES) pins[`picture ${size}`] = slidePins(engine, size, given.solutions[size]);
  return {
    ...pins,
    ...deadBoardPins(engine),
    ...campaignPins(engine),
    ...tablePins(engine),
    ...dailyPins(engine),
  };
}

function dealOf(engine, setup, seed) {
  const { position } = engine.startRound(specOf(setup, "solo", seed));
  return [boardOf(position), position.limit];
}

function setupPins(engine, setup) {
  const pins = { deals: hash(SEEDS.map((seed) => dealOf(engine, setup, seed)[0])) };
  for (const [seed, terms] of TERMS.entries()) {
    const spec = specOf(setup, terms, seed);
    const { position } = engine.startRound(spec);
    const play = playLink(engine, spec);
    pins[terms] = `limit ${position.limit}, stock ${stockOf(position)}, ${summarise(engine, play)}`;
  }
  return pins;
}

/** The end of a play as its replay gives it, the verdict on it as a record, and the hash of every step. */
function summarise(engine, { replay, trace }, day) {
  const { round: { status, position }, refused } = engine.playBack(replay);
  const record = engine.judgeSubmission({ name: "Ann", replay, day });
  const entered = record.refused ?? `${record.table} ${record.time} ${record.score}`;
  return `${refused ?? status} ${position.score ?? position.steps}, ${entered}, play ${hash(trace)}`;
}

function slidePins(engine, size, solution) {
  const setup = { puzzle: "slide", size };
  const tiles = SEEDS.map((seed) => engine.startRound(specOf(setup, "solo", seed)).position.tiles);
  const pins = {
    deals: hash(tiles),
    solved: summarise(engine, slideThrough(engine, specOf(setup), solution)),
  };
  for (const terms of SLIDE_TERMS) {
    const spec = specOf(setup, terms);
    const { limit } = engine.startRound(spec).position;
    pins[terms] = `limit ${limit}, ${summarise(engine, playSlide(engine, spec))}`;
  }
  return pins;
}

/** Many kinds on a small board often leave no move. The count shows that such boards were met. */
function deadBoardPins(engine) {
  const pins = byKey(TERMS, (terms) => {
    const traces = Array.from(
      { length: 15 },
      (_, seed) =>
        playLink(engine, specOf(link(9, "diamond", seed % 3 ? "none" : "down"), terms, seed)).trace,
    );
    const dead = JSON.stringify(traces).split('["shuffled",null,null,null,null,true').length - 1;
    return `${dead} shuffled, plays ${hash(traces)}`;
  });
  return { "dead boards": pins };
}

function campaignPins({ CAMPAIGN, starTimes, starsFor }) {
  const rounds = CAMPAIGN.slice(0, CAMPAIGN_ROUNDS).map((setup, index) => {
    const times = starTimes(index + 1);
    const stars = times.flatMap((time) => [time + 100, time]).map((time) => starsFor(index + 1, time));
    return [`round ${index + 1}`, `${nameOf(setup)}, times ${times.join(" ")}, stars ${stars.join("")}`];
  });
  return { campaign: Object.fromEntries(rounds) };
}

/** A rank is part of a stored key, so its very number is pinned and not only the order that it gives. */
function tablePins(engine) {
  const { tableOf, rankOf, dailyBoard } = engine;
  const tables = (setup, seed, day) =>
    TERMS.map((terms) => tableOf(specOf(setup, terms, seed), day) ?? "-").join(" ");
  const day = "2026-12-25";
  const { setup, seed } = dailyBoard(day);
  const results = [[60_000, 0], [60_000, 500], [60_000, 501], [60_001, 500]];
  return {
    tables: {
      ...Object.fromEntries(LEVELS.map((level) => [`level ${level}`, tables(link(level))])),
      ...Object.fromEntries(SIZES.map((size) => [`picture ${size}`, tables({ puzzle: "slide", size })])),
      "with a shape": tables(link(3, "heart")),
      "with a gravity": tables(link(3, "full", "down")),
      "daily": tables(setup, seed, day),
      "daily with another seed": tables(setup, seed + 1, day),
      "daily with another setup": tables(link(1), seed, day),
      "daily record": summarise(engine, playLink(engine, specOf(setup, "solo", seed)), day),
    },
    "tie order": byKey(
      ["link-1", "link-9", "slide-3", "slide-5", `daily-${day}`],
      (table) => results.map(([time, score]) => rankOf({ table, time, score })).join(" "),
    ),
  };
}

/** The year from the month of the release. */
function dailyPins(engine) {
  const months = {};
  for (let date = 1; date <= 365; date++) {
    const day = new Date(Date.UTC(2026, 11, date)).toISOString().slice(0, 10);
    const { setup, seed } = engine.dailyBoard(day);
    (months[day.slice(0, 7)] ??= []).push({
      choice: [nameOf(setup), seed],
      deal: dealOf(engine, setup, seed),
    });
  }
  const pins = byKey(Object.keys(months), (month) => {
    const days = months[month];
    return `setups ${hash(days.map(({ choice }) => choice))}, boards ${hash(days.map(({ deal }) => deal))}`;
  });
  return { "daily boards": pins };
}
