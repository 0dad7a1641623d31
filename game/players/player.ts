// A player as every client may know them, and what the host answers about players.
import * as v from "valibot";
import { between } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { type Needs, NeedsSchema } from "../core/needs.ts";
import type { NameRefusal } from "../core/text.ts";

/** An avatar is one of this many animals. */
export const AVATARS = 36;
export const AvatarSchema = between(0, AVATARS - 1);
export const PinSchema = v.pipe(v.string(), v.regex(/^\d{4}$/));

export type Player = {
  id: string;
  name: string;
  avatar: number;
  /** Their class. It is null too for a caller who may not know it. */
  group: string | null;
  hasPin: boolean;
  /** When a device of theirs was last in touch, to the hour, in milliseconds since 1970. Null if none ever was. */
  seenAt: number | null;
  /** They still have the name that the game made up. */
  isGuest?: boolean;
};

/** Only the host is told who `teaches` which classes. It and a pupil's teacher are told their mark. */
export type ListedPlayer = Player & { teaches?: string[]; needs?: Needs };
export type PlayerList = { players: ListedPlayer[]; groups: string[] };
/** The players who were seen last, and how many `more` there are. */
export type LatestPlayers = PlayerList & { more: number };

/** What the host answers to one of a player's own devices. */
export type OwnPlayer = {
  player: Player;
  /** The device made the player, gave their PIN or was approved. Otherwise it only tapped their name. */
  proved: boolean;
  /** How often their PIN has been set, changed or removed. */
  pinVersion: number;
  /** The classes that this device may lead. */
  teaches: string[];
  needs?: Needs;
};

/** What a device knows of a player whom the host has lost, so that the host can make them again. */
export const KnownSchema = v.object({
  proved: v.boolean(),
  isGuest: v.optional(v.boolean()),
  group: v.nullish(v.string()),
  needs: v.optional(NeedsSchema),
  pin: v.nullish(PinSchema),
  pinVersion: v.optional(between(0, 1_000_000)),
});
export type Known = v.InferOutput<typeof KnownSchema>;

/** What has become of one player whom a device holds. `unknown-device`: the host has them, but not this token. */
export type HeldPlayer =
  | OwnPlayer
  | { refused: "signed-out" | "unknown-device"; player: Player }
  | { refused: "player-deleted" | "unknown-player"; player?: undefined };

/** The answer to `POST /api/device`: the host's time, and the players in the order in which they were asked for. */
export type DeviceNews = { now: number; players: HeldPlayer[] };

/** `known` were on the host already. Lines count from 1. */
export type AddedClass = {
  added: Player[];
  known: Player[];
  skipped: { line: number; text: string; why: "name-too-long" | "repeated" }[];
};

/** A class as its teachers and the host see it, with their names. */
export type TaughtClass = { name: string; pupils: ListedPlayer[]; teachers: string[] };
export type ClassesTaught = { classes: TaughtClass[] };

/** A device that waits for the host's or a teacher's approval. Both screens show the `code`, to tell which it is. */
export type ApprovalRequest = { id: string; code: number; player: Player };

/** A seat that lost its connection at an address which the caller doesn't use. */
export type StrandedSeat = { member: string; name: string; colour: number; avatar?: number };

/** Only the routes for a teacher's classes answer these. */
export type ClassRefusal =
  | "pupil-cannot-teach"
  | "not-your-pupil"
  | "unknown-class"
  | "class-name-taken"
  | "classes-full";

export type PlayerRefusal =
  | NameRefusal
  | "name-taken"
  | "unknown-player"
  | "unknown-device"
  | "player-deleted"
  | "signed-out"
  | "needs-pin"
  | "wrong-pin"
  | "pin-locked"
  | "needs-approval"
  | "awaits-approval"
  | "not-approved"
  | "too-many-asking"
  | "seat-in-use"
  | "token-in-use"
  | "teacher-needs-pin"
  | ClassRefusal
  | "players-full"
  | "too-many-names"
  | "player-not-kept";

/** `wait` is in milliseconds; `code` is that of the request for approval; `name` is the one that is taken. */
export type PlayerRefused = { refused: PlayerRefusal; wait?: number; code?: number; name?: string };

const FIRST_LOCK = 60_000;
const LONGEST_LOCK = 3_600_000;

/** How long a PIN can't be tried after so many misses in a row. Once the free ones are spent, each doubles it. */
export function pinLock(misses: number): number {
  return misses < LIMITS.pinTries ? 0 : Math.min(LONGEST_LOCK, FIRST_LOCK * 2 ** (misses - LIMITS.pinTries));
}

/** When a PIN's lock ends. A clock that was set back never makes it last longer than its misses have earned. */
export function lockEnd(
  { misses, lockedUntil }: { misses: number; lockedUntil: number },
  now: number,
): number {
  return Math.min(lockedUntil, now + pinLock(misses));
}
