// What the host's page shows: where others join, who has, and the state of the data.
import type { HostStatus } from "../../game/host/api.ts";
import { originOf } from "../http/listener.ts";
import type { Lifecycle, ServerOptions, Services } from "../services.ts";
import { listBackups } from "../db/backup_list.ts";
import { reachableAddresses, readAdapters } from "./addresses.ts";
import type { DataFolder } from "./data_folder.ts";

/** How long a change of address is shown: long enough for a class to scan again. */
const NOTICE_TIME = 10 * 60_000;

/** Behind a proxy the address is the proxy's, and there is none to pick. */
export function joinAddress(options: ServerOptions): Pick<HostStatus, "addresses" | "chosen" | "origin"> {
  const { listener, folder, publicUrl } = options;
  if (publicUrl) return { addresses: [], chosen: null, origin: publicUrl.href.replace(/\/+$/, "") };
  const addresses = options.addresses?.() ?? reachableAddresses(listener.host, readAdapters());
  const picked = addresses.find(({ address }) => address === folder.settings.address);
  const chosen = (picked ?? addresses[0])?.address ?? null;
  return { addresses, chosen, origin: chosen && originOf(chosen, listener.port) };
}

/** Notices that the address at which others join is no longer the one that they scanned, also across a restart. */
export class AddressWatch {
  #move: { from: string; at: number } | null = null;

  constructor(private readonly folder: DataFolder, private readonly now: () => number) {}

  /** The address before `origin`, for a while after a change. A time without any network is no change. */
  movedFrom(origin: string | null): string | undefined {
    const last = this.folder.settings.origin;
    if (origin && origin !== last) {
      this.folder.remember({ origin });
      if (last) this.#move = { from: last, at: this.now() };
    }
    return this.#move && this.now() - this.#move.at < NOTICE_TIME ? this.#move.from : undefined;
  }
}

export function hostStatus(
  options: ServerOptions,
  { database, connections, backups }: Pick<Services, "database" | "connections" | "backups">,
  lifecycle: Lifecycle,
): HostStatus {
  const { folder } = options;
  const { damage = null, mended = null, rescued = null, backupFailure = null } = folder.settings;
  const devices = connections.countGuests();
  return {
    ...joinAddress(options),
    devices,
    aloneFor: devices > 0 ? 0 : Date.now() - connections.guestSeenAt,
    dataFolder: folder.path,
    picturesFolder: folder.pictures,
    problem: database.health.problem ?? (damage && "damaged"),
    cause: database.health.cause,
    isWaiting: database.health.isHeldUp(),
    damage,
    mended,
    rescued,
    backupFailure,
    backingUp: backups.progress,
    restore: lifecycle.restoreState(),
    isQuitting: lifecycle.isQuitting(),
    canBackUp: database.health.hasFolderData,
    backups: listBackups(folder),
  };
}
