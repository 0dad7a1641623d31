// SIGKILL at random moments loses nothing that was acknowledged. KILLS sets how many.
import assert from "node:assert/strict";
import { createRandom } from "../../../game/core/random.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { Player, until } from "../harness.ts";
import { deno1Test, programTest } from "../program.ts";
import { submission } from "../records/runs.ts";

const KILLS = Number(Deno.env.get("KILLS") ?? 3);
const ROOMS = [
  { mode: "race", level: 1 },
  { mode: "grab", level: 1 },
  { mode: "battle", level: 9, gravity: "centre" },
  { mode: "together", level: 9 },
  { puzzle: "slide", size: 3 },
];

/** A player who keeps up to two commands under way, and notes what the server has promised. */
class Witness extends Player {
  acknowledged = 0;
  movesAcknowledged = 0;
  #moves = [];
  #plan = [];

  act() {
    const match = liveMatch(this.room);
    const { pending } = this.replica.held;
    if (!match) {
      this.#plan = [];
      if (pending.length === 0 && !this.member.ready) {
        this.replica.submit({ do: "ready", ready: true }, this.now);
      }
    } else if (pending.length < 2 && this.now >= match.startsAt && this.round.status === "playing") {
      if (this.#plan.length === 0) this.#plan = this.plan();
      if (this.replica.play(this.#plan.shift(), this.now).refused) this.#plan = [];
      else this.#moves.push(pending.at(-1).order.n);
    }
  }

  /** Connects to the restarted server, and checks its first snapshot against all that the last one said. */
  async verify() {
    const acks = this.connection.all("ack").map(({ n }) => n);
    const { id, match, member: { wins } } = this;
    this.acknowledged = Math.max(this.acknowledged, ...acks);
    this.movesAcknowledged += this.#moves.filter((n) => acks.includes(n)).length;
    this.#moves = this.#moves.filter((n) => !acks.includes(n));

    assert.equal(await this.join(), null);
    const { you, room } = this.connection.all("welcome")[0];
    const member = room.members.find((member) => member.id === id);
    assert.equal(you, id);
    assert.ok(member.done >= this.acknowledged, "an acknowledged command was lost");
    assert.ok(member.wins >= wins, "an announced win was lost");
    if (!match) return;
    assert.ok(room.match.number >= match.number);
    if (room.match.number > match.number) return;
    if (match.verdict) assert.deepEqual(room.match.verdict, match.verdict);
    if (match.rounds.length === 1) {
      assert.ok(room.match.rounds[0].position.left <= match.rounds[0].position.left);
    }
  }
}

async function killDuringPlay(launch, kills) {
  const random = createRandom(kills);
  let program = await launch().ready();
  const players = [];
  for (const changes of ROOMS) {
    const owner = new Witness(program.origin);
    const guest = new Witness(program.origin, { room: owner.hello.room, transport: "stream" });
    for (const player of [owner, guest]) await player.join();
    await owner.do({ do: "settings", changes });
    players.push(owner, guest);
  }

  const records = [];
  let seed = 0;
  async function sendRecord() {
    const { body } = await program.post("/api/records", submission({ seed: seed++ })).catch(() => ({}));
    if (body?.record) records.push(body.record.id);
  }
  const acks = () => players.reduce((sum, { connection }) => sum + connection.all("ack").length, 0);

  for (let kill = 0; kill < kills; kill++) {
    const enough = acks() + 30 + Math.floor(random() * 100);
    const sending = [];
    await until(() => {
      for (const player of players) player.act();
      if (sending.length < 50 && random() < 0.05) sending.push(sendRecord());
      // The last kill waits for a result, so that even a single one meets every kind of work.
      return acks() >= enough && (kill < kills - 1 || players.some(({ member }) => member.wins > 0));
    });
    await sendRecord();
    sending.push(sendRecord());
    await until(() => random() < 0.3);
    await program.kill();
    await Promise.all([...sending, ...players.map(({ connection }) => connection.closeReason())]);

    program = await launch({ port: program.port }).ready();
    assert.equal((await program.get("/api/host")).body.problem, null);
    await Promise.all(players.map((player) => player.verify()));
  }

  for (const id of records) assert.equal((await program.get(`/api/records/${id}`)).status, 200);
  await Promise.all(players.map((player) => player.drop()));
  const moves = players.reduce((sum, player) => sum + player.movesAcknowledged, 0);
  const results = players.reduce((sum, { match }) => sum + match.number - (match.verdict ? 0 : 1), 0) / 2;
  assert.ok(moves > 0 && results > 0 && records.length > 0, "the kills met real work");
  if (kills > 3) console.log(`Kept ${moves} moves, ${results} results and ${records.length} records.`);
}

programTest(`${KILLS} kills lose no move, result or record`, ({ launch }) => killDuringPlay(launch, KILLS));
deno1Test(
  "on Deno 1 a kill loses no move, result or record",
  ({ launchOnDeno1 }) => killDuringPlay(launchOnDeno1, 1),
);
