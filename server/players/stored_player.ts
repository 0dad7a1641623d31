// A player as the host keeps them, with the secrets that no client is sent.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { ulid } from "ulid";
import type { Needs } from "../../game/core/needs.ts";
import type { ListedPlayer, Player } from "../../game/players/player.ts";
import { sha256 } from "../sha256.ts";

/** `proved`: it made the player, gave the PIN or was approved. `seenAt` is right to the day. */
export type Device = { token: string; proved: boolean; seenAt: number };

export type StoredPlayer = Omit<Player, "hasPin"> & {
  /** What seats, decks and records are kept under. New ones take the first; the rest came with guests and merges. */
  secrets: string[];
  /** How many of the secrets came by a tap. They count against no limit, since anyone can tap. */
  taps?: number;
  devices: Device[];
  /** The hashes of the tokens that were signed out, the latest last. */
  signedOut: string[];
  pin: { hash: string; misses: number; lockedUntil: number } | null;
  pinVersion: number;
  teaches: string[];
  /** They made their classes themselves, as anyone can. */
  isSelfAppointed?: true;
  /** Only their own devices and the host are told. */
  needs?: Needs;
  /** When a device made them again, on a host that had lost them. */
  remadeAt?: number;
  /** The mark of the address from which a device made them. The host's own have none. */
  madeFrom?: string;
  /** The id of the teacher who added them to her class. */
  madeBy?: string;
  /** The token that last entered each of the latest rooms, where that isn't the seat's own secret. */
  entered: { room: string; token: string }[];
};

/** What stays of a player who was deleted, or merged `into` another, so that their devices can be told. */
export type Gone = { id: string; gone: true; into?: string; tokenHashes?: string[] };
export type Entry = StoredPlayer | Gone;

/** A player as they were when they were deleted, or merged `into` another, until every store has followed. */
export type Departure = { player: StoredPlayer; into?: string };

/** A player and how one of their devices knows them. */
export type SignedIn = { player: StoredPlayer; proved: boolean };

/** A device's token becomes the secret, so that the seats and decks that it had as a guest stay its own. */
export function newPlayer(name: string, avatar: number, token?: string): StoredPlayer {
  return {
    id: ulid(),
    name,
    avatar,
    group: null,
    seenAt: token ? Date.now() : null,
    secrets: [token ?? bytesToHex(randomBytes(16))],
    devices: token ? [{ token, proved: true, seenAt: Date.now() }] : [],
    signedOut: [],
    pin: null,
    pinVersion: 0,
    teaches: [],
    entered: [],
  };
}

export function isProved({ devices }: StoredPlayer, token: string): boolean {
  return devices.some((device) => device.token === token && device.proved);
}

/** Whether the host has given them a class. Only that earns a teacher's larger shares of the host. */
export function isAppointed({ teaches, isSelfAppointed }: StoredPlayer): boolean {
  return teaches.length > 0 && !isSelfAppointed;
}

/** The secrets that count against the player's limit. */
export function countSecrets({ secrets, taps = 0 }: StoredPlayer): number {
  return secrets.length - taps;
}

/** Recognises a token without giving it away. It has the form of a secret. */
export function hashOfToken(token: string): string {
  return sha256(token).slice(0, 32);
}

/** Tells one address from another, for its share of the players and their values. */
export function markOf(peer: string): string {
  return sha256(peer).slice(0, 12);
}

/** What a tapped device's own things are kept under. Never the first secret, which holds the player's. */
export function tappedSecret({ secrets }: StoredPlayer, token: string): string {
  return token === secrets[0] ? hashOfToken(`tapped:${token}`) : token;
}

export function publicOf({ id, name, avatar, group, pin, seenAt, isGuest }: StoredPlayer): Player {
  return { id, name, avatar, group, hasPin: pin !== null, seenAt, ...isGuest && { isGuest } };
}

export function listedOf(player: StoredPlayer): ListedPlayer {
  const { teaches, needs } = player;
  return { ...publicOf(player), ...teaches.length > 0 && { teaches }, ...needs && { needs } };
}
