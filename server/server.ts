// Wires the stores, the rooms and the routes together behind an open port.
import type { HostStatus, Info } from "../game/api.ts";
import { dayOf } from "../game/link/daily.ts";
import type { ClientFiles } from "./client_files.ts";
import { type Adapter, reachableAddresses, readAdapters } from "./host/addresses.ts";
import type { DataFolder } from "./host/data_folder.ts";
import { json, refuse } from "./http/answers.ts";
import { Gate, isFromHost } from "./http/gate.ts";
import { hostRoutes } from "./http/host_routes.ts";
import { type Listener, originOf } from "./http/listener.ts";
import { liveRoutes } from "./http/live_routes.ts";
import { pictureRoutes } from "./http/picture_routes.ts";
import { recordRoutes } from "./http/record_routes.ts";
import { createRouter, type Route } from "./http/router.ts";
import { Rooms } from "./live/rooms.ts";
import { Switchboard } from "./live/switchboard.ts";
import { REAL_TIMERS, type Timers } from "./live/uptime.ts";
import { Database } from "./store/database.ts";
import { PhotoStore } from "./store/photo_store.ts";
import { RecordStore } from "./store/record_store.ts";
import { RoomStore } from "./store/room_store.ts";
import { VERSION } from "./version.ts";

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

export type Server = { rooms: Rooms; switchboard: Switchboard; status(): HostStatus; stop(): Promise<void> };

/** Time for the last answers and goodbyes to leave before the port closes. */
const PARTING_TIME = 50;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { listener, folder, files, timers = REAL_TIMERS } = options;
  const { addresses = () => reachableAddresses(listener.host, readAdapters()) } = options;
  const today = (): string => dayOf(new Date());

  const { database, store, recovered, photos, records } = await Database.open(folder, async (database) => {
    const store = new RoomStore(database, folder.log);
    const photos = new PhotoStore(database);
    const records = new RecordStore(database);
    const recovered = await store.recover();
    await records.recover();
    await photos.recover(new Set(recovered.rooms.map(({ state }) => state.id)));
    return { database, store, recovered, photos, records };
  });

  const rooms: Rooms = new Rooms({
    store,
    recovered,
    timers,
    sockets: () => switchboard,
    report: folder.log,
    onClosed: (room) => void photos.remove(room),
  });
  const notices = (): Pick<Info, "today" | "keeping"> => ({ today: today(), keeping: database.isKeeping });
  const switchboard = new Switchboard(rooms, { build: files.build, notices });

  function status(): HostStatus {
    const candidates = addresses();
    const chosen = (candidates.find(({ address }) => address === folder.settings.address) ?? candidates[0])
      ?.address;
    const devices = switchboard.countGuests();
    return {
      addresses: candidates,
      chosen: chosen ?? null,
      origin: chosen ? originOf(chosen, listener.port) : null,
      devices,
      aloneFor: devices > 0 ? 0 : Date.now() - switchboard.guestSeenAt,
      dataFolder: folder.path,
      picturesFolder: folder.pictures,
      problem: database.problem,
    };
  }

  const routes: Route[] = [
    {
      method: "GET",
      path: "/api/health",
      answer: () => json({ name: "lianliankan", version: VERSION, folder: folder.fingerprint }),
    },
    {
      method: "GET",
      path: "/api/info",
      answer: ({ isHost }) =>
        json({ origin: status().origin, isHost: isHost(), ...notices() } satisfies Info),
    },
    {
      method: "GET",
      path: "/api/codes/*",
      answer({ param }) {
        const id = rooms.registry.roomWithCode(param);
        return id ? json({ id }) : refuse("no-such-room");
      },
    },
    ...liveRoutes(switchboard),
    ...recordRoutes(records, today),
    ...pictureRoutes(folder.pictures, rooms.registry, photos),
    ...hostRoutes(folder, status, options.quit),
  ];
  const ownAddresses = (): string[] => readAdapters().map(({ address }) => address);
  const gate = new Gate([...options.allowedHosts, listener.host]);
  listener.serve(createRouter(routes, files, gate, (url, peer) => isFromHost(url, peer, ownAddresses)));

  async function stop(): Promise<void> {
    await rooms.stop();
    for (const connection of switchboard.connections.values()) switchboard.hangUp(connection, "quit");
    await new Promise((resolve) => setTimeout(resolve, PARTING_TIME));
    await listener.close();
    database.close();
  }
  let stopping: Promise<void> | undefined;
  return { rooms, switchboard, status, stop: () => stopping ??= stop() };
}
