// Lianliankan in play: pairs, items, combos, the bonus and dead boards.
import assert from "node:assert/strict";
import { LEVELS, levelSetup } from "../../../game/link/levels.ts";
import { COMBO_WINDOW, lineOf } from "../../../game/link/pair.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { formatBoard, GRAVITIES } from "../../../game/mod.ts";
import { ITEMS, readTerms } from "../../../game/core/terms.ts";
import { Game, LINK, specOf } from "../round/rounds.ts";
import { plainMoves } from "./reference.ts";

const drawn = (game) => formatBoard(game.position.board);

Deno.test("a pair goes with its line, and each wrong pair has its own refusal", () => {
  const game = Game.onBoard("ABCC/BADD");
  assert.equal(game.try(game.pair(0, 1)), "different");
  assert.equal(game.try(game.pair(0, 5)), "blocked");
  assert.equal(game.try(game.pair(2, 2)), "blocked");
  const [removed] = game.do(game.pair(3, 2));
  assert.deepEqual(removed.line, [{ row: 0, col: 3 }, { row: 0, col: 2 }]);
  assert.deepEqual([drawn(game), game.position.left], ["AB../BADD", 6]);
  assert.equal(game.try(game.pair(3, 2)), "gone");
  assert.equal(game.try({ do: "slide", piece: 1 }), "not-allowed");
});

const ANY_PAIR = { ...readTerms("solo"), anyPair: true };

Deno.test("under terms with any pair, a right pair goes without a line, and no wrong one does", () => {
  const game = Game.onBoard("ABCC/BADD", { terms: ANY_PAIR });
  assert.equal(game.try(game.pair(0, 1)), "different");
  assert.equal(game.try(game.pair(2, 2)), "blocked");
  const [removed] = game.do(game.pair(0, 5));
  assert.deepEqual(removed.line, [{ row: 0, col: 0 }, { row: 1, col: 1 }]);
  assert.equal(drawn(game), ".BCC/B.DD");
});

Deno.test("under those terms a board without a line is not shuffled, and hints, bombs and bots still work", () => {
  for (const finish of ["hint", "bomb", "plan"]) {
    const game = Game.onBoard("ABCC/BA..", { terms: ANY_PAIR });
    assert.deepEqual(game.do(game.pair(2, 3)).map(({ is }) => is), ["removed"]);
    assert.equal(drawn(game), "AB../BA..");
    game.do(finish === "plan" ? game.plan()[0] : finish);
    if (finish === "hint") game.do({ do: "pair", a: game.position.hint[0], b: game.position.hint[1] });
    assert.equal(game.position.left, 2, finish);
  }
});

Deno.test("a tile that has just gone can't be paired again, and others of its kind are untouched", () => {
  const game = Game.onBoard("AAAA");
  game.do(game.pair(0, 1));
  assert.equal(game.try(game.pair(1, 2)), "gone");
  assert.equal(drawn(game), "..AA");
});

Deno.test("moves in the same millisecond all count, and name the same tiles after gravity", () => {
  const game = Game.onBoard("BB/AA", { gravity: "down" });
  game.do(game.pair(2, 3), 5);
  game.do(game.pair(0, 1), 5);
  assert.deepEqual([drawn(game), game.round.status], ["../..", "won"]);
});

Deno.test("a hint asked for at once points at where the tiles land", () => {
  const game = Game.onBoard("BB/AA", { gravity: "down" });
  game.do(game.pair(2, 3));
  game.do("hint");
  assert.deepEqual(lineOf(game.position.board, game.position.hint), [{ row: 1, col: 0 }, { row: 1, col: 1 }]);
});

Deno.test("asking 20 times while a hint shows spends one, and a move or a shuffle takes it down", () => {
  const game = new Game(specOf(LINK));
  const { hint } = game.position.stock;
  game.do("hint");
  for (let i = 0; i < 19; i++) assert.equal(game.try("hint"), "hint-showing");
  assert.equal(game.position.stock.hint, hint - 1);
  game.move();
  game.do("hint");
  game.do("shuffle");
  assert.equal(game.position.hint, null);
});

Deno.test("a team's hint stays until one of its own tiles goes", () => {
  const game = Game.onBoard("AAAA/BBCC", { terms: "team" });
  const hint = game.position.hint = game.dealt.slice(0, 2);
  game.do(game.pair(4, 5));
  assert.deepEqual(game.position.hint, hint);
  game.do(game.pair(1, 2));
  assert.equal(game.position.hint, null);
});

Deno.test("every level starts with each item and three shuffles, and each runs out", () => {
  for (let level = 1; level <= LEVELS.length; level++) {
    for (const item of ITEMS) {
      const game = new Game(specOf(levelSetup(level)));
      const count = game.position.stock[item];
      assert.ok(item === "shuffle" ? count === 3 : count >= 1);
      for (let left = count - 1; left >= 0; left--) {
        game.do(item);
        assert.equal(game.position.stock[item], left);
        if (item === "hint") game.move();
      }
      assert.equal(game.try(item), "none-left");
    }
  }
});

