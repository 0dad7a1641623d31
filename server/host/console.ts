// All that the program says and does on the host's desktop. After the banner it prints nothing, because selecting
// text in a Windows console freezes a program that prints.
import type { HostStatus, StoreProblem } from "../../game/api.ts";
import { VERSION } from "../version.ts";

const PROBLEMS: Record<StoreProblem, string> = {
  unwritable: "The data folder can't be written to, so records aren't being kept. The game is playable.",
  newer:
    "The data folder is from a newer version of Lianliankan. It is left untouched, and records aren't being kept.",
  damaged: "The database was damaged. It has been set aside in the data folder, and a new one started.",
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

export function banner(localOrigin: string, { origin, dataFolder, problem }: HostStatus): string {
  return [
    `Lianliankan ${VERSION}`,
    `  On this PC:      ${localOrigin}/`,
    `  On the network:  ${origin ? `${origin}/` : "(not listening on any LAN address)"}`,
    `  Data folder:     ${dataFolder}`,
    ...problem ? [PROBLEMS[problem]] : [],
    "Keep this window open while you play. Press Ctrl+C to quit.",
  ].join("\n");
}

export async function openBrowser(url: string): Promise<void> {
  const [program, ...args] = browserOpener(Deno.build.os);
  try {
    const child = new Deno.Command(program, {
      args: [...args, url],
      env: Object.fromEntries(LOADER_VARIABLES.map((name) => [name, ""])),
      stdin: "null",
      stdout: "null",
      stderr: "null",
    }).spawn();
    child.unref();
    // Some openers stay until the browser closes, so wait only long enough for the hand-over.
    await Promise.race([child.status, new Promise((resolve) => setTimeout(resolve, 1000))]);
  } catch {
    console.log(`No browser could be started. Open ${url} yourself.`);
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
