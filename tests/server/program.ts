// Runs the bundled server as a real process, with the permissions of the executable.
import assert from "node:assert/strict";
import { join } from "node:path";
import { runtimeFlags } from "../../server/build/bundle.ts";
import { serverBundle } from "./bundle.ts";
import { HostClient, tempFolder, until } from "./harness.ts";
import { openFilesOf } from "./open_files.ts";

/** What ships is built with the Deno that runs the tests. */
const THIS_DENO = { path: Deno.execPath(), major: parseInt(Deno.version.deno) };
/** The offline compiler, which is also the runtime of the executables that it builds. */
const DENO_1 = { path: Deno.env.get("LIANLIANKAN_COMPILER"), major: 1 };

const SCRIPT = await serverBundle();
const scratch = tempFolder();
globalThis.addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

/** A test with a scratch folder, which gets `launch` to start programs that don't outlive it. */
export function programTest(name, body, ignore = false) {
  Deno.test({
    name,
    ignore: ignore || Deno.build.os !== "linux",
    async fn() {
      const folder = tempFolder();
      const dataDir = join(folder, "数据 data");
      const programs = [];
      function launch(options) {
        programs.push(new Program({ dataDir, ...options }));
        return programs.at(-1);
      }
      try {
        await body({ folder, dataDir, launch });
      } finally {
        await Promise.all(programs.map((program) => program.kill()));
        Deno.removeSync(folder, { recursive: true });
      }
    },
  });
}

/** A `programTest` that also gets `launchOnDeno1`. It needs LIANLIANKAN_COMPILER, which CI must set. */
export function deno1Test(name, body) {
  programTest(name, (context) => {
    assert.ok(DENO_1.path, "Under CI, LIANLIANKAN_COMPILER must name Deno 1.41.");
    return body({ ...context, launchOnDeno1: (options) => context.launch({ deno: DENO_1, ...options }) });
  }, !DENO_1.path && !Deno.env.get("CI"));
}

export class Program extends HostClient {
  stdout = "";
  stderr = "";
  status = null;
  origin;
  port;
  hostKey;
  #child;

  /** `port: null` names none. `fileBlocks` bounds the size of any file, in blocks of 512 bytes. */
  constructor(
    {
      dataDir,
      port = 0,
      args = [],
      env = {},
      open = false,
      fileBlocks = "unlimited",
      openFiles,
      nohup,
      script = SCRIPT,
      deno = THIS_DENO,
    },
  ) {
    super();
    const flags = ["--host", "127.0.0.1", "--data-dir", dataDir, ...open ? [] : ["--no-open"]];
    if (port !== null) flags.push("--port", String(port));
    const command = [deno.path, "run", ...runtimeFlags("linux", deno.major), script, ...flags, ...args];
    this.#child = new Deno.Command("/bin/sh", {
      args: [
        "-c",
        `trap '' XFSZ; ulimit -f ${fileBlocks}; ${openFiles ? `ulimit -n ${openFiles};` : ""} exec "$@"`,
        "sh",
        ...nohup ? ["/usr/bin/nohup"] : [],
        ...command,
      ],
      cwd: scratch,
      clearEnv: true,
      // PATH holds no opener, so that no test can start a real browser.
      env: { HOME: scratch, PATH: scratch, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1", ...env },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    Promise.all([this.#child.status, this.#collect("stdout"), this.#collect("stderr")])
      .then(([status]) => this.status = status);
  }

  /** Waits for the banner. */
  async ready() {
    await until(() => this.status || this.stdout.includes("Ctrl+C"), "the banner");
    if (this.status) throw new Error(`The program ended: ${this.stdout}${this.stderr}`);
    [, this.origin, this.port] = /(http:\/\/127\.0\.0\.1:(\d+))\//.exec(this.stdout);
    [, this.hostKey] = /#\/host\?key=(\S+)/.exec(this.stdout);
    return this;
  }

  /** Resolves with the exit code. */
  async exit() {
    return (await until(() => this.status, "the program to end")).code;
  }

  kill(signal = "SIGKILL") {
    try {
      this.#child.kill(signal);
    } catch {
      // It has ended already.
    }
    return this.exit();
  }

  get pid() {
    return this.#child.pid;
  }

  get residentBytes() {
    return 1024 * Number(/VmRSS:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${this.#child.pid}/status`))[1]);
  }

  get sockets() {
    return openFilesOf(this.#child.pid).filter((file) => file.startsWith("socket:"));
  }

  async #collect(name) {
    for await (const text of this.#child[name].pipeThrough(new TextDecoderStream())) this[name] += text;
  }
}
