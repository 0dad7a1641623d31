// Who plays a round on which board: a board each, eased by their handicap, or a place at one of several tables.
import { LIMITS } from "../core/limits.ts";
import { rulesOf } from "../puzzles.ts";
import { mixSeed, type Random, shuffled } from "../core/random.ts";
import { type Round, type Spec, startRound } from "../round/round.ts";
import { boardShare, readTerms } from "../core/terms.ts";
import { gentleBoard } from "../room/gentle.ts";
import { type Entrant, isOpen, type Match, matchTime } from "../room/match.ts";
import { isTeamwork, type Mode, sharesBoard } from "../room/mode.ts";
import { modeOf } from "../room/settings.ts";
import { type Member, personaOf } from "../room/state.ts";
import type { SeriesRules } from "./series.ts";

/** A latecomer who would have less time than this waits for the next round. */
const LEAST_TIME = 20_000;

/** Where players take turns, more than this at a table would wait too long for theirs. */
const TURN_TABLE = 4;

/** Milliseconds between two turns at dealing, in which the host and every page get on with other things. */
export const DEAL_PAUSE = 100;

/** A board has its own `spec` only if that is not the round's. */
export type Seating = { players: string[]; spec?: Spec };

/** Fixes the time in the terms, so that an eased board gets as long as a whole one. */
export function timedSpec(spec: Spec, limit: SeriesRules["limit"]): Spec {
  const time = limit === "usual" ? startRound(spec).position.limit ?? "none" : limit;
  return { ...spec, terms: { ...readTerms(spec.terms), limit: time } };
}

/**
 * The players in the turns in which they get their boards, or null if any number can be dealt at once. Those with
 * equal boards come one after the other, so that it is dealt once.
 */
export function dealingTurns(players: Member[], mode: Mode, spec: Spec): Member[][] | null {
  const atOnce = sharesBoard(mode) ? undefined : rulesOf(spec).series?.easedAtOnce?.(spec.setup);
  if (atOnce === undefined) return null;
  const dealOf = ({ handicap, zone }: Member): string =>
    handicap || zone ? `${handicap || 0}/${zone || 0}` : "";
  const having = (deal: string): Member[] => players.filter((player) => dealOf(player) === deal);
  const deals = [...new Set(players.map(dealOf))].filter(Boolean);
  const turns = [having("")];
  deals.forEach((deal, index) => (turns[Math.floor(index / atOnce)] ??= []).push(...having(deal)));
  return turns;
}

export function seatPlayers(players: Member[], mode: Mode, spec: Spec, random: Random): Seating[] {
  if (!sharesBoard(mode)) return players.map((player) => ownBoard(player, spec));
  const byTeam = shuffled(players, random).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  const crowds = isTeamwork(mode)
    ? [...new Set(byTeam.map(({ team }) => team))].map((team) => byTeam.filter((each) => each.team === team))
    : [byTeam];
  // Dealt like cards, so that tables are of one size and rival teams are spread over them.
  return crowds.flatMap((crowd) => {
    const count = countTables(crowd, mode);
    const tables = Array.from(
      { length: count },
      (_, table) => crowd.filter((_, seat) => seat % count === table),
    );
    return gatherZones(tables).map((table) => ({ players: table.map(({ id }) => id) }));
  });
}

/** Small tables give way where the first of them could not hold all the zones of a screen. */
function countTables(crowd: Member[], { takesTurns, mostSeats }: Mode): number {
  const zones = crowd.filter(({ zone }) => zone).length;
  let count = Math.ceil(crowd.length / (takesTurns ? TURN_TABLE : mostSeats));
  while (Math.ceil(crowd.length / count) < zones) count--;
  return count;
}

/** The zones of a screen change places with others until they sit at the first table, with team-mates if they can. */
function gatherZones([first, ...others]: Member[][]): Member[][] {
  for (const table of others) {
    for (const [seat, player] of table.entries()) {
      const movable = player.zone ? first.filter(({ zone }) => !zone) : [];
      const other = movable.find(({ team }) => team === player.team) ?? movable[0];
      if (other) [first[first.indexOf(other)], table[seat]] = [player, other];
    }
  }
  return [first, ...others];
}

export function isTooLate(match: Match, now: number): boolean {
  const { limit, closing } = match.series!;
  const time = matchTime(match, now);
  return match.entrants.length >= LIMITS.seriesContestants || closing ||
    (time > 0 && (limit ?? Infinity) - time < LEAST_TIME);
}

/** Where a latecomer can still play. A board past the last is a new one. A zone sits with its `neighbours` if it can. */
export function lateSeat(
  match: Match,
  member: Member,
  now: number,
  neighbours: Member[] = [],
): { board: number; spec?: Spec } | null {
  const { spec } = match.series!;
  const mode = modeOf(match);
  const time = matchTime(match, now);
  if (isTooLate(match, now)) return null;
  if (!sharesBoard(mode)) return { board: match.rounds.length, spec: ownBoard(member, spec).spec };
  const tables = match.rounds.map((round, board) => ({
    round,
    board,
    seated: match.entrants.filter((entrant) => entrant.board === board),
  })).filter(({ round, seated }) =>
    isOpen(round, time) && seated.length > 0 && seated.length < mode.mostSeats &&
    (!isTeamwork(mode) || seated[0].effort!.team === (member.team ?? null))
  ).sort((a, b) => a.seated.length - b.seated.length);
  const beside = tables.find(({ seated }) =>
    seated.some(({ id }) => neighbours.some((each) => each.id === id))
  );
  if (tables.length > 0) return { board: (beside ?? tables[0]).board };
  // Alone at a table, one would take every pair unopposed.
  return isTeamwork(mode) ? { board: match.rounds.length } : null;
}

/** Equal specs are dealt once. */
export function dealBoards(seatings: Seating[], whole: Round): Round[] {
  const dealt = new Map<string, Round>();
  return seatings.map(({ spec }) => {
    if (!spec) return whole;
    const key = JSON.stringify(spec);
    if (!dealt.has(key)) dealt.set(key, startRound(spec));
    return dealt.get(key)!;
  });
}

export function newEntrant(member: Member, board: number, { spec }: Round, enteredAt: number): Entrant {
  const { handicap = 0 } = readTerms(spec.terms);
  const effort = {
    team: member.team ?? null,
    handicap,
    enteredAt,
    advancedAt: enteredAt,
    combo: 0,
    items: 0,
  };
  return { ...personaOf(member), board, pairs: 0, forfeited: false, attack: null, effort };
}

/** Each zone has a deal of its own, so that nobody can copy from their neighbour. */
function ownBoard({ id, handicap, needs, zone }: Member, whole: Spec): Seating {
  const dealt = zone ? { ...whole, seed: mixSeed(whole.seed, "zone", zone) } : whole;
  const eased = handicap ? easedSpec(dealt, handicap) : dealt;
  const spec = needs ? gentleBoard(eased, needs) : eased;
  return { players: [id], ...spec !== whole && { spec } };
}

function easedSpec(spec: Spec, handicap: number): Spec {
  const setup = rulesOf(spec).series?.ease(spec.setup, boardShare({ handicap })) ?? spec.setup;
  return { ...spec, setup, terms: { ...readTerms(spec.terms), handicap } };
}
