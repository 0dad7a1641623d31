// The parts of a running server that routes may use.
import type { HostStatus } from "../game/api.ts";
import type { DataFolder } from "./host/data_folder.ts";
import type { Connections } from "./live/connections.ts";
import type { RoomRunner } from "./live/room_runner.ts";
import type { Database } from "./store/database.ts";
import type { Stores } from "./store/stores.ts";

export type Services = {
  folder: DataFolder;
  database: Database;
  stores: Stores;
  rooms: RoomRunner;
  connections: Connections;
  /** The host's date, such as 2026-12-25. */
  today(): string;
  status(): HostStatus;
  quit(): void;
};
