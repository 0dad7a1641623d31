// The list of all stores. A new store is one line here; routes find it in `Services.stores`.
import type { Database } from "./db/database.ts";
import { DeckStore } from "./decks/store.ts";
import { PhotoStore } from "./pictures/room_photo_store.ts";
import { PlayerStore } from "./players/store.ts";
import { PlayerValueStore } from "./players/value_store.ts";
import { RecordStore } from "./records/store.ts";
import { RoomStore } from "./live/room_store.ts";
import { SeriesStore } from "./series/store.ts";

export type Stores = ReturnType<typeof createStores>;

/** A store keeps everything in the database, under key prefixes of its own, so that backups cover it. */
function createStores(database: Database, report: (error: unknown) => void) {
  const players = new PlayerStore(database);
  return {
    decks: new DeckStore(database),
    photos: new PhotoStore(database),
    players,
    playerValues: new PlayerValueStore(database),
    records: new RecordStore(database, players),
    rooms: new RoomStore(database, report),
    series: new SeriesStore(database, report),
  } satisfies Record<string, object>;
}

/** Creates the stores, and lets each that has a `recover` method read what it keeps in memory. */
export async function openStores(database: Database, report: (error: unknown) => void): Promise<Stores> {
  const stores = createStores(database, report);
  for (const store of Object.values<object & { recover?(): Promise<unknown> }>(stores)) {
    await store.recover?.();
  }
  return stores;
}
