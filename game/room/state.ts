// A room as everyone in it sees it: plain JSON, with no secrets.
import type { Needs } from "../core/needs.ts";
import type { Match, Persona } from "./match.ts";
import type { Settings } from "./settings.ts";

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

export interface Member extends Persona {
  /** `queued` watches until a seat is free between matches; `screen` is a TV, which never plays. */
  role: "seated" | "queued" | "watching" | "screen";
  ready: boolean;
  /** When the connection was lost, or null while connected. */
  away: number | null;
  wins: number;
  /** The number of this member's latest accepted command. */
  done: number;
  /** Marks the room's first owner, who owns it whenever they are connected. */
  maker?: boolean;
  /** Marks a maker who is a screen that several play on. It only watches, and goes by its player's name. */
  lead?: true;
  /** The part of that screen at which they stand, from 1. Null once another device has taken their seat. */
  zone?: number | null;
  /** The room's version when this member last asked for a seat, which is their place in the queue. */
  queuedAt?: number;
  /** The theme of tiles that they see, if they have said. */
  theme?: string;
  /** They are a small child, or need large print. Null takes the mark away. */
  needs?: Needs | null;
  /** The mark is the owner's word in this room, and not the player's own. */
  needsPinned?: boolean;
}

/** A phrase is stored by its code, so that each reader sees it in their own language. */
export type ChatMessage = { from: Persona; at: number } & ({ text: string } | { phrase: Phrase });

export interface RoomState {
  id: string;
  code: string;
  version: number;
  owner: string | null;
  settings: Settings;
  members: Member[];
  /** The match under way, or the last one. */
  match: Match | null;
  chat: ChatMessage[];
  /** Photos that none of its boards may show, whichever deck holds them. */
  withheld?: string[];
}

/** What the list of open rooms shows of one. */
export interface RoomSummary {
  id: string;
  code: string;
  owner: string;
  seated: number;
  playing: boolean;
  settings: Settings;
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
