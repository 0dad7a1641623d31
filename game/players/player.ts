// A player as every client may know them, and what the host answers about players.
import * as v from "valibot";
import { between } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { NameRefusal } from "../core/text.ts";

/** An avatar is one of this many animals. */
export const AVATARS = 36;
export const AvatarSchema = between(0, AVATARS - 1);
export const PinSchema = v.pipe(v.string(), v.regex(/^\d{4}$/));

export type Player = {
  id: string;
  name: string;
  avatar: number;
  group: string | null;
  hasPin: boolean;
  /** When a device of theirs was last in touch, to the hour, in milliseconds since 1970. Null if none ever was. */
  seenAt: number | null;
};

export type PlayerList = { players: Player[]; groups: string[] };

/** `known` were on the host already. Lines count from 1. */
export type AddedClass = {
  added: Player[];
  known: Player[];
  skipped: { line: number; text: string; why: "name-too-long" | "repeated" }[];
};

/** A device that waits for the host's approval. Both screens show the `code`, so the host can tell which it is. */
export type ApprovalRequest = { id: string; code: number; player: Player };

/** A seat that lost its connection at an address which the caller doesn't use. */
export type StrandedSeat = { member: string; name: string; colour: number; avatar?: number };

export type PlayerRefusal =
  | NameRefusal
  | "unknown-player"
  | "player-deleted"
  | "signed-out"
  | "needs-pin"
  | "wrong-pin"
  | "pin-locked"
  | "needs-approval"
  | "awaits-approval"
  | "not-approved"
  | "seat-in-use"
  | "token-in-use"
  | "players-full"
  | "too-many-names"
  | "player-not-kept";

/** `wait` is in milliseconds; `code` is that of the request for approval. */
export type PlayerRefused = { refused: PlayerRefusal; wait?: number; code?: number };

const FIRST_LOCK = 60_000;
const LONGEST_LOCK = 3_600_000;

/** How long a PIN can't be tried after so many misses in a row. Once the free ones are spent, each doubles it. */
export function pinLock(misses: number): number {
  return misses < LIMITS.pinTries ? 0 : Math.min(LONGEST_LOCK, FIRST_LOCK * 2 ** (misses - LIMITS.pinTries));
}
