// How a series moves on by itself: latecomers enter, rounds close and end, and the next one starts.
import { unitsIn } from "../decks/units.ts";
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { mixSeed } from "../core/random.ts";
import { deckOf, rulesOf } from "../puzzles.ts";
import { absenceDeadline, dueAbsences, OWNER_HOLD, type Patience, SEAT_HOLD } from "../room/absences.ts";
import type { RoomEvent } from "../room/events.ts";
import type { Sources, Timers } from "../room/feature.ts";
import {
  announcedShuffle,
  type Decision,
  type Entrant,
  entrantOf,
  isOpen,
  type Match,
  matchTime,
} from "../room/match.ts";
import { dueSeat } from "../room/members.ts";
import type { RoomRefusal } from "../room/messages.ts";
import { sharesBoard } from "../room/mode.ts";
import { awaitedUntil, deckFor, dueCountdown, startMatch } from "../room/opening.ts";
import { modeOf, setupOf } from "../room/settings.ts";
import { liveMatch, type Member, memberOf, type RoomState, seatedIn } from "../room/state.ts";
import { DEAL_PAUSE, dealingTurns, isTooLate, lateSeat, seatPlayers, timedSpec } from "./boards.ts";
import { withCardTerms } from "./card_terms.ts";
import { arrange } from "./events.ts";
import { adjustHandicaps } from "./handicaps.ts";
import { settingsOf } from "./playlist.ts";
import { firstTryOf, scoresOf, winnersOf } from "./points.ts";
import { dividePractice } from "./practice.ts";
import { hasMisses, heatSpecs, withNextHeat } from "./relay.ts";
import { dueName, isByTap, nameDeadline } from "./names.ts";
import { dueNeeds } from "./needs.ts";
import { hasChoices } from "./series.ts";
import { dueTeam } from "./teams.ts";

/** How long the standings show before the next round starts by itself. */
export const STANDINGS_TIME = 12_000;
/** How long those who have finished wait for players who have lost their connection. */
export const ABSENCE_WAIT = 60_000;
/** A round of a party may need its owner, to resume it or to end it. */
export const ROUND_OWNER_HOLD = 60_000;
/** So much of the countdown is left while boards are still being dealt. */
const LEAST_COUNTDOWN = 1000;
/** A series outlasts a break in which every device goes to sleep. */
const SERIES_HOLD = 2 * 3_600_000;
/** A tablet that is away this long after a round may be in other hands. Its points wait for whoever taps its name. */
export const LESSON_BREAK = 10 * 60_000;

/** While people gather, phones sleep. The owner can still answer the offers of a guest whose seat is held. */
export const CHOICES_HOLD = 10 * 60_000;

/** Waiting doesn't end these, so a round that meets one no longer starts by itself. */
const LASTING_REFUSALS: RoomRefusal[] = ["no-material", "lessons-full", "results-full"];

const PATIENCE: Patience = {
  forSeat(room, member) {
    const { phase, nextAt } = room.series!;
    if ((phase === "standings" || phase === "champion") && isByTap(room, member)) return LESSON_BREAK;
    // A series that starts at once, as a practice does, passes through its lobby.
    const isUnderWay = phase === "lobby" ? nextAt !== null : phase !== "champion";
    if (member.maker || (isUnderWay && member.role === "seated")) return SERIES_HOLD;
    return hasChoices(member) ? CHOICES_HOLD : SEAT_HOLD;
  },
  forOwner: (room) => liveMatch(room) ? ROUND_OWNER_HOLD : OWNER_HOLD,
  passesOn: ({ series }) => series!.kind !== "class",
};

export const seriesTimers: Timers = {
  due,
  deadline: (room, now) =>
    Math.min(roundDeadline(room, now), nameDeadline(room), absenceDeadline(room, now, PATIENCE)),
};

function due(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  const absences = dueAbsences(room, now, PATIENCE);
  if (absences.length > 0) return absences;
  const named = dueName(room, now, sources.random);
  if (named.length > 0) return named;
  const marked = dueNeeds(room, sources);
  if (marked.length > 0) return marked;
  const seating = dueSeat(room);
  if (seating.length > 0) return seating;
  const dealt = dueTeam(room);
  if (dealt.length > 0) return dealt;
  const match = liveMatch(room);
  return match ? dueInRound(room, match, now) : dueStart(room, now, sources);
}

function roundDeadline(room: RoomState, now: number): number {
  const match = liveMatch(room);
  if (!match) return room.series!.nextAt ?? Infinity;
  const { nextDealAt = now } = match.series!;
  const dealing = nextDealAt > now ? nextDealAt : Infinity;
  if (match.pausedAt !== undefined) return dealing;
  const shuffles = Object.values(match.series!.shuffles).map((shuffle) => shuffle?.at ?? Infinity);
  return Math.min(dealing, awaitedUntil(match), endsAt(room, match), ...shuffles);
}

