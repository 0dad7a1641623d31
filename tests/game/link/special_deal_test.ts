// Dealing layouts: every deal can be cleared, and one that can't be made fails with its cause.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { formatBoard, kindOf } from "../../../game/link/board.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { checkLayout } from "../../../game/link/special/check.ts";
import { readLayout } from "../../../game/link/special/layout.ts";
import { explainLayout, isHopeless } from "../../../game/link/special/refusal.ts";
import { dealLayout, KEY_KIND } from "../../../game/link/special/deal.ts";
import { reshuffleField } from "../../../game/link/special/reshuffle.ts";
import { isAny } from "../../../game/link/special/rules.ts";
import { fuseEnds } from "../../../game/link/special/timers.ts";
import { SpecSchema } from "../../../game/round/round.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { LINK, specOf } from "../round/rounds.ts";
import { drawnGame, gravities, layouts } from "./layouts.ts";
import { blankGrid, canBeCleared, gridOf, layoutOfGrid, plainlySolves } from "./special_reference.ts";

Deno.test("a layout deals for every seed or for none, as drawn, and its solution clears it", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(
      layouts(12, 8),
      gravities,
      fc.integer({ min: 1, max: 62 }),
      fc.nat(),
      (layout, gravity, kinds, seed) => {
        const fault = checkLayout(layout, gravity);
        outcomes.add(fault?.cause ?? "dealt");
        for (const each of [seed, seed + 1]) {
          const deal = dealLayout({ layout, kinds, gravity, seed: each });
          if (fault) return assert.deepEqual(deal, fault);
          const grid = gridOf(deal);
          assert.equal(layoutOfGrid(grid), layout);
          assert.ok(
            grid.cells.every(({ is, kind }) =>
              is === "K" ? kind === KEY_KIND : !(kind > Math.min(kinds, 36))
            ),
          );
          assert.ok(plainlySolves(grid, deal.solution, gravity));
        }
      },
    ),
    { seed: 1, numRuns: 120 },
  );
  for (const outcome of ["dealt", "walled-in", "ice", "no-partner"]) {
    assert.ok(outcomes.has(outcome), outcome);
  }
});

Deno.test("a small layout is refused exactly when no order of moves clears it", () => {
  let refused = 0;
  fc.assert(
    fc.property(layouts(4, 4), gravities, (layout, gravity) => {
      const fault = checkLayout(layout, gravity);
      if (fault?.cause === "no-tiles") return;
      if (fault) refused++;
      assert.equal(fault === null, canBeCleared(blankGrid(layout), gravity));
    }),
    { seed: 2, numRuns: 350 },
  );
  assert.ok(refused > 30, `${refused} refused`);
});

Deno.test("a fault names its cause and the cells or the row to blame", () => {
  const faults = {
    "": { cause: "no-tiles", cells: [] },
    "X=.": { cause: "no-tiles", cells: [] },
    "##/#Z": { cause: "character", cells: [], row: 2, character: "Z" },
    "##/##/#": { cause: "ragged", cells: [], row: 3 },
    ["#".repeat(32)]: { cause: "too-large", cells: [] },
    ["#".repeat(1e6)]: { cause: "too-large", cells: [] },
    "###": { cause: "odd", cells: [] },
    "#L#L": { cause: "key-count", cells: [1, 3] },
    "#K#L": { cause: "key-count", cells: [1] },
    "#X#/X#X/#X.": { cause: "walled-in", cells: [4] },
    "#X/X#": { cause: "no-partner", cells: [0, 3] },
    "####.*/####../####.#": { cause: "ice", cells: [5] },
    "#L##/LKL#/#L#K": { cause: "keys", cells: [5, 11] },
    "..X..../.X#..X./..XXX../####..#/####...": { cause: "no-partner", cells: [9] },
  };
  for (const [layout, fault] of Object.entries(faults)) {
    assert.deepEqual(checkLayout(layout, "none"), fault, layout.slice(0, 50));
  }
});

Deno.test("a layout as people type it is the same as a clean one", () => {
  const options = { kinds: 3, gravity: "down", seed: 7 };
  const clean = dealLayout({ layout: "#X?K/.*LK/#C..", ...options });
  assert.ok(clean.board);
  for (const layout of ["#x?k/.*lk/#c../", "\r\n #X?K\r\n .*LK \r\n#C..\n", "＃Ｘ？Ｋ／。＊ＬＫ／＃Ｃ。。"]) {
    assert.deepEqual(dealLayout({ layout, ...options }), clean);
    assert.equal(
      linkPuzzle.setups.keyOf({ ...LINK, layout }),
      linkPuzzle.setups.keyOf({ ...LINK, layout: "#X?K/.*LK/#C.." }),
    );
  }
});

