// Feeds junk and damaged valid input to every parser, and what gets through to the code behind it.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readJson } from "../../game/core/json.ts";
import { dealBoard, formatBoard, listMoves, parseBoard } from "../../game/mod.ts";
import { recoverRooms } from "../../game/room/journal.ts";
import { ClientMessageSchema } from "../../game/room/messages.ts";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { HeldSchema } from "../../game/room/replica.ts";
import { DEFAULT_SETTINGS, MODES } from "../../game/room/settings.ts";
import { judgeSubmission, SubmissionSchema } from "../../game/records/record.ts";
import { playBack, ReplaySchema } from "../../game/round/replay.ts";
import { readChat, readName } from "../../game/core/text.ts";
import { boardTexts, evenShapes } from "./link/boards.ts";
import { helloOf, ROOM, tokenOf, ulidOf, Venue } from "./room/venue.ts";
import { Game, LINK, SLIDE, specOf } from "./round/rounds.ts";

const anyText = fc.string({ unit: "binary" });
const EDGES = [
  undefined,
  null,
  -1,
  0,
  0.5,
  10,
  2 ** 32,
  2 ** 53 - 1,
  1e308,
  "",
  "__proto__",
  "\ud800",
  [],
  {},
];
const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.integer({ min: -1, max: 70 }),
  fc.constantFrom(...EDGES),
  fc.constantFrom("slide", "link", "pair", "undo", "pause", "expire", "time", "relaxed", "grab", "heart"),
);

/** The path to each part of a JSON value. Of an array, only the first and the last item are entered. */
function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [[]];
  const paths = Object.values(value).flatMap((part, turn, parts) =>
    Array.isArray(value) && turn > 0 && turn < parts.length - 1
      ? []
      : pathsIn(part).map((path) => [turn, ...path])
  );
  return [[], ...paths];
}

/** Each sample with each edge value in each place, which chance alone would take long to cover. */
function edgeCases(samples) {
  return samples.flatMap((sample) =>
    pathsIn(sample).flatMap((path) => EDGES.map((edge) => JSON.stringify(damage(sample, path, edge)) ?? ""))
  );
}

/** Replaces or removes the part of a JSON value that the path leads to. */
function damage(value, [turn, ...path], odd) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return odd;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(value), { [key]: damage(value[key], path, odd) });
}

function splices(texts) {
  return fc.tuple(texts, fc.nat(), fc.nat(3), fc.string({ maxLength: 2 })).map(
    ([text, where, cut, insert]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + cut);
    },
  );
}

/** The samples as JSON: whole, with a value damaged, with their text damaged, or replaced by junk. */
function mutants(samples) {
  const sample = fc.constantFrom(...samples);
  const whole = sample.map((value) => JSON.stringify(value));
  const path = fc.array(fc.nat(1000), { minLength: 2, maxLength: 6 });
  const damaged = fc.tuple(sample, path, fc.option(oddValues, { nil: undefined }))
    .map((parts) => JSON.stringify(damage(...parts)) ?? "");
  return fc.oneof(whole, { arbitrary: damaged, weight: 6 }, splices(whole), fc.json(), anyText);
}

/** Checks the property on all that the schema lets through, and that this is neither nothing nor everything. */
async function fuzz(schema, samples, numRuns, check) {
  for (const value of edgeCases(samples).map((text) => readJson(schema, text))) if (value) check(value);
  let read = 0;
  await fc.assert(
    fc.property(mutants(samples), (text) => {
      const value = readJson(schema, text);
      if (value === null) return;
      read++;
      check(value);
    }),
    { seed: 1, numRuns },
  );
  assert.ok(read > numRuns / 10 && read < numRuns * 0.9, `${read} of ${numRuns} were read`);
}

const replays = [LINK, SLIDE].flatMap((setup) =>
  ["solo", "relaxed"].map((terms) => {
    const game = new Game(specOf(setup, terms));
    for (const command of ["pause", "resume", "shuffle", "bomb", "time", "undo", "redo"]) game.try(command);
    return game.finish().replay;
  })
);

Deno.test("any replay that is read plays to its end or to a refusal", async () => {
  await fuzz(ReplaySchema, replays, 1500, (replay) => {
    const { played, refused } = playBack(replay);
    assert.equal(refused === null, played === replay.log.length);
  });
});

Deno.test("any submission that is read gets a refusal or a whole time and score", async () => {
  const samples = replays.map((replay) => ({
    name: "Ann",
    device: tokenOf(1),
    replay,
    picture: "scene:koi_pond",
  }));
  await fuzz(SubmissionSchema, [...samples, { ...samples[0], day: "2026-12-25" }], 1500, (submission) => {
    const { refused, time, score } = judgeSubmission(submission);
    assert.ok(refused || [time, score].every((number) => Number.isSafeInteger(number) && number > 0));
  });
});

