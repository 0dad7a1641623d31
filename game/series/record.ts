// What the host keeps of a series: its standings, and how each player did in each round.
import { type Card, parseDeckRef } from "../decks/deck.ts";
import { deckOf, rulesOf, type Setup } from "../puzzles.ts";
import type { Match } from "../room/match.ts";
import { type ModeName, modeOf } from "../room/settings.ts";
import { firstTryOf, scoresOf } from "./points.ts";
import type { Identity, Kind, Series } from "./series.ts";

/** Cards are named by their place in the round's `cards`. */
export type Answered = {
  seen: number[];
  /** A card, the one that it was mistaken for, and how often. */
  misses: [card: number, mistakenFor: number, count: number][];
  helped: number[];
  unsolved: number[];
  /** Those that someone else removed from a shared board. */
  taken?: number[];
};

/** `time` is how long they took over a board that was cleared. */
export type Row = {
  id: string;
  team: number | null;
  handicap: number;
  place: number;
  points: number;
  time: number | null;
  share: number;
  pairs: number;
  misses: number;
  answered?: Answered;
  /** The share right at the first try, if places went by it. */
  firstTry?: number;
  /** The row that this one was taken over from, then the seat's own if it had one too. */
  parts?: Row[];
};

/** `round` is its index in the playlist. A card's `index` is its place in the version of the deck that `setup` names. */
export type RoundResult = {
  round: number;
  mode: ModeName;
  setup: Setup;
  double: boolean;
  units?: string[];
  cards: (Card & { index: number })[];
  rows: Row[];
};

/** `at` is when its first round ended, in milliseconds since 1970. `rounds` follow the series' `played`. */
export type SeriesRecord = {
  v: number;
  id: string;
  room: string;
  at: number;
  series: Series;
  rounds: RoundResult[];
  /** Each seat's player by id, for the seats that have one. The host adds it when the record is read. */
  players?: Record<string, string>;
};

export type SeriesSummary = Pick<SeriesRecord, "id" | "room" | "at"> & {
  kind: Kind;
  group: string | null;
  players: number;
  rounds: number;
  isFinished: boolean;
  isPractice?: true;
  /** The id of the last deck with units that was played, and which of them. None are the whole deck. */
  deck?: string;
  units?: string[];
};

/** `next` asks for the page after, if there is one. `groups` are the classes of all the caller's series. */
export type SeriesPage = { series: SeriesSummary[]; next: string | null; groups: string[] };

export function resultOf(match: Match): RoundResult {
  const { round, double, spec, units } = match.series!;
  const cards: RoundResult["cards"] = [];
  const rows = scoresOf(match).map(
    ({ entrant, place, points, share, time }): Row => {
      const { id, board, pairs, effort } = entrant;
      const { spec, position } = match.rounds[board];
      const review = modeOf(match).isBlind ? null : rulesOf(spec).cards?.review(spec.setup, position, id);
      const { team, handicap, enteredAt } = effort!;
      const spent = time === null ? null : time - enteredAt;
      const row = {
        id,
        team,
        handicap,
        place,
        points,
        time: spent,
        share,
        pairs,
        misses: review?.misses.length ?? 0,
      };
      if (!review) return row;

      cards.push(...review.cards.filter((card) => !cards.some(({ index }) => index === card.index)));
      const placeOf = (index: number): number => cards.findIndex((card) => card.index === index);
      const misses: Answered["misses"] = [];
      for (const [card, other] of review.misses.map((miss) => miss.map(placeOf))) {
        const repeated = misses.find((miss) => miss[0] === card && miss[1] === other);
        if (repeated) repeated[2]++;
        else misses.push([card, other, 1]);
      }
      const seen = review.cards.map(({ index }) => placeOf(index));
      const firstTry = firstTryOf(match, entrant);
      return {
        ...row,
        ...firstTry !== null && { firstTry },
        answered: {
          seen,
          misses,
          helped: review.helped.map(placeOf),
          unsolved: review.unsolved.map(placeOf),
          ...review.taken.length > 0 && { taken: review.taken.map(placeOf) },
        },
      };
    },
  );
  return { round, mode: match.mode, setup: spec.setup, double, ...units && { units }, cards, rows };
}

/** The record without some people, known by their seat or their name. The others keep their places and points. */
export function recordWithout(
  record: SeriesRecord,
  isOut: (person: Identity & { id?: string }) => boolean,
): SeriesRecord {
  const { contestants, gone, rules, pupils } = record.series;
  const out = [...contestants, ...gone].filter(isOut);
  const stays = ({ id }: { id: string }): boolean => !out.some((person) => person.id === id);
  const roster = rules.roster.filter((name) =>
    !isOut({ name }) && !out.some((person) => person.name === name)
  );
  return {
    ...record,
    series: {
      ...record.series,
      contestants: contestants.filter(stays),
      gone: gone.filter(stays),
      rules: { ...rules, roster },
      ...pupils && { pupils: pupils.filter(({ name }) => roster.includes(name)) },
    },
    rounds: record.rounds.map((round) => ({ ...round, rows: round.rows.filter(stays) })),
  };
}

export function summariseRecord({ id, room, at, series, rounds }: SeriesRecord): SeriesSummary {
  const { kind, rules: { group }, contestants, phase, lesson } = series;
  const last = rounds.filter(({ units }) => units).pop();
  return {
    id,
    room,
    at,
    kind,
    group,
    players: contestants.length,
    rounds: rounds.length,
    isFinished: phase === "champion",
    ...lesson && { isPractice: true },
    ...last && { deck: parseDeckRef(deckOf(last.setup)!)!.id, units: last.units },
  };
}
