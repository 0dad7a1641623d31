// The real server with its real database, on the world's clock. Requests are handed to it, so it opens no port.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import process from "node:process";
import * as sqliteCheck from "../../../../server/db/sqlite_check.ts";
import { FakeTimers } from "../../waiting.ts";
import { TINY_FILES } from "../../tiny_files.ts";
import { bundle, seededGlobals } from "./sandbox.ts";

export const ORIGIN = "http://game.test";
/** Waiting for a disk would take most of the time. */
const FOLDERS = existsSync("/dev/shm") ? "/dev/shm" : undefined;

const loadServer = await bundle(
  `export * from "./server/server.ts";
  export * from "./server/host/data_folder.ts";
  export * from "./server/host/host_key.ts";`,
  // That module waits as it loads, which no bundled function can.
  { platform: "node", external: ["*/sqlite_check.ts"] },
);
const require = (name) => process.getBuiltinModule(name) ?? sqliteCheck;

export class Host {
  isUp = true;
  #handler;
  #stopping = [];

  constructor(private readonly world) {}

  /** Starts on a new data folder. */
  async start() {
    const { world } = this;
    const now = () => world.clock.now;
    const code = loadServer({ ...seededGlobals(world.newSeed(), now), performance: { now }, require });
    const folder = new code.DataFolder(Deno.makeTempDirSync({ dir: FOLDERS, prefix: "lianliankan-test-" }));
    folder.log = (error) => world.faults.push(error);
    this.server = await code.startServer({
      listener: { host: "game.test", serve: (next) => this.#handler = next, hold() {}, close() {} },
      folder,
      hostKey: new code.HostKey(folder),
      files: TINY_FILES,
      allowedHosts: [],
      timers: new FakeTimers(),
      addresses: () => [],
    });
  }

  /** Resolves once this server and all before it are gone. The world needn't wait for that. */
  stop() {
    const { server } = this;
    this.#stopping.push(server.stop().then(() => Deno.removeSync(server.folder.path, { recursive: true })));
    return Promise.all(this.#stopping);
  }

  /** Resolves with `{ status, body }`. The ledger overhears each request. */
  async answer(path, init, peer = "127.0.0.1") {
    const response = await this.#handler(new Request(`${ORIGIN}/api/${path}`, init), peer);
    const answer = { status: response.status, body: await response.json() };
    const token = init.headers?.authorization?.split(" ")[1];
    this.world.overhear(
      { method: init.method ?? "GET", path, token, sent: JSON.parse(init.body ?? "{}") },
      answer,
    );
    return answer;
  }

  /** Asks with the host's key, or else with a token. */
  async ask(method, path, content, token) {
    const headers = token ? { authorization: `Bearer ${token}` } : this.#key;
    return (await this.answer(path, { method, headers, body: content && JSON.stringify(content) })).body;
  }

  async players() {
    return (await this.ask("GET", "players")).players;
  }

  /** The data of each copy that the host has of a player's value. */
  copiesOf(id, name) {
    return this.server.stores.playerValues.read(id, name);
  }

  async backUp() {
    const response = await this.#handler(
      new Request(`${ORIGIN}/api/host/backup`, { headers: this.#key }),
      "",
    );
    return new Uint8Array(await response.arrayBuffer());
  }

  async restore(body) {
    const headers = { ...this.#key, "content-length": `${body.length}` };
    const request = new Request(`${ORIGIN}/api/host/restore`, { method: "POST", headers, body });
    assert.deepEqual(await (await this.#handler(request, "")).json(), { restored: true });
  }

  get #key() {
    return { "x-host-key": this.server.hostKey.text };
  }
}
