// Clients that know only protocol 1 as it was released, for tests against a server on fake timers.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { listMoves, solveSlide } from "../../game/mod.ts";
import { until } from "../server/waiting.ts";
import { followUpdate } from "./old_room.ts";
import { releasedProtocol } from "./recordings.ts";

/** Shorter than the silence after which the server hangs up. */
const LONGEST_STEP = 5000;

/**
 * Runs `body` with a source of old clients, closes them, and fails if one was sent something that it could not
 * follow. Resolves with all that they sent and heard. Only a recording passes its own `protocol`.
 */
export async function withOldClients(server, body, protocol = releasedProtocol()) {
  const clients = new OldClients(server, protocol);
  try {
    await body(clients);
  } finally {
    await Promise.all(clients.all.map((client) => client.drop()));
  }
  for (const { fault } of clients.all) if (fault) throw fault;
  return clients.transcript;
}

class OldClients {
  all = [];
  transcript = [];

  constructor(server, protocol) {
    this.server = server;
    this.protocol = protocol;
  }

  /** Sends a greeting and waits for the answer. A client that was turned away has the reason in `bye`. */
  async greet(greeting) {
    const who = greeting.name ?? "browser";
    const client = new OldClient(this.protocol, (line) => this.transcript.push({ who, ...line }));
    this.all.push(client);
    await client.open(this.server.origin, { protocol: 1, ...greeting });
    return client;
  }

  /** Asks to enter a room, or without `room` to make one. */
  knock({ room, name = "Old", as = "player", token = crypto.randomUUID().replaceAll("-", "") } = {}) {
    const place = room ? { room } : { room: ulid(), create: true };
    return this.greet({ t: "hello", ...place, token, name, as, device: `device of ${name}` });
  }

  async join(options) {
    const client = await this.knock(options);
    assert.equal(client.bye, null);
    return client;
  }

  /** Brings every client in a room up to date. */
  async sync() {
    await Promise.all(this.all.filter(({ room, isOpen }) => room && isOpen).map((client) => client.sync()));
  }

  async pass(time) {
    for (let left = time; left > 0; left -= LONGEST_STEP) {
      this.server.timers.advance(Math.min(left, LONGEST_STEP));
      await this.sync();
    }
  }
}

class OldClient {
  /** Every message received, with only the fields of protocol 1. */
  heard = [];
  id = null;
  room = null;
  bye = null;
  isOpen = false;
  /** The first thing that this client could not follow. */
  fault = null;
  #n = 0;
  #socket;
  #protocol;
  #note;

  constructor(protocol, note) {
    this.#protocol = protocol;
    this.#note = note;
  }

  get match() {
    return this.room.match;
  }

  get position() {
    return this.match.rounds[this.match.entrants.find(({ id }) => id === this.id).board].position;
  }

  all(type) {
    return this.heard.filter(({ t }) => t === type);
  }

  async open(origin, greeting) {
    this.greeting = greeting;
    this.#socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`);
    this.#socket.onopen = () => this.isOpen = true;
    this.#socket.onclose = () => this.isOpen = false;
    this.#socket.onmessage = ({ data }) => {
      try {
        for (const text of data.split("\n")) this.#receive(text);
      } catch (error) {
        this.fault ??= error;
      }
    };
    await this.until(() => this.isOpen, "the socket to open");
    this.send(greeting);
    await this.until(() => this.room || this.all("rooms")[0] || !this.isOpen, "an answer to the greeting");
  }

  /** Loses the connection without leaving the room. */
  async drop() {
    this.#socket.close();
    await until(() => !this.isOpen, "the socket to close");
  }

  /** Waits like `until`, but fails at once on a fault. */
  until(condition, what) {
    return until(() => this.fault ? Promise.reject(this.fault) : condition(), what ?? String(condition));
  }

  send(message) {
    assert.deepEqual(this.#protocol.sent.read(message), message, "A field is not among the recorded ones");
    this.#note({ sent: message });
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Asks for a snapshot, which comes after all that the server had to say before it. */
  async sync() {
    const count = this.all("welcome").length;
    this.send({ t: "sync" });
    await this.until(() => this.all("welcome").length > count || !this.isOpen, "a snapshot");
  }

  /** Resolves with null once the command has been applied, or with its refusal. */
  async do(command, extra = {}) {
    const n = ++this.#n;
    this.send({ t: "do", n, command, ...extra });
    await this.sync();
    return this.all("refused").find((refused) => refused.n === n)?.code ?? null;
  }

  async must(command, extra) {
    assert.equal(await this.do(command, extra), null, `${JSON.stringify(command)} was refused`);
  }

  /** Moves that make progress on this client's board, in order. */
  plan() {
    const { tiles, board } = this.position;
    if (tiles) return solveSlide(tiles).map((piece) => ({ do: "slide", piece }));
    const [a, b] = listMoves(board)[0].map(({ row, col }) => board.cells[row * board.cols + col]);
    return [{ do: "pair", a, b }];
  }

  play(action = this.plan()[0], extra) {
    return this.must({ do: "play", match: this.match.number, action }, extra);
  }

  /** Clears the board, and waits until the server has stored the last move. */
  async playOut() {
    await this.sync();
    while (this.position.left > 0) for (const action of this.plan()) await this.play(action);
    await this.until(() => this.all("ack").some(({ n }) => n === this.#n), "the last move's ack");
  }

  #receive(text) {
    this.#note({ heard: JSON.parse(text) });
    const message = this.#protocol.heard.read(JSON.parse(text));
    this.heard.push(structuredClone(message));
    if (message.t === "welcome") this.#welcome(message);
    else if (message.t === "update") followUpdate(this.room, message);
    else if (message.t === "bye") this.bye = message.why;
    else if (message.ask) this.send({ t: "pong" });
  }

  /** A later snapshot must show the room that the events alone have led to. */
  #welcome(welcome) {
    if (this.room) {
      const { room } = this.#protocol.heard.read({ ...welcome, room: this.room });
      assert.deepEqual(room, welcome.room);
    }
    this.id = welcome.you;
    this.room = welcome.room;
    this.#n = Math.max(this.#n, welcome.last);
  }
}
