// A simulated page: a real replica, and a player who acts on what it shows.
import { readJson } from "../../../game/core/json.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { pick } from "../../../game/core/random.ts";
import { kitOf } from "../../../game/brawl/kit.ts";
import { choosePlace } from "../../../game/memory/bots.ts";
import { entrantOf } from "../../../game/room/match.ts";
import { HeldSchema, Replica } from "../../../game/room/replica.ts";
import { liveMatch, memberOf } from "../../../game/room/state.ts";
import { ITEMS } from "../../../game/core/terms.ts";
import { Wire } from "./wire.ts";

export class Client {
  wire = null;
  /** The server's time less the world's, as of the latest welcome. */
  #offset = 0;
  #connectsAt = 0;
  #actsAt = 0;
  #plan = [];

  constructor(world, hello) {
    this.world = world;
    this.hello = hello;
    this.#load(undefined);
  }

  get isSettled() {
    return this.wire?.isIdle && this.replica.online && this.replica.held.pending.length === 0;
  }

  get #now() {
    return this.world.time + this.#offset;
  }

  submit(command) {
    this.replica.submit(command, this.#now);
  }

  reload() {
    this.hangUp();
    const held = readJson(HeldSchema, JSON.stringify(this.replica.held));
    if (!held) throw new Error("what the replica holds can't be read back");
    this.#load(held);
  }

  advance() {
    if (this.wire?.clientKnowsCut) this.hangUp();
    if (!this.wire && this.world.time >= this.#connectsAt) this.connect(new Wire(this.world, this));
    for (const message of this.wire?.down.take() ?? []) this.hear(message);
  }

  connect(wire) {
    this.wire = wire;
    this.world.host.accept(wire);
    wire.send(this.hello);
  }

  hear(message) {
    const { world, replica } = this;
    if (message.t === "bye") this.turnedAway(message.why);
    if (message.t === "welcome") this.#offset = message.now - world.time;
    const pending = replica.held.pending;
    replica.receive(message);
    world.ledger.heard(replica, message, pending);
  }

  /** Does the next thing that a keen player would, online or not. */
  act() {
    const { world, replica } = this;
    if (!replica.room || world.time < this.#actsAt) return;
    this.#actsAt = world.time + world.between(50, 900);
    const { role, ready } = memberOf(replica.room, replica.you);
    if (world.chance(0.03)) this.submit({ do: "say", text: "hello" });
    else if (liveMatch(replica.room)) this.#play();
    else if (role === "seated" && !ready) this.submit({ do: "ready", ready: true });
  }

  #play() {
    const { world, replica } = this;
    const position = replica.round()?.position;
    if (!position?.left) return;
    const { match } = replica.room;
    if (match.memory) return this.#turnTile(match);
    const slot = kitOf(entrantOf(match, replica.you)).slots.findIndex(Boolean);
    if (slot >= 0 && world.chance(0.5)) {
      return this.submit({ do: "use", match: match.number, slot, on: pick(match.entrants, world.random).id });
    }
    const landing = puzzleOf(position).hazards?.landing(position);
    if (landing && world.chance(0.7)) return void replica.play(landing, this.#now);
    if (this.#plan.length === 0) this.#plan = puzzleOf(position).bots.plan(position, world.random);
    if (position.answers && world.mishap("miss", 0.15)) {
      this.#plan = puzzleOf(position).bots.detour(position, world.random);
    }
    if (this.#plan.length === 0) return;
    const useItem = position.puzzle === "link" && world.chance(0.15);
    const action = useItem ? { do: pick(ITEMS, world.random) } : this.#plan.shift();
    const { refused } = replica.play(action, this.#now);
    if (refused) this.#plan = [];
  }

  /** Mostly with a good memory and in turn, but sometimes any place at any time. */
  #turnTile(match) {
    const { world, replica } = this;
    const table = match.memory[entrantOf(match, replica.you).board];
    const isWild = world.mishap("wild tap", 0.05);
    if (table.player !== replica.you && !isWild) return;
    const place = isWild
      ? world.between(0, table.places.length)
      : choosePlace(table, 4, world.between(0, 999));
    this.submit({ do: "turn", match: match.number, turn: table.turn, place });
  }

  turnedAway(why) {
    if (why !== "under-way" && why !== "full") throw new Error(`a client was sent away: ${why}`);
    this.hello = { ...this.hello, as: "watcher" };
    this.wire.cut();
  }

  hangUp() {
    this.wire?.close();
    this.wire = null;
    this.replica.disconnect();
    this.#connectsAt = this.world.time + this.world.between(0, 2000);
  }

  #load(held) {
    this.replica = new Replica((message) => {
      if (message.t === "sync") this.world.note("sync");
      this.wire.send(message);
    }, held);
  }
}
