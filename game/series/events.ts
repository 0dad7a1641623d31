// The events that only a series has, and what the events of every room mean for one.
import { LIMITS } from "../core/limits.ts";
import { rulesOf } from "../puzzles.ts";
import { type Round, type Spec, startRound } from "../round/round.ts";
import type { RoomEvent } from "../room/events.ts";
import type { Change } from "../room/feature.ts";
import { entrantOf, isCounted, type Match } from "../room/match.ts";
import { liveMatch, type Member, memberOf, type RoomState } from "../room/state.ts";
import { dealBoards, newEntrant, type Seating } from "./boards.ts";
import { applyCorrection, type Correction } from "./corrections.ts";
import { noteMove } from "./effort.ts";
import { joinEntrants } from "./joining.ts";
import { settingsOf } from "./playlist.ts";
import { scoresOf, teamPoints } from "./points.ts";
import { heatPoints } from "./relay.ts";
import { contestantOf, hasChoices, newContestant, type Series } from "./series.ts";

export type Arrangement = Partial<
  Pick<Series, "rules" | "pupils" | "playlist" | "isPreset" | "teams" | "isArranged" | "round" | "nextAt">
>;

export type SeriesEvent =
  /** A new series takes the place of the last, if any. */
  | { is: "series"; series: Series }
  | { is: "arranged"; changes: Arrangement }
  /** A latecomer, one whose board was dealt in a later turn, or an entrant who had left. `at` is on the round's clock. */
  | { is: "entered"; id: string; board: number; spec?: Spec; at: number; nextDealAt?: number }
  | { is: "paused"; at: number }
  | { is: "resumed"; at: number }
  | { is: "time-added"; time: number }
  /** No board may take longer than this, on the round's clock. */
  | { is: "closing"; limit: number }
  | { is: "readmitted"; id: string }
  | Correction
  | { is: "crowned"; at?: number };

export function arrange(changes: Arrangement): SeriesEvent {
  return { is: "arranged", changes };
}

export function applyToSeries(room: RoomState, event: RoomEvent, change: Change): void {
  if (event.is === "series") {
    // A copy, since the event is yet to be sent and the room changes in place.
    room.series = JSON.parse(JSON.stringify(event.series));
    return showRound(room);
  }
  const { series } = room;
  if (!series) return;
  const match = liveMatch(room);
  switch (event.is) {
    case "played":
      return noteMove(match!, event, change);
    case "joined":
      series.gone = series.gone.filter(({ id }) => id !== event.member.id);
      return;
    case "left":
      return noteDeparture(room, change.left!, event.why === "removed");
    case "changed":
      return event.changes.name ? noteName(room, memberOf(room, event.id)!) : undefined;
    case "named":
      return noteName(room, event);
    case "seats-joined":
      if (room.match) {
        joinEntrants(room.match, event.id, event.from, memberOf(room, event.id)?.role === "seated");
      }
      return applyCorrection(series, event);
    case "seats-parted":
      return applyCorrection(series, event);
    case "started":
      if (event.playlist) series.playlist = event.playlist;
      openRound(room, match!, event.boards!);
      if (event.byAnswers) match!.series!.byAnswers = true;
      if (event.units) match!.series!.units = event.units;
      return noteDealing(match!, event);
    case "shuffle-called":
      match!.series!.shuffles[event.board!] = event.shuffle;
      return;
    case "ended":
      return closeRound(room, room.match!);
    case "arranged":
      Object.assign(series, event.changes);
      return showRound(room);
    case "entered":
      enter(match!, memberOf(room, event.id)!, event);
      return noteDealing(match!, event);
    case "paused":
      series.paused = true;
      series.nextAt = null;
      if (match) match.pausedAt = event.at;
      return;
    case "resumed":
      series.paused = false;
      return match ? resume(match, event.at) : undefined;
    case "time-added":
      return retime(match!, (limit) => limit! + event.time);
    case "closing":
      match!.series!.closing = true;
      return retime(match!, (limit) => Math.min(limit ?? Infinity, event.limit));
    case "readmitted":
      delete series.gone.find(({ id }) => id === event.id)!.removed;
      return;
    case "crowned":
      Object.assign(series, { phase: "champion", nextAt: null, paused: false });
      if (event.at !== undefined) series.crownedAt = event.at;
  }
}

/** Makes a match that is opening the series' round. It has one board so far, without a handicap. */
function openRound(room: RoomState, match: Match, boards: Seating[]): void {
  const series = room.series!;
  const [whole] = match.rounds;
  const { round, playlist } = Object.assign(series, { phase: "playing", nextAt: null, paused: false });
  const { spec, position: { limit } } = whole;
  match.series = {
    round,
    double: playlist[round].double,
    spec,
    limit,
    closing: false,
    resumedAt: 0,
    shuffles: {},
  };
  match.rounds = dealBoards(boards, whole);
  match.entrants = boards.flatMap(({ players }, board) =>
    players.map((id) => newEntrant(memberOf(room, id)!, board, match.rounds[board], 0))
  );
}

