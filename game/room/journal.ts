// The stored form of rooms: snapshots, and a journal of what has happened since.
import { versionOf } from "../core/formats.ts";
import { LIMITS } from "../core/limits.ts";
import { applyUpdate, type Update } from "./events.ts";
import { type SeriesSecrets, trackSeries } from "../series/secrets.ts";
import type { RoomState } from "./state.ts";

export const ROOM_FORMAT = versionOf("room");

/** A room with its secrets: each member's token by member id, and the tokens of those who were removed. */
export type SavedRoom = SeriesSecrets & {
  v: number;
  state: RoomState;
  tokens: Record<string, string>;
  banned: string[];
  /** The wins of those who have gone, for when they come back. */
  absent?: { token: string; wins: number }[];
  /** The maker's token, which outlasts their seat. */
  maker?: string;
};

/** `token` belongs to the person who joins in that update. */
export type JournalEntry =
  | { room: string; opened: SavedRoom }
  | { room: string; update: Update; token?: string }
  | { room: string; closed: true };

/** The update is already JSON, because the same text goes to the players. */
export function updateEntry(room: string, update: string, token?: string): string {
  return `{"room":"${room}","update":${update}${token ? `,"token":"${token}"` : ""}}`;
}

/** Keeps the secrets in step with an update. */
export function trackSecrets(saved: SavedRoom, update: Update, token?: string): void {
  for (const event of update.events) {
    if (saved.state.series) trackSeries(saved, event, token);
    if (event.is === "joined" && !event.member.bot && token) {
      saved.tokens[event.member.id] = token;
      if (saved.absent) saved.absent = saved.absent.filter((winner) => winner.token !== token);
    }
    if (event.is === "changed" && event.changes.maker) saved.maker = saved.tokens[event.id];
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

/**
 * Brings the snapshots up to date. A snapshot may be newer than the start of the journal, so entries that it
 * already holds are passed over. A room that can't be rebuilt is reported and dropped; the others carry on.
 */
export function recoverRooms(
  snapshots: SavedRoom[],
  entries: Iterable<JournalEntry>,
  report: (error: unknown) => void,
): SavedRoom[] {
  const rooms = new Map(snapshots.map((saved) => [saved.state.id, saved]));
  const journal = [...entries];
  // An id can be opened again, and the entries from before its closing don't fit a snapshot of the new room.
  const closedAt = new Map(journal.flatMap((entry, index) => "closed" in entry ? [[entry.room, index]] : []));
  for (const [index, entry] of journal.entries()) {
    if (index < (closedAt.get(entry.room) ?? 0)) continue;
    const saved = rooms.get(entry.room);
    if ("closed" in entry) rooms.delete(entry.room);
    else if ("opened" in entry) rooms.set(entry.room, saved ?? entry.opened);
    else if (saved && entry.update.v === saved.state.version + 1) {
      try {
        applyUpdate(saved.state, entry.update);
        trackSecrets(saved, entry.update, entry.token);
      } catch (error) {
        report(error);
        rooms.delete(entry.room);
      }
    }
  }
  return [...rooms.values()];
}
