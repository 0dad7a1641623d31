// The program: reads the flags, starts the server and tells the host where to find it.
import { hostHash } from "./game/host/key.ts";
import { loadClientFiles } from "./server/client_files.ts";
import { alreadyRunning, banner, fail, onQuitSignal, openBrowser } from "./server/host/console.ts";
import { DataFolder, defaultDataPath } from "./server/host/data_folder.ts";
import { type Flags, HELP, parseFlags } from "./server/host/flags.ts";
import { lockOrFindHolder } from "./server/host/other_copy.ts";
import { HostKey, readHostKey } from "./server/host/host_key.ts";
import { claimPort } from "./server/host/port.ts";
import { Quitting } from "./server/host/quitting.ts";
import { holdSpareRoom } from "./server/host/spare_room.ts";
import { type Server, startServer } from "./server/server.ts";
import { VERSION } from "./server/version.ts";

async function host(flags: Flags): Promise<void> {
  const folder = new DataFolder(flags.dataDir ?? defaultDataPath());
  const claim = await lockOrFindHolder(folder) ?? await claimPort(folder, flags.host, flags.port);
  if ("runningAt" in claim) {
    const key = readHostKey(folder);
    console.log(alreadyRunning(claim.runningAt, key));
    if (flags.open) await openBrowser(`${claim.runningAt}/${hostHash(key)}`);
    // A lock that is still being waited for would keep the process alive.
    Deno.exit(0);
  }

  const hostKey = new HostKey(folder);
  const { quit } = new Quitting(() => server);
  const server: Server = await startServer({
    listener: claim,
    folder,
    hostKey,
    files: await loadClientFiles(),
    allowedHosts: flags.allowedHosts,
    publicUrl: flags.publicUrl,
    quit,
  });
  onQuitSignal(quit);
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    folder.log(event.reason);
  });
  globalThis.addEventListener("error", (event) => {
    event.preventDefault();
    folder.log(event.error);
  });

  console.log(banner(claim.origin, hostKey.text, server.status()));
  if (flags.open) await openBrowser(`${claim.origin}/${hostHash(hostKey.text)}`);
  if (server.database.health.isKeeping) await holdSpareRoom(folder);
}

try {
  const flags = parseFlags(Deno.args);
  if (flags.help) console.log(HELP);
  else if (flags.version) console.log(`lianliankan ${VERSION}`);
  else await host(flags);
} catch (error) {
  await fail(error);
}