function noteDealing(match: Match, { nextDealAt }: { nextDealAt?: number }): void {
  if (nextDealAt !== undefined) match.series!.nextDealAt = nextDealAt;
}

/** The one place where points are given. It runs as a round ends, which a round does once. */
function closeRound(room: RoomState, match: Match): void {
  const series = room.series!;
  delete match.pausedAt;
  match.series!.shuffles = {};
  Object.assign(series, { phase: "standings", round: match.series!.round + 1, paused: false });
  showRound(room);
  if (!isCounted(match.verdict!)) return;

  const scores = scoresOf(match);
  for (const { entrant } of scores) {
    if (!contestantOf(series, entrant.id)) series.contestants.push(newContestant(series, entrant));
  }
  for (const contestant of series.contestants) {
    const score = scores.find(({ entrant }) => entrant.id === contestant.id);
    contestant.places.push(score?.place ?? null);
    contestant.points.push(score?.points ?? null);
    if (!score) continue;
    const { entrant: { id, name, board, pairs, effort }, time } = score;
    const { spec, position } = match.rounds[board];
    const { feats } = Object.assign(contestant, { name, team: effort!.team });
    const { player } = memberOf(room, id) ?? series.gone.find((member) => member.id === id) ?? {};
    if (player !== undefined) contestant.player = player;
    feats.pairs += pairs;
    feats.misses += rulesOf(spec).cards?.review(spec.setup, position, id)?.misses.length ?? 0;
    feats.items += effort!.items;
    // What a table did together is no feat of any one player's.
    if (match.entrants.some((other) => other.board === board && other.id !== id)) continue;
    if (time !== null) feats.cleared++;
    feats.combo = Math.max(feats.combo, effort!.combo);
    if (time !== null) feats.fastest = Math.min(feats.fastest ?? Infinity, time - effort!.enteredAt);
  }
  const points = series.teams.map((_, team) => (series.isRelay ? heatPoints : teamPoints)(scores, team));
  series.played.push({ round: match.series!.round, teamPoints: points });
}

/** A new name shows at once wherever the old one did, since the owner may be taking a rude one down. */
function noteName(
  room: RoomState,
  { id, name, player, avatar }: Pick<Member, "id" | "name" | "player" | "avatar">,
): void {
  applyCorrection(room.series!, { is: "named", id, name, player, avatar });
  const entrant = room.match && entrantOf(room.match, id);
  if (entrant) Object.assign(entrant, { name }, avatar !== undefined && { avatar });
  room.chat = room.chat.map((message) =>
    message.from.id === id ? { ...message, from: { ...message.from, name } } : message
  );
}

/** Only those are remembered who have something to come back to, or may not come back. */
function noteDeparture(room: RoomState, member: Member, removed: boolean): void {
  const series = room.series!;
  const hasPlayed = contestantOf(series, member.id) || (room.match && entrantOf(room.match, member.id));
  const hasChosen = series.kind === "party" && hasChoices(member);
  if (member.bot || !(removed || hasPlayed || hasChosen)) return;
  series.gone = [...series.gone, { ...member, ...removed && { removed } }].slice(-LIMITS.removedPlayersKept);
}

/** The room's settings are always those of the round that is being played or comes next. */
function showRound(room: RoomState): void {
  room.settings = settingsOf(room, room.series!.round);
}

function enter(match: Match, member: Member, { board, spec, at }: SeriesEvent & { is: "entered" }): void {
  const returned = entrantOf(match, member.id);
  if (returned) {
    returned.forfeited = false;
    delete returned.removed;
    return;
  }
  match.rounds[board] ??= withLimit(startRound(spec ?? match.series!.spec), match.series!.limit);
  match.entrants.push(newEntrant(member, board, match.rounds[board], at));
}

/** Every moment that the match holds on the server's clock moves on by the length of the pause. */
function resume(match: Match, now: number): void {
  const pause = now - match.pausedAt!;
  const part = match.series!;
  delete match.pausedAt;
  match.startsAt += pause;
  part.resumedAt = now;
  for (const entrant of match.entrants) {
    entrant.attack &&= { ...entrant.attack, until: entrant.attack.until + pause };
  }
  for (const [board, shuffle] of Object.entries(part.shuffles)) {
    part.shuffles[Number(board)] = shuffle && { ...shuffle, at: shuffle.at + pause };
  }
}

function retime(match: Match, change: (limit: number | null) => number): void {
  match.series!.limit = change(match.series!.limit);
  match.rounds = match.rounds.map((round) =>
    round.status === "won" ? round : withLimit(round, change(round.position.limit))
  );
}

function withLimit(round: Round, limit: number | null): Round {
  return { ...round, position: { ...round.position, limit } };
}