const GAMES = [...MODES.map((mode) => ({ mode })), { puzzle: "slide" }];
const orders = [
  ...[{ do: "pair", a: 65, b: 129 }, { do: "slide", piece: 3 }].map((action) => ({
    do: "play",
    match: 1,
    action,
  })),
  ...["hint", "shuffle", "bomb", "time", "land"].map((item) => ({
    do: "play",
    match: 1,
    action: { do: item },
  })),
  ...["sit", "stand", "leave", "start"].map((word) => ({ do: word })),
  ...[DEFAULT_SETTINGS, ...GAMES].map((changes) => ({ do: "settings", changes })),
  { do: "use", match: 1, slot: 0, on: ulidOf(6) },
  ...[0, 5].map((place) => ({ do: "turn", match: 1, turn: 0, place })),
  { do: "ready", ready: true },
  { do: "rename", name: "Bo" },
  { do: "say", text: "hi" },
  { do: "phrase", phrase: "luck" },
  { do: "add-bot", strength: 3 },
  { do: "remove", id: ulidOf(6) },
].map((command) => ({ t: "do", n: 9, command }));

Deno.test("no run of messages breaks a room, or parts it from its clients or its journal", async () => {
  const others = [helloOf(tokenOf(1)), helloOf(tokenOf(99), { as: "watcher" }), { t: "point", tile: 1 }, {
    t: "sync",
  }];
  const texts = fc.oneof(mutants([...orders, ...others]), fc.constantFrom(...orders).map(JSON.stringify));
  const turns = fc.array(fc.tuple(fc.nat(), texts, fc.nat(3000)), { minLength: 40, maxLength: 80 });
  await fc.assert(
    fc.property(fc.constantFrom(...GAMES), turns, (game, turns) => {
      const venue = new Venue();
      const guests = venue.begin(3, game);
      const screen = venue.join({ as: "screen" });
      turns.forEach(([who, text, wait], turn) => {
        const message = readJson(ClientMessageSchema, text);
        if (message?.t === "hello") guests.push(venue.join(message));
        else if (message) guests[who % guests.length].send({ ...message, n: message.n + turn });
        venue.wait(wait);
      });
      assert.deepEqual(venue.errors, []);
      if (!screen.closeReason) assert.deepEqual(screen.replica.room, venue.room);
      const rooms = recoverRooms([], venue.journal.map((line) => JSON.parse(line)), assert.fail);
      assert.deepEqual(rooms.find(({ state }) => state.id === ROOM), venue.registry.rooms.get(ROOM)?.saved);
    }),
    { seed: 2, numRuns: 150 },
  );
});

Deno.test("no edge value in any place of a command breaks a room, in the lobby or in a match", () => {
  for (const text of edgeCases(orders)) {
    const message = readJson(ClientMessageSchema, text);
    if (!message) continue;
    const venue = new Venue();
    const guests = venue.seat(2);
    guests[0].send(message);
    for (const guest of guests) guest.send({ t: "do", n: 10, command: { do: "ready", ready: true } });
    venue.wait(COUNTDOWN);
    guests[0].send({ ...message, n: 11 });
    assert.deepEqual(venue.errors, [], text);
  }
});

Deno.test("a page that reloads with damaged held commands ends on the server's state, with none left", async () => {
  const you = new Venue().join().id;
  const pending = orders.slice(0, 6).map((order, index) => ({
    order: { ...order, n: 3 + index },
    now: 13_000,
  }));
  await fuzz(HeldSchema, [{ you, pending }], 600, (held) => {
    const venue = new Venue();
    const [ann] = venue.begin(2);
    ann.reload(held);
    assert.deepEqual([venue.errors, ann.replica.held.pending], [[], []]);
    assert.deepEqual(ann.replica.round(), venue.match.rounds[0]);
  });
});

/** The result, or null after an error that the parser meant to throw. */
function attempt(parse) {
  try {
    return parse();
  } catch (error) {
    assert.match(error.message, /^(Row \d+ of the|The|A|A \d+×\d+) (board|shape) /);
    return null;
  }
}

Deno.test("any text is a board that can be searched, or is refused with a cause", async () => {
  await fc.assert(
    fc.property(fc.oneof(splices(boardTexts()), anyText, oddValues), (text) => {
      const board = attempt(() => parseBoard(text));
      if (board) assert.deepEqual(listMoves(parseBoard(formatBoard(board))), listMoves(board));
    }),
    { seed: 3, numRuns: 1000 },
  );
});

Deno.test("any text is a shape that can be dealt, or is refused with a cause", async () => {
  await fc.assert(
    fc.property(fc.oneof(splices(evenShapes), anyText, oddValues), (shape) => {
      const deal = attempt(() => dealBoard({ shape, kinds: 9, gravity: "centre", seed: 1 }));
      if (deal) assert.equal(2 * deal.solution.length, shape.split("#").length - 1);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

Deno.test("any name or chat line is refused, or is one line that reads the same again", async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(readName, readChat),
      fc.oneof(anyText, fc.string({ unit: "binary-ascii" })),
      (read, raw) => {
        const { text } = read(raw);
        if (text === undefined) return;
        assert.doesNotMatch(text, /\p{Cc}/u);
        assert.deepEqual(read(text), { text });
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});

Deno.test("JSON nested far beyond any use is refused", () => {
  const text = `{"t":"do","n":1,"command":${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
  for (const schema of [ClientMessageSchema, SubmissionSchema, HeldSchema]) {
    assert.equal(readJson(schema, text), null);
  }
});