/** Whoever is away enters when they are back, so that an absent pupil costs their team nothing. */
export function startNextRound(
  room: RoomState,
  now: number,
  sources: Sources,
): RoomEvent | Refusal<RoomRefusal> {
  const { id, round, rules, playlist, played } = room.series!;
  const players = seatedIn(room).filter(({ away }) => away === null);
  if (players.length === 0) return { refused: "nobody-here" };
  const refused = played.length === 0 && sources.admitSeries?.(room.id);
  if (refused) return { refused };
  const decks = playlist.map((_, index) => deckOf(setupOf(settingsOf(room, index))));
  const number = played.filter((earlier) => decks[earlier.round] === decks[round]).length;
  const practice = dividePractice(room, sources);
  const opened = startMatch(room, players, now, sources, {
    seed: mixSeed(id),
    number,
    cards: practice?.cards,
  });
  if ("refused" in opened) return opened;
  const mode = modeOf(room.settings);
  const hasAnswers = !mode.isBlind && rulesOf(opened.spec).cards?.hasAnswers(opened.spec.setup);
  const deck = deckFor(room.settings, sources);
  const { setup } = opened.spec;
  const units = deck && !("refused" in deck) && unitsIn(deck, "cards" in setup ? setup.cards : null);
  const started = {
    ...opened,
    ...units && { units },
    ...practice && { playlist: practice.playlist },
    ...hasAnswers && { byAnswers: true as const },
  };
  const spec = timedSpec(withCardTerms(room.series!, started.spec), rules.limit);
  if (room.series!.isRelay && !sharesBoard(mode) && deck && !("refused" in deck)) {
    const boards = heatSpecs(room.series!, spec, deck, players.length)
      .map((own, index) => ({ spec: own, ...seatPlayers([players[index]], mode, own, sources.random)[0] }));
    return { ...started, spec, boards };
  }
  const turns = dealingTurns(players, mode, spec) ?? [players];
  if (turns.length === 1) {
    return { ...started, spec, boards: seatPlayers(players, mode, spec, sources.random) };
  }
  // The others enter during the countdown, which is longer by the pauses.
  return {
    ...started,
    spec,
    startsAt: started.startsAt + (turns.length - 1) * DEAL_PAUSE,
    players: turns[0].map(({ id }) => id),
    boards: seatPlayers(turns[0], mode, spec, sources.random),
    nextDealAt: now + DEAL_PAUSE,
  };
}

export function endRound(room: RoomState, match: Match, why: Decision["why"], now: number): RoomEvent[] {
  const isSkipped = why === "skipped";
  const verdict: Decision = { why, winners: isSkipped ? [] : winnersOf(match) };
  const counts = scoresOf(match).some(({ points }) => points > 0) ||
    (room.series!.isRelay && hasMisses(match));
  if (!isSkipped && !counts) verdict.scoreless = true;
  // The round's clock stood still in a pause, and the verdict's time is read against it.
  const ended: RoomEvent = { is: "ended", verdict, at: match.pausedAt ?? now };
  return [ended, ...isSkipped ? [] : adjustHandicaps(room, match, now)];
}

/** What follows once this round has been played or skipped. */
export function afterRound({ series }: RoomState, round: number, now: number): RoomEvent[] {
  if (round + 1 >= series!.playlist.length) {
    const playlist = withNextHeat(series!);
    return [playlist ? arrange({ playlist }) : { is: "crowned", at: now }];
  }
  return series!.rules.autoNext ? [arrange({ nextAt: now + STANDINGS_TIME })] : [];
}

function dueStart(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  // Asking for the deck all along has it at hand by the time that the round starts.
  deckFor(room.settings, sources);
  if (now < (room.series!.nextAt ?? Infinity)) return [];
  // Bots don't play on to an empty room.
  if (!room.members.some(({ bot, role, away }) => !bot && role !== "screen" && away === null)) return [];
  const started = startNextRound(room, now, sources);
  if (!("refused" in started)) return [started];
  // The owner's own tap is then told the cause.
  return LASTING_REFUSALS.includes(started.refused) ? [arrange({ nextAt: null })] : [];
}

function dueInRound(room: RoomState, match: Match, now: number): RoomEvent[] {
  const { round, closing } = match.series!;
  const isPaused = match.pausedAt !== undefined;
  const time = matchTime(match, now);
  const isDealing = time === 0 && match.series!.nextDealAt !== undefined &&
    outsiders(room, match).length > 0 && !isTooLate(match, now);
  if (!isPaused && !isDealing && now >= endsAt(room, match)) {
    return [...endRound(room, match, reasonFor(match, time), now), ...afterRound(room, round, now)];
  }
  // While the last move lingers, nobody enters and nothing closes.
  if (modeOf(match).lingers && reasonFor(match, time) === "cleared") return [];
  const entering = dueEntry(room, match, now);
  if (entering.length > 0 || isPaused) return entering;
  const grace = room.series!.rules.closing;
  if (grace !== null && !closing && startsClosing(match)) return [{ is: "closing", limit: time + grace }];
  return match.awaited ? dueCountdown(room, match, now) : dueShuffle(match, now);
}

