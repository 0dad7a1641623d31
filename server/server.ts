// Wires the stores, the rooms and the routes together behind an open port.
import type { HostStatus } from "../game/api.ts";
import { dayOf } from "../game/link/daily.ts";
import type { ClientFiles } from "./client_files.ts";
import { type Adapter, reachableAddresses, readAdapters } from "./host/addresses.ts";
import type { DataFolder } from "./host/data_folder.ts";
import { Gate } from "./http/gate.ts";
import { type Listener, originOf } from "./http/listener.ts";
import { createRouter } from "./http/router.ts";
import { ROUTE_GROUPS } from "./http/routes.ts";
import { Connections } from "./live/connections.ts";
import { RoomRunner } from "./live/room_runner.ts";
import { REAL_TIMERS, type Timers } from "./live/uptime.ts";
import type { Services } from "./services.ts";
import { Database } from "./store/database.ts";
import { openStores } from "./store/stores.ts";

export type ServerOptions = {
  listener: Listener;
  folder: DataFolder;
  files: ClientFiles;
  allowedHosts: string[];
  /** Called when the host presses Quit. */
  quit(): void;
  timers?: Timers;
  /** The addresses that other devices can reach, best first. By default they are read from the system. */
  addresses?(): Adapter[];
};

export type Server = Services & { stop(): Promise<void> };

/** Time for the last answers and `bye` messages to leave before the port closes. */
const FLUSH_TIME = 50;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { listener, folder, files, timers = REAL_TIMERS } = options;
  const { addresses = () => reachableAddresses(listener.host, readAdapters()) } = options;
  const today = (): string => dayOf(new Date());

  const { database, stores } = await Database.open(folder, async (database) => ({
    database,
    stores: await openStores(database, folder.log),
  }));
  const rooms: RoomRunner = new RoomRunner({
    store: stores.rooms,
    timers,
    sockets: () => connections,
    report: folder.log,
    onClosed: (room) => void stores.photos.remove(room),
  });
  const connections = new Connections(rooms, {
    build: files.build,
    notices: () => ({ today: today(), keeping: database.isKeeping }),
  });
  await stores.photos.keepOnly((room) => rooms.registry.rooms.has(room) || stores.rooms.isNewer(room));

  function status(): HostStatus {
    const candidates = addresses();
    const chosen = (candidates.find(({ address }) => address === folder.settings.address) ?? candidates[0])
      ?.address;
    const devices = connections.countGuests();
    return {
      addresses: candidates,
      chosen: chosen ?? null,
      origin: chosen ? originOf(chosen, listener.port) : null,
      devices,
      aloneFor: devices > 0 ? 0 : Date.now() - connections.guestSeenAt,
      dataFolder: folder.path,
      picturesFolder: folder.pictures,
      problem: database.problem,
    };
  }

  const services: Services = {
    folder,
    database,
    stores,
    rooms,
    connections,
    today,
    status,
    quit: options.quit,
  };
  const gate = new Gate([...options.allowedHosts, listener.host]);
  listener.serve(createRouter(ROUTE_GROUPS.map((group) => group(services)), files, gate));

  async function stop(): Promise<void> {
    await rooms.stop();
    for (const connection of connections.open.values()) connections.disconnect(connection, "quit");
    await new Promise((resolve) => setTimeout(resolve, FLUSH_TIME));
    await listener.close();
    database.close();
  }
  let stopping: Promise<void> | undefined;
  return { ...services, stop: () => stopping ??= stop() };
}
