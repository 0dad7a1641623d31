// Clients that speak the room protocol as a page does, but keep no board, so that a thousand cost little.
import { setTimeout as sleep } from "node:timers/promises";
import { ulid } from "ulid";
import { numberTiles } from "../../../game/link/board.ts";
import { LEVELS } from "../../../game/link/levels.ts";
import { drawShape } from "../../../game/link/shapes.ts";
import { type Cell, dealBoard } from "../../../game/mod.ts";
import type { ClientMessage, RoomCommand } from "../../../game/room/messages.ts";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import type { ServerMessage } from "../../../game/room/messages.ts";
import { newSecret } from "../../server/player.ts";
import { inTime, until } from "../../server/waiting.ts";

const LEVEL = 9;

export class Client {
  id = "";
  opponent: Client | null = null;
  /** The seed of the match, once it has started. */
  seed: number | null = null;
  /** The number of the latest command, and the highest that the server has called stored. */
  sent = 0;
  acknowledged = 0;
  /** When each command was sent and when the opponent heard of it, by its number. */
  readonly sentAt: number[] = [];
  readonly arrivedAt: number[] = [];
  #solution: [number, number][] = [];

  private constructor(private readonly socket: WebSocket) {
    socket.onmessage = ({ data }) => {
      const now = performance.now();
      for (const line of data.split("\n")) this.#receive(JSON.parse(line), now);
    };
  }

  static async connect(port: number, path = "/api/socket"): Promise<Client> {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`);
    await inTime(new Promise((resolve) => socket.onopen = resolve), "a socket to open");
    return new Client(socket);
  }

  send(message: ClientMessage): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  order(command: RoomCommand): void {
    this.sentAt[++this.sent] = performance.now();
    this.send({ t: "do", n: this.sent, command });
  }

  /** Plays the next pair of the deal's own solution. */
  move(): void {
    const [a, b] = this.#solution.shift()!;
    this.order({ do: "play", match: 1, action: { do: "pair", a, b } });
  }

  face(opponent: Client, solution: [number, number][]): void {
    this.opponent = opponent;
    this.#solution = [...solution];
  }

  close(): void {
    this.socket.close();
  }

  /** The bare relay passes the opponent's order on; the game sends the update that it led to. */
  #receive(message: ServerMessage | ClientMessage, now: number): void {
    if (message.t === "do") this.opponent!.arrivedAt[message.n] = now;
    else if (message.t === "ack") this.acknowledged = message.n;
    else if (message.t === "welcome") this.id = message.you;
    else if (message.t === "beat" && message.ask) this.send({ t: "pong" });
    else if (message.t === "update") {
      for (const event of message.events) {
        if (event.is === "started") this.seed = event.spec.seed;
        if (event.is === "played" && event.id !== this.id) this.opponent!.arrivedAt[message.n!] = now;
      }
    }
  }
}

/** The two players of a new race, which is counting down. */
export async function startRace(port: number): Promise<Client[]> {
  const room = ulid();
  const players = [await enter(port, room), await enter(port, room)];
  players[0].order({ do: "settings", changes: { level: LEVEL } });
  await until(() => players[0].acknowledged > 0, "the settings");
  for (const player of players) player.order({ do: "ready", ready: true });
  await until(() => players.every(({ seed }) => seed !== null), "the countdown");
  return pairUp(players, players[0].seed!);
}

/** Two players of the bare relay, with moves like a race's. */
export async function startBareRace(port: number, room: number): Promise<Client[]> {
  return pairUp([await Client.connect(port, `/${room}`), await Client.connect(port, `/${room}`)], room);
}

/** A page on the start screen. */
export async function watchList(port: number): Promise<Client> {
  const client = await Client.connect(port);
  client.send({ t: "browse", protocol: PROTOCOL });
  return client;
}

/** Opens a room and renames its owner every `interval` until `signal`, so that the list of rooms keeps changing. */
export async function stirList(port: number, interval: number, signal: AbortSignal): Promise<void> {
  const owner = await enter(port, ulid());
  while (!signal.aborted) {
    owner.order({ do: "rename", name: `Owner ${owner.sent}` });
    await sleep(interval);
  }
  owner.close();
}

async function enter(port: number, room: string): Promise<Client> {
  const client = await Client.connect(port);
  const token = newSecret();
  client.send({ t: "hello", protocol: PROTOCOL, room, token, name: "Player", as: "player", create: true });
  await until(() => client.id, "a welcome");
  return client;
}

function pairUp(players: Client[], seed: number): Client[] {
  const level = LEVELS[LEVEL - 1];
  const deal = dealBoard({ shape: drawShape("full", level), kinds: level.kinds, gravity: "none", seed });
  const { cells, cols } = numberTiles(deal.board);
  const tileAt = ({ row, col }: Cell): number => cells[row * cols + col];
  const solution = deal.solution.map(([a, b]): [number, number] => [tileAt(a), tileAt(b)]);
  players.forEach((player, seat) => player.face(players[1 - seat], solution));
  return players;
}
