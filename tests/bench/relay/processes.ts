// Starts the servers under measurement, and reads what they use from Linux's /proc.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleServer } from "../../../server/build/bundle.ts";
import { clientFiles } from "../../browser/client_files.ts";
import { tempFolder } from "../../server/harness.ts";
import { Program } from "../../server/program.ts";

export type ServerProcess = { pid: number; port: number } & AsyncDisposable;

const scratch = tempFolder();
const script = join(scratch, "lianliankan.js");
await bundleServer(script, await clientFiles());
globalThis.addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

/** The bundle that the executable holds, with its flags, on a new data folder. */
export async function startGameServer(): Promise<ServerProcess> {
  const dataDir = tempFolder();
  const program = await new Program({ dataDir, script }).ready();
  return {
    pid: program.pid,
    port: Number(program.port),
    async [Symbol.asyncDispose]() {
      await program.kill();
      Deno.removeSync(dataDir, { recursive: true });
    },
  };
}

export async function startBareRelay(): Promise<ServerProcess> {
  const script = fileURLToPath(new URL("bare_relay.ts", import.meta.url));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--no-config", "--allow-net=127.0.0.1", script],
    env: { NO_COLOR: "1" },
    stdout: "piped",
  }).spawn();
  const { value } = await child.stdout.getReader().read();
  return {
    pid: child.pid,
    port: Number(new TextDecoder().decode(value)),
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await child.status;
    },
  };
}

const MILLISECONDS_PER_TICK = 10;

/** Milliseconds so far, of all its threads, in user and kernel mode. */
export function cpuTime({ pid }: ServerProcess): number {
  const [user, kernel] = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(kernel)) * MILLISECONDS_PER_TICK;
}

/** The most that has been resident at any moment. */
export function peakMebibytes({ pid }: ServerProcess): number {
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) / 1024;
}
