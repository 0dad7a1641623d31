// All that the program says and does on the host's desktop. From the banner until quitting it prints nothing,
// because selecting text in a Windows console freezes a program that prints.
import type { HostStatus, StoreProblem, UnwritableCause } from "../../game/host/api.ts";
import { hostHash } from "../../game/host/key.ts";
import { VERSION } from "../version.ts";
import { within } from "../timers.ts";

const HAND_OVER_TIME = 1000;
const COMMAND_NOT_FOUND = 127;

const PROBLEMS: Record<StoreProblem | UnwritableCause, string> = {
  unwritable: "The data folder can't be written to, so records aren't being kept. The game is playable.",
  locked: "Another program has locked the database, so records aren't being kept. Close it and start again.",
  missing: "The database has been deleted or moved, so records aren't being kept.",
  unreadable:
    "The database could not be loaded, so records aren't being kept. It is untouched; the log says why.",
  newer:
    "The data folder is from a newer version of Lianliankan. It is left untouched, and records aren't being kept.",
  damaged: "The database was damaged. It has been set aside, and the host's page says what was brought back.",
};

const AT_QUITTING = {
  waiting:
    "Making a backup before quitting. Everything is saved already: press Ctrl+C to leave the backup to the next start.",
  needed: "Making a backup before quitting. The data folder lacks some of the data, so please wait.",
  done: "The backup is made.",
  failed: "The last backup failed or is incomplete; lianliankan.log in the data folder says why.",
  rescued:
    "The database was deleted or moved. All that it held is in a new backup: start again and restore that.",
  unwritten:
    "The database could not take the latest results. They are in a new backup: start again and restore that.",
  lost:
    "The latest results and rooms could not be written. They are lost, unless you pressed Back up: then restore that file.",
};

/** Deno 2 starts no program under a narrow --allow-run while one of these has a value. */
const LOADER_VARIABLES = [
  "LD_LIBRARY_PATH",
  "LD_PRELOAD",
  "DYLD_LIBRARY_PATH",
  "DYLD_FALLBACK_LIBRARY_PATH",
  "DYLD_INSERT_LIBRARIES",
];

/** The program that opens a URL in the user's browser, with its leading arguments. */
export function browserOpener(os: string): string[] {
  return os === "windows"
    ? ["rundll32", "url.dll,FileProtocolHandler"]
    : os === "darwin"
    ? ["open"]
    : ["xdg-open"];
}

export function banner(
  localOrigin: string,
  key: string,
  { origin, dataFolder, problem, cause, mended }: HostStatus,
): string {
  return [
    `Lianliankan ${VERSION}`,
    `  On this PC:      ${localOrigin}/`,
    `  On the network:  ${origin ? `${origin}/` : "(not listening on any LAN address)"}`,
    `  Host's page:     ${localOrigin}/${hostHash(key)}`,
    `  Data folder:     ${dataFolder}`,
    "The link to the host's page holds its key. Whoever has it is the host, so keep it to yourself.",
    ...problem ? [PROBLEMS[cause ?? problem]] : [],
    ...mended ? ["Some stored items were damaged. The host's page says what was brought back."] : [],
    "Keep this window open while you play. Press Ctrl+C to quit.",
  ].join("\n");
}

/** What a second launch says. It has no key if the first could not write it to the folder. */
export function alreadyRunning(localOrigin: string, key: string | null): string {
  return [
    `Lianliankan is already running on this data folder: ${localOrigin}`,
    key === null
      ? "The host's key is not in the data folder. Use the link in the window where the game was started."
      : `  Host's page:     ${localOrigin}/${hostHash(key)}`,
  ].join("\n");
}

export function warnOfRepair(): void {
  console.log("The database is damaged. Bringing back what can be saved; a large one takes some minutes.");
}

export function warnOfWait(): void {
  console.log("The copy that was running is making its last backup. This one starts when that is done.");
}

/** The console may be frozen or closed, and neither may hold the backup up. */
export async function sayWhileQuitting(what: keyof typeof AT_QUITTING): Promise<void> {
  const line = new TextEncoder().encode(`${AT_QUITTING[what]}\n`);
  await within(HAND_OVER_TIME, Deno.stdout.write(line).catch(() => {}));
}

export function warnOfLock(): void {
  console.log("Opening the database. If nothing follows, another program has locked it: close that program.");
}

/** Deno 1 can't start a program in a session of its own, so on Linux it has `setsid` do that. */
export function detacher(os: string, denoMajor: number): string[] {
  return os === "linux" && denoMajor < 2 ? ["setsid"] : [];
}

/** The opener may become the browser, so it is detached: Ctrl+C and closing the terminal must not reach it. */
export async function openBrowser(url: string): Promise<void> {
  const opener = [...browserOpener(Deno.build.os), url];
  const prefix = detacher(Deno.build.os, parseInt(Deno.version.deno));
  const started = await start([...prefix, ...opener]) || (prefix.length > 0 && await start(opener));
  if (!started) console.log(`No browser could be started. Open ${url} yourself.`);
}

async function start([program, ...args]: string[]): Promise<boolean> {
  try {
    const child = new Deno.Command(program, {
      args,
      env: Object.fromEntries(LOADER_VARIABLES.map((name) => [name, ""])),
      stdin: "null",
      stdout: "null",
      stderr: "null",
      detached: true,
    }).spawn();
    child.unref();
    // Some openers stay until the browser closes, so wait only long enough for the hand-over.
    return (await within(HAND_OVER_TIME, child.status))?.code !== COMMAND_NOT_FOUND;
  } catch {
    return false;
  }
}

/** Listening for SIGHUP would undo `nohup`. Only Deno 1 on Linux can tell; Deno 2 undoes it in any case. */
function isUnderNohup(): boolean {
  return Deno.build.os === "linux" && parseInt(Deno.version.deno) < 2 &&
    /^SigIgn:.*[13579bdf]$/m.test(Deno.readTextFileSync("/proc/self/status"));
}

/** SIGHUP is the terminal being closed. */
export function onQuitSignal(quit: (signal: Deno.Signal) => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) {
    try {
      if (signal === "SIGHUP" && isUnderNohup()) continue;
      Deno.addSignalListener(signal, () => quit(signal));
    } catch {
      // Which signals exist depends on the system and on the version of Deno.
    }
  }
}

/** A console that was opened by a double click would close with its error, so on a terminal this waits. */
export async function fail(error: unknown): Promise<never> {
  console.error(`lianliankan: ${error instanceof Error ? error.message : error}`);
  if (Deno.stdin.isTerminal()) {
    console.log("Press Enter to close.");
    await Deno.stdin.read(new Uint8Array(1));
  }
  Deno.exit(1);
}
