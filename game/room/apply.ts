// Applies events to a room. The server, its journal and every client do so with this one function.
import { LIMITS } from "../core/limits.ts";
import type { Effect } from "../puzzles.ts";
import { removalIn, startRound, type Step, step } from "../round/round.ts";
import type { Ended, Played, RoomEvent, Started, Update } from "./events.ts";
import type { Change } from "./feature.ts";
import { FEATURES } from "./features.ts";
import { entrantOf, type Match } from "./match.ts";
import { sharesBoard } from "./mode.ts";
import { modeOf } from "./settings.ts";
import { outcomeFor, verdictOf } from "./standings.ts";
import { liveMatch, memberOf, personaOf, type RoomState } from "./state.ts";

/** An event, with what it did to a board. */
export type AppliedEvent = { event: RoomEvent; effects: Effect[] };

/** Changes the room in place: a copy for every move of a 40-seat race would be wasted work. */
export function applyUpdate(room: RoomState, update: Update): AppliedEvent[] {
  beginUpdate(room, update);
  return update.events.map((event) => ({ event, effects: applyEvent(room, event) }));
}

/** The command is counted before its events, so that a member who leaves by it is remembered as having sent it. */
export function beginUpdate(room: RoomState, { v, by, n }: Update): void {
  room.version = v;
  const sender = by === undefined ? undefined : memberOf(room, by);
  if (sender && n !== undefined) sender.done = n;
}

/** The referee passes the step that it has already worked out for a move as `judged`. */
export function applyEvent(room: RoomState, event: RoomEvent, judged?: Step): Effect[] {
  const change = applyOwnPart(room, event, judged);
  for (const feature of FEATURES) feature.apply?.(room, event, change);
  return change.effects;
}

function applyOwnPart(room: RoomState, event: RoomEvent, judged?: Step): Change {
  switch (event.is) {
    case "played":
      return applyMove(room.match!, event, judged);
    case "joined":
      room.members.push({ ...event.member });
      break;
    case "left":
      return removeMember(room, event.id, event.why === "removed");
    case "changed":
      Object.assign(memberOf(room, event.id)!, event.changes);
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
    case "shuffle-called":
      if (event.board === undefined) room.match!.shuffle = event.shuffle;
      break;
    case "ended":
      endMatch(room, room.match!, event);
  }
  return { effects: [] };
}

function removeMember(room: RoomState, id: string, isRemoved: boolean): Change {
  const left = memberOf(room, id);
  room.members = room.members.filter((member) => member !== left);
  const match = liveMatch(room);
  const entrant = match && entrantOf(match, id);
  if (entrant) entrant.forfeited = true;
  if (entrant && isRemoved) entrant.removed = true;
  return { effects: [], left };
}

function clearReadiness(room: RoomState): void {
  for (const member of room.members) member.ready = member.bot !== null;
}

function openMatch(
  room: RoomState,
  { spec, startsAt, players, awaited, specs }: Started,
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
    rounds: shared ? [round] : players.map((id) => specs?.[id] ? startRound(specs[id]) : round),
    attacks: 0,
    shuffle: null,
    verdict: null,
  };
}

function endMatch(room: RoomState, match: Match, { verdict, at }: Ended): void {
  match.verdict = verdictOf(match, verdict, at);
  match.shuffle = null;
  delete match.awaited;
  for (const member of room.members) if (outcomeFor(member.id, match.verdict) === "won") member.wins++;
}

function applyMove(match: Match, event: Played, judged?: Step): Change {
  const entrant = entrantOf(match, event.id)!;
  const before = match.rounds[entrant.board];
  const result = judged ?? step(before, event);
  if ("refused" in result) throw new Error(`An accepted move does not fit its board: ${result.refused}`);
  match.rounds[entrant.board] = result.round;
  if (removalIn(result)) entrant.pairs++;
  return { effects: result.effects, before };
}
