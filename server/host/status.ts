// What the host's page shows: where others join, who has, and the state of the data.
import type { HostStatus } from "../../game/host/api.ts";
import { originOf } from "../http/listener.ts";
import type { Connections } from "../live/connections.ts";
import type { ServerOptions } from "../services.ts";
import { listBackups } from "../db/backups.ts";
import type { Database } from "../db/database.ts";
import { reachableAddresses, readAdapters } from "./addresses.ts";

/** Behind a proxy the address is the proxy's, and there is none to pick. */
export function joinAddress(options: ServerOptions): Pick<HostStatus, "addresses" | "chosen" | "origin"> {
  const { listener, folder, publicUrl } = options;
  if (publicUrl) return { addresses: [], chosen: null, origin: publicUrl.href.replace(/\/+$/, "") };
  const addresses = options.addresses?.() ?? reachableAddresses(listener.host, readAdapters());
  const picked = addresses.find(({ address }) => address === folder.settings.address);
  const chosen = (picked ?? addresses[0])?.address ?? null;
  return { addresses, chosen, origin: chosen && originOf(chosen, listener.port) };
}

export function hostStatus(options: ServerOptions, database: Database, connections: Connections): HostStatus {
  const { folder } = options;
  const { damage = null } = folder.settings;
  const devices = connections.countGuests();
  return {
    ...joinAddress(options),
    devices,
    aloneFor: devices > 0 ? 0 : Date.now() - connections.guestSeenAt,
    dataFolder: folder.path,
    picturesFolder: folder.pictures,
    problem: database.problem ?? (damage && "damaged"),
    cause: database.cause,
    damage,
    canBackUp: database.hasFolderData,
    backups: listBackups(folder),
  };
}
