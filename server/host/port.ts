// Finds the port to listen on, or the copy of the game that already runs on this data folder.
import { listen, type Listener, localOrigin } from "../http/listener.ts";
import { isWildcard } from "./addresses.ts";
import type { DataFolder } from "./data_folder.ts";
import { within } from "../timers.ts";

const DEFAULT_PORT = 21717;
/** Windows reserves ports in blocks of 100, so the next try lies beyond the block. */
const PORT_STRIDE = 137;
const TRIES = 40;
const FALLBACK_PORTS = Array.from({ length: TRIES }, (_, i) => DEFAULT_PORT + i * PORT_STRIDE);
/** A copy that is still starting answers only once it is ready. */
const PROBE_TIME = 3000;
const PROBE_BYTES = 4096;

export type Running = { runningAt: string; isQuitting: boolean };

/** The copy that answers where the latest launch listened. */
export async function findRunning(folder: DataFolder): Promise<Running | null> {
  const { running } = folder.settings;
  return running ? await copyAt(running.host, running.port, folder) : null;
}

/** A port that was not named is remembered, because a new port would empty every browser's storage. */
export async function claimPort(
  folder: DataFolder,
  host: string,
  named: number | null,
  fallbacks = FALLBACK_PORTS,
): Promise<Listener | Running> {
  const remembered = folder.settings.port;
  for (const port of named !== null ? [named] : remembered ? [remembered, ...fallbacks] : fallbacks) {
    try {
      const listener = await listen(host, port, folder.log);
      folder.remember({
        running: { host, port: listener.port },
        ...named === null && { port: listener.port },
      });
      return listener;
    } catch (error) {
      const taken = error instanceof Deno.errors.AddrInUse;
      if (!taken && !(error instanceof Deno.errors.PermissionDenied)) {
        throw new Error(
          `Can't listen on ${host}: it is not an address of this PC (${(error as Error).message}).`,
        );
      }
      // Where the folder can't be written to, there is no lock and no note of the first launch.
      const running = taken && await copyAt(host, port, folder);
      if (running) return running;
      if (named === null) continue;
      const reason = taken ? "is already in use" : "is reserved or not permitted";
      throw new Error(`Port ${port} ${reason}. Name another, or leave --port out.`);
    }
  }
  throw new Error(`None of ${fallbacks.length} ports from ${fallbacks[0]} is free. Name one with --port.`);
}

/** Asks on a bare connection, because `fetch` would go through the proxy that HTTP_PROXY names. */
async function copyAt(host: string, port: number, folder: DataFolder): Promise<Running | null> {
  const hostname = !isWildcard(host) ? host : host === "::" ? "::1" : "127.0.0.1";
  const connecting = Deno.connect({ hostname, port });
  async function ask(): Promise<Running | null> {
    const connection = await connecting;
    await connection.write(new TextEncoder().encode("GET /api/health HTTP/1.0\r\nHost: localhost\r\n\r\n"));
    const answer = new Uint8Array(PROBE_BYTES);
    for (let length = 0; length < answer.length;) {
      const count = await connection.read(answer.subarray(length));
      if (count === null) break;
      length += count;
      const text = new TextDecoder().decode(answer);
      if (!text.includes(`"folder":"${folder.fingerprint}"`)) continue;
      return { runningAt: localOrigin(host, port), isQuitting: text.includes('"quitting":true') };
    }
    return null;
  }
  try {
    return await within(PROBE_TIME, ask().catch(() => null));
  } finally {
    connecting.then((connection) => connection.close()).catch(() => {});
  }
}
