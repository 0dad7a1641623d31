// Clients of the room protocol for tests: a bare connection, and a player with the page's own Replica.
import { ulid } from "ulid";
import { puzzleOf } from "../../game/puzzles.ts";
import { createRandom } from "../../game/core/random.ts";
import { PROTOCOL } from "../../game/room/protocol.ts";
import { Replica } from "../../game/room/replica.ts";
import { memberOf } from "../../game/room/state.ts";
import { until } from "./waiting.ts";

export function newSecret() {
  return crypto.randomUUID().replaceAll("-", "");
}

/** One connection, by "socket" or by "stream" (server-sent events and POST). */
export class TestConnection {
  /** Every message received so far. */
  heard = [];
  isOpen = true;
  onMessage = () => {};
  #carrier;

  static async open(origin, transport = "socket") {
    const connection = new TestConnection();
    const open = transport === "socket" ? openSocket : openStream;
    connection.#carrier = await open(
      origin,
      (text) => connection.#receive(text),
      () => connection.isOpen = false,
    );
    return connection;
  }

  /** A string or bytes are sent as they are. */
  send(message) {
    const raw = typeof message === "string" || message instanceof Uint8Array;
    if (this.isOpen) this.#carrier.send(raw ? message : JSON.stringify(message));
  }

  all(type) {
    return this.heard.filter(({ t }) => t === type);
  }

  /** Waits for the server to end the connection, and gives the reason if it named one. */
  async closeReason() {
    await until(() => !this.isOpen, "the connection to end");
    return this.all("bye")[0]?.why ?? null;
  }

  async close() {
    this.#carrier.close();
    await this.closeReason();
  }

  #receive(text) {
    for (const part of text.split("\n")) {
      const message = JSON.parse(part);
      this.heard.push(message);
      // A copy, because a Replica changes the room that it is given.
      this.onMessage(JSON.parse(part));
    }
  }
}

function openSocket(origin, receive, ended) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`);
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = ended;
  return new Promise((resolve, reject) => {
    socket.onerror = () => reject(new Error("The WebSocket did not open."));
    socket.onopen = () =>
      resolve({
        send: (data) => socket.readyState === WebSocket.OPEN && socket.send(data),
        close: () => socket.close(),
      });
  });
}

async function openStream(origin, receive, ended) {
  const abort = new AbortController();
  const response = await fetch(`${origin}/api/stream`, { signal: abort.signal });
  const key = Promise.withResolvers();
  let posting = Promise.resolve();
  async function read() {
    let rest = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (rest + text).split("\n\n");
      rest = events.pop();
      for (const event of events) {
        const data = event.match(/(?<=^data: )[^\n]*/gm).join("\n");
        if (event.startsWith("event: key")) key.resolve(data);
        else receive(data);
      }
    }
  }
  read().catch(key.reject).then(() => posting).then(ended);
  const url = `${origin}/api/stream/${await key.promise}`;
  const post = (body) => fetch(url, { method: "POST", body }).then((answer) => answer.text()).catch(() => {});
  return { send: (body) => posting = posting.then(() => post(body)), close: () => abort.abort() };
}

export class Player {
  replica = new Replica((message) => this.connection.send(message));
  connection = null;
  /** The server's time when it last told it. */
  now = 0;
  #random = createRandom(1);

  /** Without `room` the player makes a new one. Other options, such as `as` or `device`, go into the hello. */
  constructor(origin, { room, transport, ...hello } = {}) {
    this.origin = origin;
    this.transport = transport;
    this.hello = {
      t: "hello",
      protocol: PROTOCOL,
      room: room ?? ulid(),
      create: room === undefined,
      token: newSecret(),
      name: "Player",
      as: "player",
      ...hello,
    };
  }

  get id() {
    return this.replica.you;
  }

  get room() {
    return this.replica.room;
  }

  get member() {
    return memberOf(this.room, this.id);
  }

  get match() {
    return this.room.match;
  }

  /** The player's board, with the moves that the server has yet to confirm. */
  get round() {
    return this.replica.round();
  }

  /** Connects, or connects again. Resolves with null once welcomed, or with the reason for being turned away. */
  async join() {
    this.replica.disconnect();
    const connection = this.connection = await TestConnection.open(this.origin, this.transport);
    connection.onMessage = (message) => {
      if (connection !== this.connection) return;
      this.now = message.now ?? this.now;
      if (message.ask) connection.send({ t: "pong" });
      this.replica.receive(message);
    };
    connection.send(this.hello);
    await until(() => this.replica.online || !connection.isOpen, "a welcome");
    return this.replica.online ? null : await connection.closeReason() ?? "cut-off";
  }

  /** Loses the connection without leaving the room. */
  async drop() {
    this.replica.disconnect();
    await this.connection?.close();
  }

  /**
   * Resolves with null once the command is stored, or with its refusal. A plain move is stored only on the
   * server's next tick and answered with its next message, so under fake timers use `move`.
   */
  async do(command) {
    const { held } = this.replica;
    this.replica.submit(command, this.now);
    const { n } = held.pending.at(-1).order;
    await until(
      () => !this.connection.isOpen || held.pending.every(({ order }) => order.n !== n),
      "an answer",
    );
    return this.connection.all("refused").find((refused) => refused.n === n)?.code ?? null;
  }

  ready() {
    return this.do({ do: "ready", ready: true });
  }

  /** An action that makes progress on the player's board. */
  plan() {
    const { position } = this.round;
    return puzzleOf(position).bots.plan(position, this.#random);
  }

  /** Makes a move as the page does, without waiting for its answer. */
  move(action = this.plan()[0]) {
    const result = this.replica.play(action, this.now);
    if (result.refused) throw new Error(`The move was refused: ${result.refused}`);
  }

  /** Waits out the countdown and makes one move, which the host has when this resolves. */
  async score() {
    await until(() => this.match && !this.match.verdict && this.now >= this.match.startsAt, "the start");
    this.move();
    // A move's answer waits for the next tick. This command changes nothing, and is answered sooner.
    await this.do({ do: "resume" });
  }

  /** Waits out the countdown, clears the board in one burst, and resolves with the match's verdict. */
  async playOut() {
    await until(() => this.match && !this.match.verdict && this.now >= this.match.startsAt, "the start");
    while (this.round.status === "playing") for (const action of this.plan()) this.move(action);
    return await until(() => this.match.verdict, "the verdict");
  }
}
