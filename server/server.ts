// Puts the services behind an open port, exchanges their database for a backup, and stops them.
import type { RestoreState } from "../game/host/api.ts";
import { freeSpareRoom } from "./host/spare_room.ts";
import { SAFE_HEADERS } from "./http/answers.ts";
import type { Handler } from "./http/listener.ts";
import { Gate } from "./http/gate.ts";
import { createRouter } from "./http/router.ts";
import { ROUTE_GROUPS } from "./routes.ts";
import { type Lifecycle, type ServerOptions, type Services, startServices, stopPlay } from "./services.ts";
import { BadBackup } from "./db/backup_file.ts";
import { removeFiles, untilMerged } from "./db/database_files.ts";
import { amendBackup, type BackupSource, buildFromBackup, putInPlace, type Restore } from "./db/restore.ts";
import { RestoredPictures } from "./db/restored_pictures.ts";
import { keepLocks } from "./players/restoring.ts";
import { delay } from "./timers.ts";

export type Server = Services & { stop(): Promise<void> };

/** Time for the last answers and `bye` messages to leave before the port closes. */
const FLUSH_TIME = 50;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { listener, folder, files, hostKey } = options;
  const gate = new Gate([...options.allowedHosts, listener.host], options.publicUrl);
  let router: Handler;
  let restoring: Promise<unknown> | null = null;
  let restoreState: RestoreState | null = null;
  let stopping: Promise<void> | undefined;

  async function start(): Promise<Services> {
    const services = await startServices(options, lifecycle);
    router = createRouter(ROUTE_GROUPS.map((group) => group(services)), files, gate, services);
    listener.serve(router);
    return services;
  }

  const restore: Restore = async (source) => {
    if (restoring || stopping) return "restoring";
    const { problem, cause } = server.database.health;
    if (problem === "newer" || cause === "locked") return "not-kept";
    const pictures = new RestoredPictures(folder);
    const outcome = restoring = replaceDatabase(source, pictures).catch((error) => {
      if (error instanceof BadBackup) return error.refused;
      folder.log(error);
      return "not-kept" as const;
    });
    const refused = await outcome;
    restoreState = { step: "over", refused, missingPictures: pictures.missing };
    restoring = null;
    return refused;
  };

  const lifecycle: Lifecycle = {
    restore,
    restoreState: () =>
      restoreState?.step === "placing" && server.backups.progress
        ? { step: "keeping", ...server.backups.progress }
        : restoreState,
    isQuitting: () => !!stopping,
  };

  /** Play goes on until the whole backup has been read into a new file, so a bad one changes nothing. */
  async function replaceDatabase(
    source: BackupSource,
    pictures: RestoredPictures,
  ): Promise<"folder-taken" | null> {
    restoreState = { step: "upload" in source ? "upload" : "reading", done: 0 };
    if (!await folder.reclaim()) return "folder-taken";
    hostKey.keep();
    let restored: string | undefined;
    try {
      restored = await buildFromBackup(
        folder,
        source,
        pictures,
        (step, done) => restoreState = { step, done },
      );
      restoreState = { step: "placing", done: null };
      await pictures.putInPlace();
      await swapDatabase(restored);
      return null;
    } finally {
      await pictures.discard();
      if (restored) removeFiles(restored);
    }
  }

  async function swapDatabase(restored: string): Promise<void> {
    listener.hold((request, peer) => needsNoData(request) ? router(request, peer) : null);
    try {
      await stopPlay(server);
      await amendBackup(folder, restored, (backup) => keepLocks(server.stores.players, backup));
      await putInPlace(restored, server);
    } finally {
      Object.assign(server, await start());
    }
  }

  async function stop(): Promise<void> {
    await restoring;
    // The port stays open during the last backup, so that the host's page can show it.
    listener.serve((request, peer) =>
      needsNoData(request)
        ? router(request, peer)
        : new Response(null, { status: 503, headers: SAFE_HEADERS })
    );
    if (!server.database.health.isKeeping) await freeSpareRoom(folder);
    await stopPlay(server, "quit");
    await Promise.all([delay(FLUSH_TIME), server.backups.stop()]);
    await listener.close();
    const { isKeeping } = server.database.health;
    server.database.close();
    if (isKeeping && await untilMerged(folder.database)) folder.remember({ closed: true });
  }

  const server: Server = { ...await start(), stop: () => stopping ??= stop() };
  return server;
}

/** The page's files, and the routes by which the host's page and a second launch learn what is going on. */
function needsNoData({ method, url }: Request): boolean {
  const path = URL.canParse(url) ? new URL(url).pathname : "";
  return method === "GET" && (!path.startsWith("/api/") || ["/api/host", "/api/health"].includes(path));
}
