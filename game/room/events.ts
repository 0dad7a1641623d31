// The events that change a room. The server, its journal and every client apply them with this one function.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import type { Action, Effect } from "../puzzles.ts";
import { removalIn, type Spec, startRound, type Step, step } from "../round/round.ts";
import { applyGiftEvent, type GiftEvent } from "../brawl/kit.ts";
import { type Attacked, type Decision, entrantOf, type Match } from "./match.ts";
import type { RoomRefusal } from "./messages.ts";
import { sharesBoard } from "./mode.ts";
import { noteEffort, type Seating } from "../series/boards.ts";
import {
  applySeriesEvent,
  closeRound,
  noteArrival,
  noteDeparture,
  noteName,
  openRound,
  type SeriesEvent,
} from "../series/events.ts";
import { modeOf, type Settings } from "./settings.ts";
import { outcomeFor, verdictOf } from "./standings.ts";
import { type ChatMessage, liveMatch, type Member, memberOf, personaOf, type RoomState } from "./state.ts";

export type Played = { is: "played"; id: string; at: number; command: Action; late?: boolean };

/** A round of a series says who plays on which of its `boards`. */
export type Started = {
  is: "started";
  spec: Spec;
  startsAt: number;
  players: string[];
  awaited?: string[];
  boards?: Seating[];
};

export type RoomEvent =
  | { is: "joined"; member: Member }
  | { is: "left"; id: string; name: string; wins: number; why: "left" | "removed" | "timeout" }
  | { is: "changed"; id: string; changes: Partial<Omit<Member, "id" | "bot" | "done">> }
  | { is: "owner"; id: string | null }
  | { is: "settings"; settings: Settings }
  /** `line` is the protocol's name for a chat message. */
  | { is: "said"; line: ChatMessage }
  | Started
  | { is: "downloaded"; id: string }
  | { is: "counting"; startsAt: number }
  | Played
  | Attacked
  | GiftEvent
  | { is: "shuffle-called"; shuffle: Match["shuffle"]; board?: number }
  | { is: "ended"; verdict: Decision; at: number }
  | SeriesEvent;

/** What follows from a command, or why it is refused. */
export type Judgement = RoomEvent[] | Refusal<RoomRefusal>;

export function departure({ id, name, wins }: Member, why: "left" | "removed" | "timeout"): RoomEvent {
  return { is: "left", id, name, wins, why };
}

/** All that one input changed. It raises the room's version to `v`; `by` and `n` name the command behind it. */
export type Update = { t: "update"; v: number; events: RoomEvent[]; by?: string; n?: number };

/** An event, with what it did to a board. */
export type AppliedEvent = { event: RoomEvent; effects: Effect[] };

/** Changes the room in place: a copy for every move of a 40-seat race would be wasted work. */
export function applyUpdate(room: RoomState, update: Update): AppliedEvent[] {
  const applied = update.events.map((event) => ({ event, effects: applyEvent(room, event) }));
  closeUpdate(room, update);
  return applied;
}

export function closeUpdate(room: RoomState, { v, by, n }: Update): void {
  room.version = v;
  // One who comes back to a series as the same member must not leave again by a repeat.
  const sender = by === undefined
    ? undefined
    : memberOf(room, by) ?? room.series?.gone.find(({ id }) => id === by);
  if (sender && n !== undefined) sender.done = n;
}

/** The referee passes the step that it has already worked out for a move as `judged`. */
export function applyEvent(room: RoomState, event: RoomEvent, judged?: Step): Effect[] {
  switch (event.is) {
    case "played":
      return applyMove(room.match!, event, judged);
    case "joined":
      room.members.push({ ...event.member });
      if (room.series) noteArrival(room.series, event.member);
      break;
    case "left": {
      if (room.series) noteDeparture(room, memberOf(room, event.id)!, event.why === "removed");
      room.members = room.members.filter(({ id }) => id !== event.id);
      const match = liveMatch(room);
      const entrant = match && entrantOf(match, event.id);
      if (entrant) entrant.forfeited = true;
      if (entrant && event.why === "removed") entrant.removed = true;
      break;
    }
    case "changed":
      Object.assign(memberOf(room, event.id)!, event.changes);
      if (room.series && event.changes.name) noteName(room, memberOf(room, event.id)!);
      break;
    case "owner":
      room.owner = event.id;
      break;
    case "settings":
      room.settings = event.settings;
      clearReadiness(room);
      break;
    case "said":
      room.chat = [...room.chat, event.line].slice(-LIMITS.chatMessagesKept);
      break;
    case "started":
      room.match = openMatch(room, event);
      if (event.boards) openRound(room, room.match, event.boards);
      clearReadiness(room);
      break;
    case "downloaded":
      room.match!.awaited = room.match!.awaited!.filter((id) => id !== event.id);
      break;
    case "counting":
      room.match!.startsAt = event.startsAt;
      delete room.match!.awaited;
      break;
    case "attacked":
      entrantOf(room.match!, event.id)!.attack = event.attack;
      room.match!.attacks++;
      break;
    case "banked":
    case "used":
      applyGiftEvent(room.match!, event);
      break;
    case "shuffle-called":
      if (event.board === undefined) room.match!.shuffle = event.shuffle;
      else room.match!.series!.shuffles[event.board] = event.shuffle;
      break;
    case "ended":
      endMatch(room, room.match!, event);
      break;
    default:
      applySeriesEvent(room, event);
  }
  return [];
}

function clearReadiness(room: RoomState): void {
  for (const member of room.members) member.ready = member.bot !== null;
}

function openMatch(
  room: RoomState,
  { spec, startsAt, players, awaited }: Started,
): Match {
  const { mode, picture } = room.settings;
  const round = startRound(spec);
  const shared = sharesBoard(modeOf({ mode }));
  return {
    number: (room.match?.number ?? 0) + 1,
    mode,
    picture,
    startsAt,
    ...awaited && { awaited },
    entrants: players.map((id, seat) => ({
      ...personaOf(memberOf(room, id)!),
      board: shared ? 0 : seat,
      pairs: 0,
      forfeited: false,
      attack: null,
    })),
    rounds: shared ? [round] : players.map(() => round),
    attacks: 0,
    shuffle: null,
    verdict: null,
  };
}

function endMatch(room: RoomState, match: Match, { verdict, at }: RoomEvent & { is: "ended" }): void {
  match.verdict = verdictOf(match, verdict, at);
  match.shuffle = null;
  delete match.awaited;
  for (const member of room.members) if (outcomeFor(member.id, match.verdict) === "won") member.wins++;
  if (match.series) closeRound(room, match);
}

function applyMove(match: Match, event: Played, judged?: Step): Effect[] {
  const entrant = entrantOf(match, event.id)!;
  const result = judged ?? step(match.rounds[entrant.board], event);
  if ("refused" in result) throw new Error(`An accepted move does not fit its board: ${result.refused}`);
  if (entrant.effort) noteEffort(entrant, event.command, match.rounds[entrant.board], result);
  match.rounds[entrant.board] = result.round;
  if (removalIn(result)) entrant.pairs++;
  return result.effects;
}
