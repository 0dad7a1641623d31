// A room as everyone in it sees it: plain JSON, with no secrets.
import type { Match, Persona } from "./match.ts";
import type { Kind, Series } from "../series/series.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export const PHRASES = [
  "hello",
  "luck",
  "hurry",
  "wait",
  "nice",
  "oops",
  "close",
  "again",
  "thanks",
] as const;
export type Phrase = typeof PHRASES[number];

/** `accepted` is absent until the owner has answered. */
export type Offer = { photo: string; accepted?: boolean };

export type Member = Persona & {
  /** `queued` watches until a seat is free between matches; `screen` is a TV, which never plays. */
  role: "seated" | "queued" | "watching" | "screen";
  ready: boolean;
  /** When the connection was lost, or null while connected. */
  away: number | null;
  wins: number;
  /** The number of this member's latest accepted command. */
  done: number;
  /** Marks the room's first owner, who owns it whenever they are connected. */
  maker?: true;
  /** The room's version when this member last asked for a seat, which is their place in the queue. */
  queuedAt?: number;
  offers?: Offer[];
  /** The theme of tiles that they see, if they have said. */
  theme?: string;
  /** In a series: an index into its teams, a handicap, and whether it was the owner who set that. */
  team?: number | null;
  handicap?: number;
  pinned?: boolean;
  /** A name that a pupil has typed. Until the owner approves it, it is sent only to those two. */
  proposed?: string | null;
};

/** A phrase is stored by its code, so that each reader sees it in their own language. */
export type ChatMessage = { from: Persona; at: number } & ({ text: string } | { phrase: Phrase });

export type RoomState = {
  id: string;
  code: string;
  version: number;
  owner: string | null;
  settings: Settings;
  members: Member[];
  /** The match under way, or the last one. */
  match: Match | null;
  chat: ChatMessage[];
  /** Absent in a quick room. */
  series?: Series;
};

/** What the list of open rooms shows of one. */
export type RoomSummary = {
  id: string;
  code: string;
  owner: string;
  seated: number;
  playing: boolean;
  settings: Settings;
  kind?: Kind;
  locked?: boolean;
};

/** Whether a newcomer can only watch for now. A series lets latecomers in. */
export function isWatchOnly({ playing, kind, seated, settings }: RoomSummary): boolean {
  return (playing && !kind) || seated >= settings.seats;
}

export function emptyRoom(id: string, code: string): RoomState {
  return {
    id,
    code,
    version: 0,
    owner: null,
    settings: DEFAULT_SETTINGS,
    members: [],
    match: null,
    chat: [],
  };
}

export function memberOf(room: RoomState, id: string | null): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function seatedIn(room: RoomState): Member[] {
  return room.members.filter((member) => member.role === "seated");
}

/** A seat that is promised to someone in the queue is not free. */
export function hasFreeSeat(room: RoomState): boolean {
  return nextPlayers(room).length < room.settings.seats;
}

/** Those who wait for a seat, in the order in which they asked. */
export function queueIn(room: RoomState): Member[] {
  return room.members.filter(({ role }) => role === "queued").sort((a, b) =>
    (a.queuedAt ?? 0) - (b.queuedAt ?? 0)
  );
}

/** Who has a seat in the next match, or is sure to get one. */
export function nextPlayers(room: RoomState): Member[] {
  return [...seatedIn(room), ...queueIn(room)].slice(0, room.settings.seats);
}

/** The match that is counting down or being played. */
export function liveMatch(room: RoomState): Match | null {
  return room.match && !room.match.verdict ? room.match : null;
}

export function personaOf({ id, name, colour, bot, avatar }: Persona): Persona {
  return { id, name, colour, bot, ...avatar !== undefined && { avatar } };
}

export function summarise(room: RoomState): RoomSummary {
  const { id, code, settings, series } = room;
  const owner = memberOf(room, room.owner)?.name ?? "";
  return {
    id,
    code,
    owner,
    seated: seatedIn(room).length,
    playing: liveMatch(room) !== null,
    settings,
    ...series && { kind: series.kind, locked: series.rules.locked },
  };
}

/** The pictures that the room is set to, for this match and for the rounds of its series. */
export function picturesOf({ settings, series }: RoomState): string[] {
  return [settings.picture, ...series?.playlist.map(({ game }) => game.picture) ?? []];
}
