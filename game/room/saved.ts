// A room as the host holds it: with the secrets that no client is sent.
import { versionOf } from "../core/formats.ts";
import { LIMITS } from "../core/limits.ts";
import type { Update } from "./events.ts";
import { FEATURES } from "./features.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { Origin } from "./shares.ts";
import type { RoomState } from "./state.ts";

export const ROOM_FORMAT = versionOf("room");

/** A room with its secrets: each member's token by member id, and the tokens of those who were removed. */
export interface SavedRoom {
  v: number;
  state: RoomState;
  tokens: Record<string, string>;
  banned: string[];
  /** The wins of those who have gone, for when they come back. */
  absent?: { token: string; wins: number }[];
  /** The maker's token, which outlasts their seat. */
  maker?: string;
  /** The token of the player for whom it was made, if that is not its maker. What is kept of it is theirs. */
  patron?: string;
  /** Whose share of the rooms it counts towards. */
  origin?: Origin;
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

/** Keeps the secrets in step with an update. The features go first, while those who have left still have their tokens. */
export function trackSecrets(saved: SavedRoom, update: Update, token?: string): void {
  for (const feature of FEATURES) feature.remember?.(saved, update, token);
  for (const event of update.events) {
    if (event.is === "joined" && !event.member.bot && token) {
      saved.tokens[event.member.id] = token;
      if (saved.absent) saved.absent = saved.absent.filter((winner) => winner.token !== token);
    }
    if (event.is === "changed" && event.changes.maker) saved.maker = saved.tokens[event.id];
    if (event.is === "changed" && event.changes.maker === false && token) saved.tokens[event.id] = token;
    if (event.is !== "left" || !(event.id in saved.tokens)) continue;
    if (event.why === "removed") {
      saved.banned = [...saved.banned, saved.tokens[event.id]].slice(-LIMITS.removedPlayersKept);
    } else if (event.wins > 0) {
      const winner = { token: saved.tokens[event.id], wins: event.wins };
      saved.absent = [...saved.absent ?? [], winner].slice(-LIMITS.raceSeats);
    }
    delete saved.tokens[event.id];
  }
}
