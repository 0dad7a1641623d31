// Runs the real server inside a test, on 127.0.0.1 with a real database.
// `server.get`, `.post` and `.call` ask as the host, unless they are given headers: then they send only those, so `{}`
// is a stranger. `server.asHost` is the host's headers, and a greeting takes `hostKey: server.hostKey`.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PROTOCOL } from "../../game/room/protocol.ts";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { DataFolder } from "../../server/host/data_folder.ts";
import { HostKey } from "../../server/host/host_key.ts";
import { listen } from "../../server/http/listener.ts";
import { startServer } from "../../server/server.ts";
import { newSecret, Player, TestConnection } from "./player.ts";
import { TINY_FILES } from "./tiny_files.ts";
import { FakeTimers, until } from "./waiting.ts";

export { FakeTimers, newSecret, Player, TestConnection, until };

export function tempFolder() {
  return Deno.makeTempDirSync({ prefix: "lianliankan-test-" });
}

/** Resolves with `{ status, headers, body }`; a JSON answer is parsed. A plain object is sent as JSON. */
export async function call(origin, method, path, body, headers = {}) {
  const isJson = body?.constructor === Object;
  const response = await fetch(origin + path, {
    method,
    headers,
    body: isJson ? JSON.stringify(body) : body,
  });
  const bytes = new Uint8Array(await response.arrayBuffer());
  const parse = response.headers.get("content-type")?.includes("json") && bytes.length > 0;
  const { status } = response;
  return {
    status,
    headers: response.headers,
    body: parse ? JSON.parse(new TextDecoder().decode(bytes)) : bytes,
  };
}

/** Without `timers` it runs on real time; without `dataDir`, in a temporary folder that `stop` removes. */
export async function startTestServer(options = {}) {
  const server = new TestServer(options);
  await server.start();
  return server;
}

/** A test with a server of its own on fake timers. It fails if the server logged an error. */
export function serverTest(name, body, options = {}) {
  Deno.test(name, async (t) => {
    const server = await startTestServer({ timers: new FakeTimers(), ...options });
    try {
      await body(server, t);
      assert.equal(server.log(), "");
    } finally {
      await server.stop();
    }
  });
}

/** Asks the server at `this.origin`, whose key is `this.hostKey`. */
export class HostClient {
  get asHost() {
    return { "x-host-key": this.hostKey };
  }

  call(method, path, body, headers = this.asHost) {
    return call(this.origin, method, path, body, headers);
  }

  get(path, headers) {
    return this.call("GET", path, undefined, headers);
  }

  post(path, body, headers) {
    return this.call("POST", path, body, headers);
  }
}

class TestServer extends HostClient {
  /** How often the host has pressed Quit. */
  quits = 0;
  #options;
  #players = [];
  #connections = [];

  constructor(options) {
    super();
    this.#options = options;
    this.timers = options.timers;
    this.port = options.port ?? 0;
    this.dataDir = options.dataDir ?? tempFolder();
  }

  /** Starts, or starts again on the same port and folder. */
  async start() {
    const { files = TINY_FILES, allowedHosts = ["game.test"], addresses = [] } = this.#options;
    this.folder = new DataFolder(this.dataDir);
    const listener = await listen("127.0.0.1", this.port, this.folder.log);
    this.port = listener.port;
    this.origin = listener.origin;
    /** What `startServer` returned. */
    this.inner = await startServer({
      listener,
      folder: this.folder,
      hostKey: new HostKey(this.folder),
      files,
      allowedHosts,
      publicUrl: this.#options.publicUrl,
      timers: this.timers,
      addresses: typeof addresses === "function" ? addresses : () => addresses,
      quit: () => this.quits++,
    });
  }

  /** Stops and keeps the data, for a later `start`. */
  async halt() {
    await this.inner.stop();
    await Promise.all([
      ...this.#players.map((player) => player.drop()),
      ...this.#connections.map((connection) => connection.close()),
    ]);
  }

  async restart() {
    await this.halt();
    await this.start();
  }

  async stop() {
    await this.halt();
    if (!this.#options.dataDir) Deno.removeSync(this.dataDir, { recursive: true });
  }

  log() {
    const file = join(this.dataDir, "lianliankan.log");
    return existsSync(file) ? Deno.readTextFileSync(file) : "";
  }

  get hostKey() {
    return this.inner.hostKey.text;
  }

  /** The server's own state of a room. */
  roomState(id) {
    return this.inner.rooms.registry.rooms.get(id)?.state;
  }

  /** A connection that has said nothing yet. */
  async connect(transport) {
    const connection = await TestConnection.open(this.origin, transport);
    this.#connections.push(connection);
    return connection;
  }

  /** A connection that watches the list of rooms. */
  async browse(greeting = {}) {
    const connection = await this.connect();
    connection.onMessage = ({ ask }) => ask && connection.send({ t: "pong" });
    connection.send({ t: "browse", protocol: PROTOCOL, ...greeting });
    await until(() => connection.all("rooms").length > 0);
    return connection;
  }

  /** A player who has not joined yet. */
  player(options) {
    const player = new Player(this.origin, options);
    this.#players.push(player);
    return player;
  }

  async join(options) {
    const player = this.player(options);
    assert.equal(await player.join(), null);
    return player;
  }

  /** The players of a new room, the owner first. */
  async fillRoom(count = 2, changes = {}, options = {}) {
    const owner = await this.join({ name: "Owner", ...options });
    assert.equal(await owner.do({ do: "settings", changes }), null);
    const room = owner.room.id;
    const players = [owner];
    while (players.length < count) {
      players.push(await this.join({ room, name: `Guest ${players.length}`, ...options }));
    }
    return players;
  }

  /** The players of a new room whose countdown has just ended. */
  async startMatch(count, changes, options) {
    const players = await this.fillRoom(count, changes, options);
    await Promise.all(players.map((player) => player.ready()));
    if (this.timers) await this.pass(COUNTDOWN);
    await until(() => players.every(({ match, now }) => match && now >= match.startsAt), "the start");
    return players;
  }

  /** Lets fake time pass, in steps short enough for every connected player to stay in touch. */
  async pass(time) {
    for (let left = time; left > 0; left -= 5000) {
      this.timers.advance(Math.min(left, 5000));
      await this.#hearFromAll();
    }
  }

  async #hearFromAll() {
    const { rooms, connections } = this.inner;
    const now = rooms.clock.now();
    const connected = () => this.#players.filter(({ connection }) => connection?.isOpen);
    for (const { connection } of connected()) connection.send({ t: "ping" });
    await until(() => {
      const heard = [...connections.open.values()].filter(({ purpose, heardAt }) =>
        purpose === "room" && heardAt === now
      );
      return heard.length >= connected().length && connected().every((player) => player.now === now);
    }, "every player's ping");
  }
}
