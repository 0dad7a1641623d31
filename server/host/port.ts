// Finds the port to listen on, or the copy of the game that already runs on this data folder.
import { listen, type Listener, localOrigin } from "../http/listener.ts";
import type { DataFolder } from "./data_folder.ts";

export const DEFAULT_PORT = 21717;
/** Windows reserves ports in blocks of 100, so the next try lies beyond the block. */
const PORT_STRIDE = 137;
const TRIES = 40;
const PROBE_TIME = 2000;

/** A port that was not named is remembered, because a new port would empty every browser's storage. */
export async function claimPort(
  folder: DataFolder,
  host: string,
  named: number | null,
): Promise<Listener | { runningAt: string }> {
  const { running, port: remembered } = folder.settings;
  if (running && await servesFolder(running.host, running.port, folder)) {
    return { runningAt: localOrigin(running.host, running.port) };
  }

  const fallbacks = Array.from({ length: TRIES }, (_, i) => DEFAULT_PORT + i * PORT_STRIDE);
  for (const port of named !== null ? [named] : remembered ? [remembered, ...fallbacks] : fallbacks) {
    try {
      const listener = await listen(host, port, folder.log);
      folder.remember({ running: { host, port: listener.port }, ...named === null && { port } });
      return listener;
    } catch (error) {
      const taken = error instanceof Deno.errors.AddrInUse;
      if (!taken && !(error instanceof Deno.errors.PermissionDenied)) {
        throw new Error(
          `Can't listen on ${host}: it is not an address of this PC (${(error as Error).message}).`,
        );
      }
      // Two launches at the same moment both get this far, and the one that lost the port finds the other there.
      if (taken && await servesFolder(host, port, folder)) return { runningAt: localOrigin(host, port) };
      if (named === null) continue;
      const reason = taken ? "is already in use" : "is reserved or not permitted";
      throw new Error(`Port ${port} ${reason}. Name another, or leave --port out.`);
    }
  }
  throw new Error(`None of ${TRIES} ports from ${DEFAULT_PORT} is free. Name one with --port.`);
}

async function servesFolder(host: string, port: number, folder: DataFolder): Promise<boolean> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PROBE_TIME);
  try {
    const response = await fetch(`${localOrigin(host, port)}/api/health`, {
      signal: abort.signal,
      redirect: "error",
    });
    const health = await response.json();
    return health.name === "lianliankan" && health.folder === folder.fingerprint;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
