// The engine group: finding moves and dealing, beside the plain search that the tests check them with.
import assert from "node:assert/strict";
import { type Board, dealBoard, type DealOptions, GRAVITIES, listMoves } from "../../game/mod.ts";
import { plainMoves } from "../game/link/reference.ts";
import { duration, figure, ratioRow, type Row } from "./figures.ts";
import { measureJourney } from "./journey.ts";
import { plainDeal } from "./plain_deal.ts";
import { timeEach } from "./timing.ts";

const KINDS = 36;

/** Full boards, one under each gravity that moves tiles. */
function dealsOf(cols: number, rows: number): DealOptions[] {
  const shape = Array(rows).fill("#".repeat(cols)).join("/");
  const gravities = GRAVITIES.filter((gravity) => gravity !== "none");
  return gravities.map((gravity, seed) => ({ shape, kinds: KINDS, gravity, seed }));
}

function sameKindPairs({ cells }: Board): number {
  return cells.reduce((sum, tile, index) => sum + cells.slice(index + 1).filter((t) => t === tile).length, 0);
}

export function measureEngine(): Promise<Row[]> {
  const [deals, largeDeals] = [dealsOf(16, 9), dealsOf(30, 16)];
  const [boards, largeBoards] = [deals, largeDeals].map((all) => all.map((deal) => dealBoard(deal).board));
  assert.deepEqual(plainDeal(deals[0]), dealBoard(deals[0]), "the baseline must make the same deal");
  const [list, plainList, largeList, deal, largeDeal] = timeEach(
    () => boards.map(listMoves),
    () => boards.map(plainMoves),
    () => largeBoards.map(listMoves),
    () => deals.map(dealBoard),
    () => largeDeals.map(dealBoard),
  ).map((time) => time / deals.length);
  const [slowDeal] = timeEach(() => deals.map(plainDeal)).map((time) => time / deals.length);
  const growth = sameKindPairs(largeBoards[0]) / sameKindPairs(boards[0]);
  const growthRow = (what: string, large: number, small: number): Row => ({
    ...ratioRow(what, large, small, "16×9", growth),
    target: `at most ${figure(growth)}×, as the same-kind pairs`,
  });

  return Promise.resolve([
    {
      what: `\`listMoves\`, full 16×9 board of ${KINDS} kinds`,
      measured: `${duration(list)} (${figure(plainList / list)}× as fast)`,
      baseline: `${duration(plainList)}, plain search`,
      target: "at least 50× as fast",
      met: plainList / list >= 50,
    },
    {
      what: "Solvable 16×9 deal under gravity",
      measured: duration(deal),
      baseline: `${duration(slowDeal)}, plain search`,
      target: "at most 1 ms",
      met: deal <= 1,
    },
    growthRow("`listMoves` at 30×16", largeList, list),
    growthRow("Deal at 30×16", largeDeal, deal),
    measureJourney(),
  ]);
}