function dueShuffle(match: Match, now: number): RoomEvent[] {
  const shuffle = Object.values(match.series!.shuffles).find((each) => each && now >= each.at);
  if (!shuffle) return [];
  const { board } = entrantOf(match, shuffle.by)!;
  return [{ is: "shuffle-called", shuffle: null, board }, ...announcedShuffle(match, shuffle, now)];
}

/** Those who have a seat and are here, but are not in the round. */
function outsiders(room: RoomState, match: Match): Member[] {
  const playing = new Set(match.entrants.filter(({ forfeited }) => !forfeited).map(({ id }) => id));
  return room.members.filter(({ id, role, away }) => role === "seated" && away === null && !playing.has(id));
}

function dueEntry(room: RoomState, match: Match, now: number): RoomEvent[] {
  const waiting = outsiders(room, match);
  if (waiting.length === 0) return [];
  const at = matchTime(match, now);
  const newcomers = waiting.filter(({ id }) => !entrantOf(match, id));
  const turns = dealingTurns(newcomers, modeOf(match), match.series!.spec);
  for (const member of waiting) {
    const neighbours = room.members.filter(({ zone }) => zone && member.zone);
    const seat = entrantOf(match, member.id) ?? (turns ? null : lateSeat(match, member, now, neighbours));
    if (!seat) continue;
    const spec = "spec" in seat && seat.spec ? { spec: seat.spec } : {};
    return [{ is: "entered", id: member.id, board: seat.board, ...spec, at }];
  }
  return turns ? dueTurn(match, turns, now) : [];
}

/** Deals the next few boards. On a host too slow to be done within the countdown, the start waits for the rest. */
function dueTurn(match: Match, [turn, ...later]: Member[][], now: number): RoomEvent[] {
  if (now < (match.series!.nextDealAt ?? now) || isTooLate(match, now)) return [];
  const [at, nextDealAt] = [matchTime(match, now), now + DEAL_PAUSE];
  const entries = turn.slice(0, LIMITS.seriesContestants - match.entrants.length).map(
    (member, index): RoomEvent => {
      const { board, spec } = lateSeat(match, member, now)!;
      return { is: "entered", id: member.id, board: board + index, ...spec && { spec }, at, nextDealAt };
    },
  );
  const startsAt = now + LEAST_COUNTDOWN;
  const isBehind = later.length > 0 && at === 0 && match.pausedAt === undefined && match.startsAt < startsAt;
  return isBehind ? [...entries, { is: "counting", startsAt }] : entries;
}

/** When the last player who is still at it will have run out of time, or been waited for long enough. */
function endsAt(room: RoomState, match: Match): number {
  const isAnyoneWaiting = hasFinisher(match);
  const { lingers } = modeOf(match);
  let latest = -Infinity;
  for (const entrant of match.entrants) {
    const { status, position, at } = match.rounds[entrant.board];
    if (lingers && status === "won") latest = Math.max(latest, match.startsAt + at + lingers);
    const timeUp = match.startsAt + (position.limit ?? Infinity);
    if (entrant.forfeited || status === "won" || timeUp <= latest) continue;
    latest = Math.max(latest, isAnyoneWaiting ? Math.min(timeUp, awaitedBack(room, match, entrant)) : timeUp);
  }
  return latest;
}

function awaitedBack(room: RoomState, match: Match, { id }: Entrant): number {
  const { away } = memberOf(room, id)!;
  return away === null ? Infinity : Math.max(away, match.series!.resumedAt) + ABSENCE_WAIT;
}

function hasFinisher({ rounds }: Match): boolean {
  return rounds.some(({ status }) => status === "won");
}

/** In a round of cards it takes a board that is all right, or a guesser could cut short those who read. */
function startsClosing(match: Match): boolean {
  if (!match.series!.byAnswers) return hasFinisher(match);
  return match.entrants.some((entrant) =>
    match.rounds[entrant.board].status === "won" && firstTryOf(match, entrant) === 1
  );
}

function reasonFor(match: Match, time: number): Decision["why"] {
  const rounds = match.entrants.filter(({ forfeited }) => !forfeited).map(({ board }) => match.rounds[board]);
  if (rounds.length > 0 && rounds.every(({ status }) => status === "won")) return "cleared";
  return rounds.length === 0 || rounds.some((round) => isOpen(round, time)) ? "stopped" : "time";
}
