// A save with any one value changed is dropped when it is read, or is a game that can go on.
import assert from "node:assert/strict";
import { playBack } from "../../game/round/replay.ts";
import { step } from "../../game/round/round.ts";
import { LINK_SAVE, SLIDE_SAVE, withChange } from "./saves.ts";

// Deno's own storage is a file that outlasts the test.
for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, area, { value: { getItem: () => null, setItem() {} } });
}
const { saves } = await import("../../static/core/storage/saves.ts");

const read = (save) => saves.of("").read(JSON.stringify({ v: 1, data: [save] })).value[0];

/** The path to each plain value inside a JSON value. */
function leavesOf(value) {
  if (typeof value !== "object") return [[]];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part).map((path) => [key, ...path]));
}

/** Mostly values of the right type, since those get past the schema to the code behind it. */
function oddValuesFor(key) {
  const numbers = [0, 1, 5, 9, 2 ** 31, 2 ** 53 - 1, -1];
  return {
    hash: [
      "",
      "junk",
      "#/room/new",
      "#/daily",
      "#/campaign/18",
      "#/slide?size=5",
      "#/link?level=1&mode=demo",
    ],
    picture: ["scene:gone", "host:\ud800", "room:x", "own:"],
    terms: ["race", "grab", "team", "relaxed", "campaign"],
    do: ["undo", "resume", "expire", "bomb", "slide", "hint"],
    puzzle: ["link", "slide"],
    shape: ["heart", "fish"],
    gravity: ["none", "outward"],
    attempt: ["demo", null],
  }[key] ?? numbers;
}

Deno.test("a save for another screen or for a room's terms is dropped", () => {
  for (const hash of ["", "junk", "#/room/new", "#/daily"]) {
    assert.equal(read({ ...LINK_SAVE, hash }), undefined, hash);
  }
  for (const terms of ["race", "grab", "team"]) {
    assert.equal(read(withChange(LINK_SAVE, "replay.spec.terms", terms)), undefined, terms);
  }
});

Deno.test("a mutated save that is kept plays back to a game that can be paused and resumed", () => {
  const mutants = [LINK_SAVE, SLIDE_SAVE].flatMap((save) =>
    leavesOf(save).flatMap((path) =>
      oddValuesFor(path.at(-1)).map((value) => withChange(save, path.join("."), value))
    )
  );
  const kept = mutants.map(read).filter(Boolean);
  assert.ok(kept.length > 100 && kept.length < mutants.length, `${kept.length} of ${mutants.length}`);
  for (const { replay } of kept) {
    let { round } = playBack(replay);
    for (const command of round.status === "paused" ? ["resume"] : ["pause", "resume"]) {
      ({ round } = step(round, { at: round.at, command: { do: command } }));
    }
    assert.equal(round?.status, "playing", JSON.stringify(replay));
  }
});

Deno.test("a save whose address ends in a plain dot is still read", () => {
  const hash = "#/link?layout=%23%23%2F..";
  assert.equal(read({ ...LINK_SAVE, hash })?.hash, hash);
});
