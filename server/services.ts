// Starts the parts of a running server that routes use. A restore stops them all and starts them anew.
import type { HostStatus, RestoreState } from "../game/host/api.ts";
import { dayOf } from "../game/core/day.ts";
import type { CloseReason } from "../game/room/messages.ts";
import { Arrivals } from "./http/arrivals.ts";
import { CheckingBudget } from "./http/rate_limits.ts";
import type { ClientFiles } from "./client_files.ts";
import type { Adapter } from "./host/addresses.ts";
import type { DataFolder } from "./host/data_folder.ts";
import type { HostKey } from "./host/host_key.ts";
import { hostStatus, joinAddress } from "./host/status.ts";
import type { Listener } from "./http/listener.ts";
import { Connections } from "./live/connections.ts";
import { RoomRunner, type Sockets } from "./live/room_runner.ts";
import { REAL_TIMERS, type Timers } from "./timers.ts";
import { Departures } from "./players/departures.ts";
import { Marks } from "./players/marks.ts";
import { Seats } from "./players/seats.ts";
import { SignIn } from "./players/sign_in.ts";
import { unseatDeleted, unseatSignedOut } from "./players/unseating.ts";
import { Backups } from "./db/backups.ts";
import { Database } from "./db/database.ts";
import { hooksOf, INDEX_KEYS, openStores, type StoreHooks, type Stores } from "./stores.ts";
import type { Restore } from "./db/restore.ts";
import { HostClasses } from "./series/classes.ts";
import { DeckCache } from "./decks/cache.ts";

export type ServerOptions = {
  listener: Listener;
  folder: DataFolder;
  hostKey: HostKey;
  files: ClientFiles;
  allowedHosts: string[];
  publicUrl?: URL;
  /** Called when the host presses Quit. */
  quit(): void;
  timers?: Timers;
  /** The addresses that other devices can reach, best first. By default they are read from the system. */
  addresses?(): Adapter[];
};

/** What outlasts the services. */
export type Lifecycle = {
  restore: Restore;
  restoreState(): RestoreState | null;
  isQuitting(): boolean;
};

export type Services = Lifecycle & {
  folder: DataFolder;
  hostKey: HostKey;
  database: Database;
  backups: Backups;
  stores: Stores;
  rooms: RoomRunner;
  connections: Connections;
  seats: Seats;
  signIn: SignIn;
  departures: Departures;
  checking: CheckingBudget;
  arrivals: Arrivals;
  /** Whether this is the token of a player's device. */
  knowsToken(token: string): boolean;
  /** The host's date, such as 2026-12-25. */
  today(): string;
  /** What other devices should open. */
  origin(): string | null;
  status(): HostStatus;
  quit(): void;
};

export async function startServices(options: ServerOptions, lifecycle: Lifecycle): Promise<Services> {
  const { folder, hostKey, files, quit, timers = REAL_TIMERS } = options;
  const today = (): string => dayOf(new Date());

  const load = async (database: Database) => ({ database, stores: await openStores(database, folder.log) });
  const { database, stores } = await Database.open(folder, load, INDEX_KEYS, timers);
  const hooks = hooksOf(stores);
  const noteRoom: Required<StoreHooks>["noteRoom"] = (saved, update) =>
    hooks.forEach((store) => store.noteRoom?.(saved, update));
  const deckCache = new DeckCache((ref) => stores.decks.get(ref), () => timers.now(), folder.log);
  const classes: HostClasses = new HostClasses(stores.players, () => seats);
  const marks: Marks = new Marks(stores.players, () => seats);
  const rooms: RoomRunner = new RoomRunner({
    store: stores.rooms,
    timers,
    sockets: () => sockets,
    registry: {
      report: folder.log,
      findDeck: (ref, room) =>
        stores.decks.mayPlay(ref, room) ? deckCache.find(ref) : { refused: "no-material" },
      newestDeck: (ref) => stores.decks.newest(ref),
      onUpdate(saved, update) {
        noteRoom(saved, update);
        marks.noteRoom(saved, update);
      },
      needsOf: (secret) => marks.needsOf(secret),
      classes,
      admitSeries(room) {
        const { saved } = rooms.registry.rooms.get(room)!;
        return stores.series.admit(saved, seats.entryOf(room, saved.state.owner ?? ""));
      },
      onClosed: (room) => hooks.forEach((store) => store.forgetRoom?.(room)),
    },
  });
  const seats: Seats = new Seats(stores.players, rooms.registry);
  const signIn = new SignIn(stores.players, seats);
  const checking = new CheckingBudget();
  const connections = new Connections(rooms, {
    door: seats,
    hostKey,
    checking,
    build: files.build,
    notices: () => ({ today: today(), keeping: database.health.isKeeping }),
  });
  const followRooms = (): void => hooks.forEach((store) => store.followRooms?.(rooms.registry.rooms));
  const sockets: Sockets = {
    open: connections.open,
    tick: (now) => connections.tick(now),
    deliver(mail) {
      followRooms();
      connections.deliver(mail);
    },
  };
  followRooms();
  for (const { saved } of rooms.registry.rooms.values()) noteRoom(saved);
  const departures = new Departures(stores, folder.log);
  await departures.finish();
  classes.keepCurrent(rooms, departures);
  marks.keepCurrent(rooms);
  stores.players.onChange(() => unseatSignedOut(stores.players, rooms, connections));
  unseatDeleted(stores.players, rooms);
  const isOpen = (room: string): boolean => rooms.registry.rooms.has(room) || stores.rooms.isNewer(room);
  for (const store of hooks) await store.keepOnlyRooms?.(isOpen);

  const backups = new Backups(folder, database);
  const origin = (): string | null => joinAddress(options).origin;
  const status = (): HostStatus => hostStatus(options, { database, connections, backups }, lifecycle);
  return {
    folder,
    hostKey,
    database,
    backups,
    stores,
    rooms,
    connections,
    seats,
    signIn,
    departures,
    checking,
    arrivals: new Arrivals(),
    knowsToken: (token) => stores.players.withToken(token) !== undefined,
    today,
    origin,
    status,
    ...lifecycle,
    quit,
  };
}

/** Stores what the rooms haven't stored yet and ends every connection. Without a reason, clients come back. */
export async function stopPlay(services: Services, why?: CloseReason): Promise<void> {
  const { rooms, connections, stores, database, departures } = services;
  await departures.idle();
  await rooms.stop();
  for (const store of hooksOf(stores)) await store.idle?.();
  await database.flush();
  for (const connection of connections.open.values()) connections.disconnect(connection, why);
}
