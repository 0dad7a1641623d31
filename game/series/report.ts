// The class report: who missed which card and for what.
import { type Card, cardKey } from "../decks/deck.ts";
import type { RoundResult, Row, SeriesRecord } from "./record.ts";
import type { Contestant, Series } from "./series.ts";
import { playerTable } from "./table.ts";

/** Over several rounds a cell shows the one of these that comes last. */
const STATES = ["taken", "unsolved", "right", "helped", "missed"] as const;
export type CardCell = { misses: number; state: typeof STATES[number] };

export type PupilReport = {
  contestant: Contestant;
  place: number;
  points: number;
  /** The rounds that they were in. */
  turns: number;
  /** The boards that they cleared, and the milliseconds that those took together. */
  cleared: number;
  time: number | null;
  /** Right pairs among all that they tried in rounds of cards, from 0 to 1. Null if they tried none. */
  accuracy: number | null;
  rounds: (Row | null)[];
  /** Indices into the report's cards. */
  missed: number[];
  /** One for each of the report's cards; null for one that they never had. */
  cells: (CardCell | null)[];
};

export type CardReport = Card & {
  /** Its place in its deck, from 1. */
  number: number;
  misses: number;
  /** How many pupils missed it, of how many who had it. */
  pupils: number;
  seenBy: number;
  /** The commonest first. `card` is an index into the report's cards. */
  mistakenFor: { card: number; count: number }[];
};

/** Pupils in the order of the standings, and the most missed cards first. */
export type ClassReport = { pupils: PupilReport[]; cards: CardReport[] };

export function classReport({ series, rounds }: SeriesRecord): ClassReport {
  const table = playerTable(series);
  const rowsOf = table.map(({ contestant }) =>
    rounds.map(({ rows }) => rows.find(({ id }) => id === contestant.id) ?? null)
  );
  const { cards, places } = listCards(rounds, new Set(rowsOf.flat()));

  const pupils = table.map(({ contestant, place, points }, pupil): PupilReport => {
    const rows = rowsOf[pupil];
    const cells = cellsOf(rows, places, cards.length);
    const times = rows.flatMap((row) => row?.time ?? []);
    const tried = rows.flatMap((row) => row?.answered ? [row] : []);
    const [right, wrong] = [sum(tried.map(({ pairs }) => pairs)), sum(tried.map(({ misses }) => misses))];
    return {
      contestant,
      place,
      points,
      turns: rows.filter(Boolean).length,
      cleared: times.length,
      time: times.length > 0 ? sum(times) : null,
      accuracy: right + wrong > 0 ? right / (right + wrong) : null,
      rounds: rows,
      missed: cells.flatMap((cell, card) => cell?.misses ? [card] : []),
      cells,
    };
  });

  return {
    pupils,
    cards: cards.map(({ card, number, misses, mistakes }, index) => ({
      ...card,
      number,
      misses,
      pupils: pupils.filter(({ cells }) => cells[index]?.misses).length,
      seenBy: pupils.filter(({ cells }) => cells[index]).length,
      mistakenFor: [...mistakes].map(([other, count]) => ({ card: cards.indexOf(other), count }))
        .sort((a, b) => b.count - a.count),
    })),
  };
}

/** Those on a relay's list who never played, and so have no row that could be read as all wrong. */
export function withoutTurn({ isRelay, rules, contestants }: Series): string[] {
  return isRelay ? rules.roster.filter((listed) => !contestants.some(({ name }) => name === listed)) : [];
}

type Tally = { card: Card; number: number; misses: number; mistakes: Map<Tally, number> };

/** Equal cards of several rounds or decks are one. `places` says where each round's cards are in the list. */
function listCards(rounds: RoundResult[], counted: Set<Row | null>): { cards: Tally[]; places: number[][] } {
  const byFaces = new Map<string, Tally>();
  const tallies = rounds.map(({ cards, rows }) => {
    const own = cards.map(({ index, ...card }) => {
      const key = cardKey(card);
      if (!byFaces.has(key)) byFaces.set(key, { card, number: index + 1, misses: 0, mistakes: new Map() });
      return byFaces.get(key)!;
    });
    for (const row of rows.filter((row) => counted.has(row))) {
      for (const [card, other, count] of row.answered?.misses ?? []) {
        own[card].misses += count;
        own[card].mistakes.set(own[other], (own[card].mistakes.get(own[other]) ?? 0) + count);
      }
    }
    return own;
  });
  const cards = [...byFaces.values()].sort((a, b) => b.misses - a.misses);
  return { cards, places: tallies.map((own) => own.map((tally) => cards.indexOf(tally))) };
}

function cellsOf(rows: (Row | null)[], places: number[][], count: number): (CardCell | null)[] {
  const cells = new Array<CardCell | null>(count).fill(null);
  for (const [round, row] of rows.entries()) {
    if (!row?.answered) continue;
    const { seen, misses, helped, unsolved, taken } = row.answered;
    for (const card of seen) {
      const missed = sum(misses.filter((miss) => miss[0] === card).map((miss) => miss[2]));
      const state = missed
        ? "missed"
        : taken?.includes(card)
        ? "taken"
        : helped.includes(card)
        ? "helped"
        : unsolved.includes(card)
        ? "unsolved"
        : "right";
      const cell = cells[places[round][card]] ??= { misses: 0, state };
      cell.misses += missed;
      if (STATES.indexOf(state) > STATES.indexOf(cell.state)) cell.state = state;
    }
  }
  return cells;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
