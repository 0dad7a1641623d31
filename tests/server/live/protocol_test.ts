// A client that knows only docs/reference/protocol.md and the public engine plays a match to its end.
import assert from "node:assert/strict";
import { listMoves, parseBoard } from "../../../game/mod.ts";
import { serverTest, until } from "../harness.ts";

const ROOM = "01ARZ3NDEKTSV4RRFFQ69G5FAV";
const LETTERS = ".ABCDEFGHIJKLMNOPQRSTUVWXYZ";

class Client {
  heard = [];
  #n = 0;

  static async enter(origin, hello) {
    const client = new Client();
    client.socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`);
    client.socket.onmessage = ({ data }) =>
      client.heard.push(...data.split("\n").map((line) => JSON.parse(line)));
    await until(() => client.socket.readyState === WebSocket.OPEN);
    const { you } = await client.ask(
      { t: "hello", protocol: 1, room: ROOM, as: "player", ...hello },
      "welcome",
    );
    return Object.assign(client, { you });
  }

  /** The first message of one of these types that comes after it is sent. */
  ask(message, ...types) {
    const from = this.heard.length;
    this.socket.send(JSON.stringify(message));
    return until(() => this.heard.slice(from).find(({ t }) => types.includes(t)), types.join());
  }

  /** The code of a refusal, or null. */
  async order(command) {
    return (await this.ask({ t: "do", n: ++this.#n, command }, "ack", "refused")).code ?? null;
  }

  /** Its next move, or null once the match is over. */
  async nextMove() {
    const { match } = (await this.ask({ t: "sync" }, "welcome")).room;
    if (match.verdict) return null;
    const { cols, cells } =
      match.rounds[match.entrants.find(({ id }) => id === this.you).board].position.board;
    const text = cells.map((tile, at) => (at > 0 && at % cols === 0 ? "/" : "") + LETTERS[tile % 64]).join(
      "",
    );
    const [a, b] = listMoves(parseBoard(text))[0].map(({ row, col }) => cells[row * cols + col]);
    return { do: "play", match: match.number, action: { do: "pair", a, b } };
  }

  event(name) {
    return until(() => this.heard.flatMap(({ events = [] }) => events).find(({ is }) => is === name), name);
  }
}

serverTest("two clients written from the protocol's page race to a result", async (server) => {
  const ann = await Client.enter(server.origin, { token: "a".repeat(32), name: "Ann", create: true });
  const bo = await Client.enter(server.origin, { token: "b".repeat(32), name: "Bo", features: ["unknown"] });
  assert.equal(await bo.order({ do: "start" }), "not-owner");
  assert.equal(await ann.order({ do: "settings", changes: { level: 1, gravity: "down" } }), null);
  for (const client of [ann, bo]) assert.equal(await client.order({ do: "ready", ready: true }), null);

  const { startsAt, players } = await bo.event("started");
  assert.deepEqual(players, [ann.you, bo.you]);
  assert.equal(await ann.order(await ann.nextMove()), "not-started");
  server.timers.advance(startsAt - server.inner.rooms.clock.now());

  let moves = 0;
  for (let move; (move = await ann.nextMove()); moves++) {
    // A move on one's own board is acknowledged once the next tick has stored it.
    const answer = ann.order(move);
    await until(() => bo.heard.filter(({ events }) => events?.[0].is === "played").length > moves);
    server.timers.advance(100);
    await ann.ask({ t: "ping" }, "beat");
    assert.equal(await answer, null);
  }
  assert.equal(moves, 12);
  assert.deepEqual((await bo.event("ended")).verdict, { why: "cleared", winners: [ann.you] });
  for (const { socket } of [ann, bo]) socket.close();
  await until(() => [ann, bo].every(({ socket }) => socket.readyState === WebSocket.CLOSED));
});
