// Makes one row of two seats that turn out to be one pupil, and takes that back if they were not.
import { entrantOf, type Match } from "../room/match.ts";
import { meritOf } from "./points.ts";
import type { RoundResult, Row } from "./record.ts";
import { type Contestant, contestantOf, type Feats, newContestant, type Series } from "./series.ts";

export type JoiningEvent =
  /** The seat `id` takes over the results and the board of the seat `from`, which is no more. */
  | { is: "seats-joined"; id: string; from: string }
  /** The results that `id` last took over are a row of their own again, under the name that `id` has had. */
  | { is: "seats-parted"; id: string; from: string };

/** Of a round that both played, the better result counts. Everyone else keeps their place and points. */
export function joinContestants(series: Series, id: string, from: string): void {
  series.gone = series.gone.filter((member) => member.id !== from);
  const other = contestantOf(series, from);
  if (!other) return;
  const { joined: _, ...taken } = other;
  const { joined: __, ...own } = contestantOf(series, id) ?? newContestant(series, { ...taken, id });
  const better = own.places.map((place, round) => isAhead(place, taken.places[round]) ? own : taken);
  const joined: Contestant = {
    ...own,
    team: taken.team ?? own.team,
    places: better.map(({ places }, round) => places[round]),
    points: better.map(({ points }, round) => points[round]),
    feats: addFeats(own.feats, taken.feats, 1),
    joined: { taken, own: { places: [...own.places], points: [...own.points] } },
  };
  series.contestants = series.contestants.filter((each) => each.id !== id)
    .map((each) => each === other ? joined : each);
}

export function partContestants(series: Series, id: string): void {
  const { joined, ...whole } = contestantOf(series, id)!;
  const { taken, own } = joined!;
  const since = own.places.length;
  const missed = whole.places.slice(since).map(() => null);
  const parts: Contestant[] = [{
    ...taken,
    name: whole.name,
    ...whole.player !== undefined && { player: whole.player },
    places: [...taken.places, ...missed],
    points: [...taken.points, ...missed],
  }, {
    ...whole,
    places: [...own.places, ...whole.places.slice(since)],
    points: [...own.points, ...whole.points.slice(since)],
    feats: addFeats(whole.feats, taken.feats, -1),
  }];
  const played = parts.filter(({ places }) => places.some((place) => place !== null));
  series.contestants = series.contestants.flatMap((each) => each.id === id ? played : [each]);
}

/** The same for each round's full results, which only the host holds. */
export function rejoinRows(rounds: RoundResult[], { is, id, from }: JoiningEvent): void {
  for (const round of rounds) {
    round.rows = is === "seats-joined"
      ? joinRows(round.rows, id, from)
      : round.rows.flatMap((row) => row.id === id && row.parts?.[0].id === from ? row.parts : [row]);
  }
}

/** Of two boards the one that is further on is played to its end. `isSeated` says whether `id` is here to do so. */
export function joinEntrants(match: Match, id: string, from: string, isSeated: boolean): void {
  const [own, taken] = [entrantOf(match, id), entrantOf(match, from)];
  if (!taken) return;
  const kept = own && meritOf(match, own) > meritOf(match, taken) ? own : taken;
  if (own?.board === taken.board) kept.pairs = own.pairs + taken.pairs;
  if (!match.verdict) kept.forfeited = !isSeated;
  delete kept.removed;
  match.entrants = match.entrants.filter((each) => each === kept || (each !== own && each !== taken));
  const { shuffles } = match.series!;
  for (const { board } of own ? [own, taken] : []) {
    if (board !== kept.board && [id, from].includes(shuffles[board]?.by ?? "")) shuffles[board] = null;
  }
  if (match.awaited) match.awaited = match.awaited.filter((each) => each !== from);
  Object.assign(match, withId(match, from, id));
  match.verdict &&= { ...match.verdict, winners: [...new Set(match.verdict.winners)] };
}

function joinRows(rows: Row[], id: string, from: string): Row[] {
  const [other, mine] = [from, id].map((seat) => rows.find((row) => row.id === seat));
  if (!other) return rows;
  const parts = (mine ? [other, mine] : [other]).map(({ parts: _, ...row }) => row);
  const better = mine && isAhead(mine.place, other.place) ? mine : other;
  return rows.flatMap((row) =>
    row === better ? [{ ...row, id, parts }] : row === mine || row === other ? [] : [row]
  );
}

function isAhead(place: number | null, other: number | null): boolean {
  return (place ?? Infinity) < (other ?? Infinity);
}

/** Adds or takes away the counts. A best time or combo can't be taken away, so it stays. */
function addFeats(own: Feats, other: Feats, sign: 1 | -1): Feats {
  return {
    pairs: own.pairs + sign * other.pairs,
    misses: own.misses + sign * other.misses,
    items: own.items + sign * other.items,
    cleared: own.cleared + sign * other.cleared,
    fastest: isAhead(own.fastest, other.fastest) ? own.fastest : other.fastest,
    combo: Math.max(own.combo, other.combo),
  };
}

/**
 * The value with one member's id in place of another's. Puzzles and features note ids where a series can't know, such
 * as who missed a card on a shared board. What doesn't hold the id is not copied.
 */
function withId<T>(value: T, from: string, id: string): T {
  if (value === from) return id as T;
  if (typeof value !== "object" || value === null) return value;
  let copy = value;
  for (const key in value) {
    const part = withId(value[key], from, id);
    if (part === value[key]) continue;
    if (copy === value) copy = (Array.isArray(value) ? [...value] : { ...value }) as typeof value;
    copy[key] = part;
  }
  return copy;
}