Deno.test("the largest layouts come to an answer, also where every try fails at its end", () => {
  const rows = (first) => [...first, ...Array(16 - first.length).fill("#".repeat(30))].join("/");
  assert.equal(checkLayout(rows([]), "centre"), null);
  const stranded = rows(["*X" + "#".repeat(28), "X" + "#".repeat(29)]);
  assert.deepEqual(checkLayout(stranded, "none"), { cause: "ice", cells: [0] });
});

Deno.test("a spec whose layout can't be dealt is not read, and no layout is ranked", () => {
  assert.ok(v.is(SpecSchema, specOf({ ...LINK, layout: "#X/#X" })));
  assert.ok(!v.is(SpecSchema, specOf({ ...LINK, layout: "#X/X#" })));
  assert.equal(tableOf(specOf({ ...LINK, layout: "##" })), null);
});

Deno.test("a fuse is long enough for the deal's solution, and short enough to matter", () => {
  for (let seed = 0; seed < 20; seed++) {
    const layout = "########/##F#####/#####F##/########/###F####/########";
    const deal = dealLayout({ layout, gravity: "down", seed });
    fuseEnds(deal).forEach((end, index) => {
      const length = deal.solution.length - end / 2;
      assert.ok(deal.solution.slice(0, length).flat().includes(deal.marks.fuses[index]));
      assert.ok(length <= 20, `${length} pairs`);
    });
  }
});

Deno.test("a shuffle keeps the tiles and the layout, and can be cleared", () => {
  fc.assert(
    fc.property(layouts(8, 6), gravities, fc.nat(), (layout, gravity, seed) => {
      const deal = dealLayout({ layout, kinds: 5, gravity, seed });
      if (deal.cause) return;
      const shuffled = reshuffleField(deal, gravity, seed);
      assert.equal(layoutOfGrid(gridOf(shuffled)), layout);
      assert.deepEqual(shuffled.board.cells.toSorted(), deal.board.cells.toSorted());
      assert.ok(plainlySolves(gridOf(shuffled), shuffled.solution, gravity));
    }),
    { seed: 3, numRuns: 100 },
  );
});

Deno.test("a shuffle of any board can be cleared, and obstacles give way only where they must", () => {
  let gaveWay = 0;
  fc.assert(
    fc.property(layouts(4, 3), gravities, fc.nat(), (layout, gravity, seed) => {
      if (checkLayout(layout, gravity)?.cause === "no-tiles") return;
      const faces = layout.replace(/[^/K]/g, "A").replaceAll("K", "9");
      const shuffled = reshuffleField(drawnGame(layout, faces).position, gravity, seed);
      assert.ok(plainlySolves(gridOf(shuffled), shuffled.solution, gravity));
      assert.ok(shuffled.marks.keys.every((tile) => kindOf(tile) === KEY_KIND));
      if (!isAny(shuffled.gaveWay)) return;
      gaveWay++;
      assert.ok(!canBeCleared(blankGrid(layout), gravity));
    }),
    { seed: 4, numRuns: 200 },
  );
  assert.ok(gaveWay > 20, `${gaveWay} gave way`);
});

Deno.test("a seed deals the same layout in every release", () => {
  const deal = dealLayout({ layout: "K#*##L/#X#=#?/C##F#K", kinds: 4, gravity: "down", seed: 7 });
  assert.equal(formatBoard(deal.board), "9ADABA/A.B.CD/CBCCB9");
});

Deno.test("a layout is called hopeless only if it is, and a search that gave up says so", () => {
  let hopeless = 0;
  fc.assert(
    fc.property(layouts(4, 4), fc.oneof(fc.constant("none"), gravities), (layout, gravity) => {
      if (["no-tiles", "key-count"].includes(checkLayout(layout, gravity)?.cause)) return;
      const isSo = isHopeless(readLayout(layout), gravity);
      if (isSo) hopeless++;
      assert.equal(isSo, !canBeCleared(blankGrid(layout), gravity));
    }),
    { seed: 3, numRuns: 200 },
  );
  assert.ok(hopeless > 15, `${hopeless} hopeless`);
  const lonelyIce = "##########.*/".repeat(2) + "##########../".repeat(6);
  assert.deepEqual(explainLayout(lonelyIce, "none"), { cause: "ice", cells: [11, 23] });
  const crowded = ".#X#X=####X##XX*/XX*#######*##X#=/*X###=#*####X##X/=*X#*#X*##*XX##X/#*##X##=####=X#=/" +
    "*X#XX#=X#X####*X/#*#=##=X#X###=*=/#=#X#####***X###/##*#X##=X##*X#*#";
  assert.equal(explainLayout(crowded, "down").gaveUp, true);
});
