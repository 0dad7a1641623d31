// Starts WPE WebKit on a screen that exists only in memory, and speaks WebDriver to it.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { findOnPath } from "../browser/chromium.ts";
import { call, until } from "../server/harness.ts";
import { inTime } from "../server/waiting.ts";

export const missingPrograms = ["weston", "WPEWebDriver", "cog"].filter((name) => !findOnPath([name]));

/**
 * Runs a program in the shell's own process group, and kills that group once the input closes, as it also does
 * when the test is killed. A browser that is left behind never ends by itself, and spins.
 */
const UNTIL_INPUT_ENDS = `"$@" & read -r _; kill -KILL -$$`;

export class WebKit {
  #folder = Deno.makeTempDirSync({ prefix: "lianliankan-webkit-" });
  #children = [];
  /** What the programs have printed, which explains a failed start. */
  #output = "";
  #driver;
  #session;

  /** The window can't be resized later. */
  static async start(size) {
    const webkit = new WebKit();
    try {
      await webkit.#start(size);
      return webkit;
    } catch (cause) {
      await webkit.stop();
      throw new Error(`WebKit did not start:\n${webkit.#output}`, { cause });
    }
  }

  /** A WebDriver command of the session: a POST if it has a body. */
  command(path, body) {
    return this.#ask(body ? "POST" : "GET", this.#session + path, body);
  }

  /** A file for the browser to open, which lasts until `stop`. */
  keepFile(name, bytes) {
    Deno.writeFileSync(join(this.#folder, name), bytes);
    return join(this.#folder, name);
  }

  async stop() {
    for (const { child, exited } of this.#children.reverse()) {
      child.stdin.end();
      await exited;
    }
    Deno.removeSync(this.#folder, { recursive: true });
  }

  async #start({ width, height }) {
    const env = {
      PATH: process.env.PATH,
      HOME: this.#folder,
      XDG_RUNTIME_DIR: this.#folder,
      LC_ALL: "C.UTF-8",
      LIBGL_ALWAYS_SOFTWARE: "1",
      COG_PLATFORM_WL_VIEW_WIDTH: String(width),
      COG_PLATFORM_WL_VIEW_HEIGHT: String(height),
    };
    // Cog can do without a compositor, but then it draws no frames.
    this.#run(
      "weston",
      ["--backend=headless-backend.so", "--use-pixman", "--socket=wl", "--idle-time=0"],
      env,
    );
    await until(() => existsSync(join(this.#folder, "wl")), "Weston");

    const port = freePort();
    this.#driver = `http://127.0.0.1:${port}`;
    this.#run("WPEWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { ...env, WAYLAND_DISPLAY: "wl" });
    await until(() => this.#ask("GET", "/status").catch(() => null), "WPEWebDriver");

    const options = { binary: findOnPath(["cog"]), args: ["--automation", "--platform=wl"] };
    const capabilities = { alwaysMatch: { "wpe:browserOptions": options } };
    this.#session = `/session/${(await this.#ask("POST", "/session", { capabilities })).sessionId}`;
  }

  #run(program, args, env) {
    const child = spawn("sh", ["-c", UNTIL_INPUT_ENDS, "sh", program, ...args], { env, detached: true });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => this.#output += text);
    this.#children.push({ child, exited: new Promise((resolve) => child.on("exit", resolve)) });
  }

  async #ask(method, path, body) {
    const { status, body: { value } } = await inTime(
      call(this.#driver, method, path, body),
      `WebKit at ${path}`,
    );
    if (status !== 200) throw new Error(`WebKit at ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}
