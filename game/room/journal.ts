// The stored form of rooms: snapshots, and a journal of what has happened since.
import { LIMITS } from "../limits.ts";
import { applyUpdate, type Update } from "./events.ts";
import type { RoomState } from "./state.ts";

export const ROOM_FORMAT = 1;

/** A room with its secrets: each member's token by member id, and the tokens of those who were removed. */
export type SavedRoom = {
  v: typeof ROOM_FORMAT;
  state: RoomState;
  tokens: Record<string, string>;
  banned: string[];
  /** The wins of those who have gone, for when they come back. */
  absent?: { token: string; wins: number }[];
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
    if (event.is === "joined" && !event.member.bot && token) {
      saved.tokens[event.member.id] = token;
      if (saved.absent) saved.absent = saved.absent.filter((winner) => winner.token !== token);
    }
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
 * Brings the snapshots up to date. A snapshot may be newer than the start of the journal, so lines that it
 * already holds are passed over. A room that can't be rebuilt is reported and dropped; the others carry on.
 */
export function recoverRooms(
  snapshots: SavedRoom[],
  lines: Iterable<JournalEntry>,
  report: (error: unknown) => void,
): SavedRoom[] {
  const rooms = new Map(snapshots.map((saved) => [saved.state.id, saved]));
  const journal = [...lines];
  // An id can be opened again, and the lines from before its closing don't fit a snapshot of the new room.
  const closedAt = new Map(journal.flatMap((line, index) => "closed" in line ? [[line.room, index]] : []));
  for (const [index, line] of journal.entries()) {
    if (index < (closedAt.get(line.room) ?? 0)) continue;
    const saved = rooms.get(line.room);
    if ("closed" in line) rooms.delete(line.room);
    else if ("opened" in line) rooms.set(line.room, saved ?? line.opened);
    else if (saved && line.update.v === saved.state.version + 1) {
      try {
        applyUpdate(saved.state, line.update);
        trackSecrets(saved, line.update, line.token);
      } catch (error) {
        report(error);
        rooms.delete(line.room);
      }
    }
  }
  return [...rooms.values()];
}
