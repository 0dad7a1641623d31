// The stored form of rooms: snapshots, and a journal of what has happened since.
import { applyUpdate } from "./apply.ts";
import type { Update } from "./events.ts";
import { type SavedRoom, trackSecrets } from "./saved.ts";

/** `token` belongs to the person who joins in that update, or to whom it hands a seat over. */
export type JournalEntry =
  | { room: string; opened: SavedRoom }
  | { room: string; update: Update; token?: string }
  | { room: string; closed: true };

/** The update is already JSON, because the same text goes to the players. */
export function updateEntry(room: string, update: string, token?: string): string {
  return `{"room":"${room}","update":${update}${token ? `,"token":"${token}"` : ""}}`;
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