Deno.test("the terms decide which items there are", () => {
  const offered = (terms) =>
    ITEMS.filter((item) => new Game(specOf(LINK, terms)).try(item) !== "not-allowed");
  for (const terms of ["solo", "campaign", "team"]) assert.deepEqual(offered(terms), ITEMS);
  for (const terms of ["race", "relaxed"]) assert.deepEqual(offered(terms), ["hint", "shuffle", "bomb"]);
  assert.deepEqual(offered("grab"), []);
});

Deno.test("each shuffle rearranges the tiles anew, in the cells that they hold", () => {
  const game = new Game(specOf(LINK));
  game.move();
  const boards = [drawn(game)];
  for (let i = 0; i < 3; i++) {
    assert.deepEqual(game.do("shuffle"), [{ is: "shuffled", dead: false }]);
    boards.push(drawn(game));
  }
  assert.equal(new Set(boards).size, 4);
  assert.equal(new Set(boards.map((board) => board.replace(/\w/g, "#"))).size, 1);
});

Deno.test("a bomb removes a pair that links, and can win the round", () => {
  const game = Game.onBoard("ABCC/BADD");
  assert.equal(game.do("bomb")[0].bomb, true);
  assert.ok(["AB../BADD", "ABCC/BA.."].includes(drawn(game)));
  const last = Game.onBoard("AA");
  last.do("bomb");
  assert.equal(last.round.status, "won");
});

Deno.test("Add time gives ten seconds", () => {
  const game = new Game(specOf(LINK));
  const { limit } = game.position;
  game.do("time", limit - 1);
  game.move(limit + 9999);
  assert.equal(game.try("hint", limit + 10_000), "time-up");
});

Deno.test("quick pairs earn more each time up to a cap, and a slow one starts again", () => {
  const game = new Game(specOf(levelSetup(5)));
  const points = Array.from({ length: 11 }, () => game.move(game.round.at + COMBO_WINDOW)[0].points);
  assert.deepEqual(points, [10, 15, 20, 25, 30, 35, 40, 45, 50, 50, 50]);
  assert.equal(game.move(game.round.at + COMBO_WINDOW + 1)[0].combo, 1);
  assert.equal(game.position.score, 380);
});

Deno.test("a bomb neither extends a combo nor breaks it, and a late move ends it", () => {
  const game = new Game(specOf(levelSetup(5)));
  game.move(100);
  assert.equal(game.do("bomb", 200)[0].points, 10);
  assert.equal(game.move(300)[0].combo, 2);
  game.do("bomb", 3000);
  assert.equal(game.move(3400)[0].combo, 1);
  assert.deepEqual([game.move(3500, true)[0].points, game.move(3501, true)[0].points], [10, 10]);
  assert.equal(game.move(3600)[0].combo, 1);
});

Deno.test("a win earns a bonus for each whole second left, unless there is no limit", () => {
  const game = Game.onBoard("AA", { limit: 60_000 });
  assert.deepEqual(game.do(game.pair(0, 1), 49_500)[1], { is: "bonus", points: 20 });
  assert.equal(game.position.score, 30);
  const relaxed = Game.onBoard("AA", { terms: "relaxed" });
  relaxed.do(relaxed.pair(0, 1));
  assert.equal(relaxed.position.score, 10);
});

Deno.test("a dead board is announced and shuffled, for a shuffle in solo play if one is left, else free", () => {
  for (const [terms, before, after] of [["solo", 3, 2], ["solo", 0, 0], ["race", 3, 3], ["team", 1, 1]]) {
    const game = Game.onBoard("ABC/BAC", { terms, stock: { shuffle: before } });
    assert.deepEqual(game.do(game.pair(2, 5))[1], { is: "shuffled", dead: true });
    assert.equal(game.position.stock.shuffle, after);
    assert.equal(plainMoves(game.position.board).length, 2);
  }
});

Deno.test("careless play meets dead boards under every gravity, and still always ends in a win", () => {
  for (const gravity of GRAVITIES) {
    let shuffles = 0;
    for (let seed = 0; shuffles === 0; seed++) {
      const game = new Game(specOf({ ...levelSetup(9), gravity }, "grab", seed)).finish();
      assert.deepEqual([game.round.status, game.log.length], ["won", 72]);
      shuffles = game.position.shuffles;
      assert.ok(seed < 100, gravity);
    }
  }
});

Deno.test("a longer line, or one with more bends, takes more effort", () => {
  const effort = (text) => {
    const game = Game.onBoard(text);
    const cells = text.replaceAll("/", "");
    return linkPuzzle.bots.effort(game.position, game.pair(cells.indexOf("A"), cells.lastIndexOf("A")));
  };
  const efforts = ["AA.BB", "A.A/BB.", "AB/.A/B.", "ABA/.B.", "ABB..A"].map(effort);
  for (let i = 1; i < efforts.length; i++) assert.ok(efforts[i] > efforts[i - 1], efforts.join());
});
