// Starts the parts of a running server that routes use. A restore stops them all and starts them anew.
import type { HostStatus, RestoreRefusal } from "../game/host/api.ts";
import { dayOf } from "../game/core/day.ts";
import type { CloseReason } from "../game/room/messages.ts";
import { CheckingBudget } from "./live/checking_budget.ts";
import type { ClientFiles } from "./client_files.ts";
import type { Adapter } from "./host/addresses.ts";
import type { DataFolder } from "./host/data_folder.ts";
import { hostStatus, joinAddress } from "./host/status.ts";
import type { Listener } from "./http/listener.ts";
import { Connections } from "./live/connections.ts";
import { RoomRunner, type Sockets } from "./live/room_runner.ts";
import { REAL_TIMERS, type Timers } from "./live/uptime.ts";
import { Seats } from "./players/seats.ts";
import { SignIn } from "./players/sign_in.ts";
import { AutomaticBackups } from "./db/backups.ts";
import { Database } from "./db/database.ts";
import { openStores, type Stores } from "./stores.ts";

export type ServerOptions = {
  listener: Listener;
  folder: DataFolder;
  files: ClientFiles;
  allowedHosts: string[];
  publicUrl?: URL;
  /** Called when the host presses Quit. */
  quit(): void;
  timers?: Timers;
  /** The addresses that other devices can reach, best first. By default they are read from the system. */
  addresses?(): Adapter[];
};

/** Puts a backup in the database's place. `fetchBackup` gives the path of its file. Resolves with null if it did. */
export type Restore = (
  fetchBackup: () => Promise<string>,
) => Promise<RestoreRefusal | "too-large" | "not-kept" | null>;

export type Services = {
  folder: DataFolder;
  database: Database;
  backups: AutomaticBackups;
  stores: Stores;
  rooms: RoomRunner;
  connections: Connections;
  seats: Seats;
  signIn: SignIn;
  checking: CheckingBudget;
  /** The host's date, such as 2026-12-25. */
  today(): string;
  /** What other devices should open. */
  origin(): string | null;
  status(): HostStatus;
  restore: Restore;
  quit(): void;
};

export async function startServices(options: ServerOptions, restore: Restore): Promise<Services> {
  const { folder, files, quit, timers = REAL_TIMERS } = options;
  const today = (): string => dayOf(new Date());

  const { database, stores } = await Database.open(folder, async (database) => ({
    database,
    stores: await openStores(database, folder.log),
  }));
  const rooms: RoomRunner = new RoomRunner({
    store: stores.rooms,
    timers,
    loadMaterial: (name) => stores.decks.get(name),
    sockets: () => sockets,
    report: folder.log,
    keepSeries: (saved) =>
      stores.series.keep(
        saved,
        Date.now(),
        (secret) =>
          stores.players.withSecret(secret)?.entered.find(({ room }) => room === saved.state.id)?.token ??
            secret,
      ),
    needsPin: (...question) => seats.needsPin(...question),
    onClosed: (room) => void stores.photos.remove(room),
  });
  const seats: Seats = new Seats(stores.players, rooms.registry);
  // A locked PIN outlasts a restart, so this goes by the calendar.
  const signIn = new SignIn(stores, seats, () => Date.now());
  const checking = new CheckingBudget();
  const connections = new Connections(rooms, {
    seats,
    checking,
    build: files.build,
    notices: () => ({ today: today(), keeping: database.isKeeping }),
  });
  const sockets: Sockets = {
    open: connections.open,
    tick: (now) => connections.tick(now),
    // A photo that its room has given up is gone before anyone hears of the change.
    deliver(mail) {
      stores.photos.follow(rooms.registry.rooms);
      connections.deliver(mail);
    },
  };
  stores.photos.follow(rooms.registry.rooms);
  const isOpen = (room: string): boolean => rooms.registry.rooms.has(room) || stores.rooms.isNewer(room);
  stores.series.forgetDeleted(isOpen);
  await stores.photos.keepOnly(isOpen);

  const backups = new AutomaticBackups(folder, database);
  const origin = (): string | null => joinAddress(options).origin;
  const status = (): HostStatus => hostStatus(options, database, connections);
  return {
    folder,
    database,
    backups,
    stores,
    rooms,
    connections,
    seats,
    signIn,
    checking,
    today,
    origin,
    status,
    restore,
    quit,
  };
}

/** Stores what the rooms haven't stored yet and ends every connection. Without a reason, clients come back. */
export async function stopPlay({ rooms, connections, stores }: Services, why?: CloseReason): Promise<void> {
  await rooms.stop();
  await stores.series.idle();
  for (const connection of connections.open.values()) connections.disconnect(connection, why);
}
