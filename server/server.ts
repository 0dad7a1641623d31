// Puts the services behind an open port, exchanges their database for a backup, and stops them.
import { Gate } from "./http/gate.ts";
import { createRouter } from "./http/router.ts";
import { ROUTE_GROUPS } from "./routes.ts";
import { type Restore, type ServerOptions, type Services, startServices, stopPlay } from "./services.ts";
import { BadBackup, readBackup } from "./db/backup_file.ts";
import { moveOver, removeFiles, setAside, untilMerged } from "./db/database_files.ts";
import { buildDatabase } from "./db/rebuild.ts";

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
    listener.serve(createRouter(ROUTE_GROUPS.map((group) => group(services)), files, gate));
    return services;
  }

  const restore: Restore = async (fetchBackup) => {
    if (restoring || stopping) return "restoring";
    if (server.database.problem === "newer" || server.database.cause === "locked") return "not-kept";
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
    folder.create();
    const restored = await fetchBackup()
      .then((path) => buildDatabase(folder, (store) => store.fill(readBackup(path))))
      .finally(() => Deno.remove(folder.upload).catch(() => {}));

    listener.hold();
    try {
      const { database, backups } = server;
      await stopPlay(server);
      const isBackedUp = await backups.stopForRestore() && database.isKeeping;
      database.close();
      await untilMerged(folder.database);
      if (!isBackedUp) setAside(folder.database, "replaced");
      moveOver(restored, folder.database);
      folder.remember({ damage: undefined });
    } finally {
      Object.assign(server, await start());
      removeFiles(restored);
    }
  }

  async function stop(): Promise<void> {
    await restoring?.catch(() => {});
    await stopPlay(server, "quit");
    await new Promise((resolve) => setTimeout(resolve, FLUSH_TIME));
    await listener.close();
    await server.backups.stop();
    const { isKeeping } = server.database;
    server.database.close();
    if (isKeeping && await untilMerged(folder.database)) folder.remember({ closed: true });
  }

  const server: Server = { ...await start(), stop: () => stopping ??= stop() };
  return server;
}
