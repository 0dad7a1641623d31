// Puts the services behind an open port, exchanges their database for a backup, and stops them.
import { Gate } from "./http/gate.ts";
import { createRouter } from "./http/router.ts";
import { ROUTE_GROUPS } from "./routes.ts";
import { type ServerOptions, type Services, startServices, stopPlay } from "./services.ts";
import { BadBackup } from "./db/backup_file.ts";
import { removeFiles, untilMerged } from "./db/database_files.ts";
import { amendBackup, buildFromBackup, putInPlace, type Restore } from "./db/restore.ts";
import { keepLocks } from "./players/restoring.ts";
import { delay } from "./timers.ts";

export type Server = Services & { stop(): Promise<void> };

/** Time for the last answers and `bye` messages to leave before the port closes. */
const FLUSH_TIME = 50;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { listener, folder, files } = options;
  const gate = new Gate([...options.allowedHosts, listener.host], options.publicUrl);
  let restoring: Promise<unknown> | null = null;
  let stopping: Promise<void> | undefined;

  async function start(): Promise<Services> {
    const services = await startServices(options, restore);
    listener.serve(createRouter(ROUTE_GROUPS.map((group) => group(services)), files, gate, services));
    return services;
  }

  const restore: Restore = async (fetchBackup) => {
    if (restoring || stopping) return "restoring";
    const { problem, cause } = server.database.health;
    if (problem === "newer" || cause === "locked") return "not-kept";
    try {
      await (restoring = replaceDatabase(fetchBackup));
      return null;
    } catch (error) {
      if (error instanceof BadBackup) return error.refused;
      folder.log(error);
      return "not-kept";
    } finally {
      restoring = null;
    }
  };

  /** Play goes on until the whole backup has been read into a new file, so a bad one changes nothing. */
  async function replaceDatabase(fetchBackup: () => Promise<string>): Promise<void> {
    const restored = await buildFromBackup(folder, fetchBackup);
    listener.hold();
    try {
      await stopPlay(server);
      await amendBackup(restored, (backup) => keepLocks(server.stores.players, backup));
      await putInPlace(restored, server);
    } finally {
      Object.assign(server, await start());
      removeFiles(restored);
    }
  }

  async function stop(): Promise<void> {
    await restoring?.catch(() => {});
    await stopPlay(server, "quit");
    await delay(FLUSH_TIME);
    await listener.close();
    await server.backups.stop();
    const { isKeeping } = server.database.health;
    server.database.close();
    if (isKeeping && await untilMerged(folder.database)) folder.remember({ closed: true });
  }

  const server: Server = { ...await start(), stop: () => stopping ??= stop() };
  return server;
}
