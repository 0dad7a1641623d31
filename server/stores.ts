// The list of all stores. A new store is one line here; routes find it in `Services.stores`.
import type { Update } from "../game/room/events.ts";
import type { SavedRoom } from "../game/room/saved.ts";
import type { RoomState } from "../game/room/state.ts";
import type { Database, Key } from "./db/database.ts";
import { DeckStore } from "./decks/store.ts";
import { PhotoStore } from "./pictures/room_photo_store.ts";
import { PlayerStore } from "./players/store.ts";
import type { StoredPlayer } from "./players/stored_player.ts";
import { type ArrivedValues, PlayerValueStore } from "./players/value_store.ts";
import { EDITION_KEY, RecordStore } from "./records/store.ts";
import { RoomStore } from "./live/room_store.ts";
import { SeriesStore } from "./series/store.ts";

export type Stores = ReturnType<typeof createStores>;

/** What a store is told, if it has the method. Where the answer is a boolean, false means that the database failed. */
export type StoreHooks = {
  /** At the start: read what is kept in memory. */
  recover?(): Promise<unknown>;
  /** At the start, once the rooms are back: delete what belonged to rooms that are gone. */
  keepOnlyRooms?(isOpen: (room: string) => boolean): unknown;
  /** The rooms may have changed, and nobody has heard of it yet. This runs for every move, so it must be quick. */
  followRooms?(rooms: ReadonlyMap<string, { state: RoomState }>): void;
  /** A room has had this update or, without one, is back after a start. This too runs for every move. */
  noteRoom?(saved: SavedRoom, update?: Update): void;
  forgetRoom?(room: string): unknown;
  /** These two come after the players have changed, and again after a kill, so they must be safe to repeat. */
  forgetPlayer?(player: StoredPlayer): Promise<boolean>;
  mergePlayers?(from: StoredPlayer, into: StoredPlayer): Promise<boolean>;
  /** A device has sent some of the player's values. `arrived` gives what the host kept of one, if it is among them. */
  noteValues?(player: StoredPlayer, arrived: ArrivedValues): Promise<unknown>;
  /** Before the database closes: finish the writes that no request waits for. */
  idle?(): Promise<void>;
};

/** Each of these vouches for an index, which its store builds again if the key is missing. */
export const INDEX_KEYS: Key[] = [EDITION_KEY];

/** A store keeps everything in the database, under key prefixes of its own, so that backups cover it. */
function createStores(database: Database, report: (error: unknown) => void) {
  const players = new PlayerStore(database);
  const rooms = new RoomStore(database, report);
  return {
    decks: new DeckStore(database),
    photos: new PhotoStore(database),
    players,
    playerValues: new PlayerValueStore(database),
    records: new RecordStore(database, players),
    rooms,
    series: new SeriesStore(database, players, () => rooms.recovered, report),
  } satisfies Record<string, StoreHooks>;
}

export function hooksOf(stores: Stores): StoreHooks[] {
  return Object.values(stores);
}

/** Calls a hook of one store after another. False if any has failed. */
export async function inEveryStore(
  stores: Stores,
  work: (store: StoreHooks) => Promise<boolean> | undefined,
): Promise<boolean> {
  let isDone = true;
  for (const store of hooksOf(stores)) isDone = await work(store) !== false && isDone;
  return isDone;
}

export async function openStores(database: Database, report: (error: unknown) => void): Promise<Stores> {
  const stores = createStores(database, report);
  for (const store of hooksOf(stores)) await store.recover?.();
  return stores;
}
