// One seeded evening in one room, through bad Wi-Fi, reloads and crashes. It throws if anything is lost.
import assert from "node:assert/strict";
import { GRAVITIES } from "../../../game/mod.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { MODES } from "../../../game/room/settings.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { helloOf, tokenOf } from "../room/venue.ts";
import { Client } from "./client.ts";
import { Host } from "./host.ts";
import { Ledger } from "./ledger.ts";

const STEP = 50;
const MATCHES = 2;
/** Far beyond two time limits: a world that gets here is stuck. */
const LONGEST = 1_200_000;
const GAMES = [...MODES.map((mode) => ({ mode })), { puzzle: "slide" }];

/** Returns the names of the things that happened, so that a test can see that each did. */
export function simulate(seed) {
  const world = new World(seed);
  world.run(GAMES[seed % GAMES.length]);
  return world.notes;
}

/** The same with a deck of words, in each mode in turn. */
export function simulateDeck(seed) {
  const world = new World(seed);
  world.run({ mode: MODES[seed % MODES.length], deck: "words" });
  return world.notes;
}

export class World {
  time = 0;
  stormy = false;
  notes = new Set();
  ledger = new Ledger();
  clients = [];

  constructor(seed) {
    this.random = createRandom(seed);
    this.host = new Host(this);
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  chance(probability) {
    return this.random() < probability;
  }

  note(name) {
    this.notes.add(name);
  }

  mishap(name, probability) {
    const happens = this.stormy && this.chance(probability);
    if (happens) this.note(name);
    return happens;
  }

  run(game) {
    const { host, ledger, clients } = this;
    const owner = this.#arrive("player");
    this.settle();
    const changes = { ...game, level: this.between(1, 2), gravity: pick(GRAVITIES, this.random) };
    owner.submit({ do: "settings", changes });
    // Some evenings everyone stops playing, so that a match ends on time.
    const idleFrom = this.chance(0.1) ? this.between(5000, 15_000) : Infinity;
    const bots = idleFrom < Infinity ? 0 : this.between(0, 2);
    for (let i = 0; i < bots; i++) owner.submit({ do: "add-bot", strength: this.between(1, 4) });
    this.settle();

    this.stormy = true;
    for (let i = this.between(bots > 0 ? 0 : 1, 3); i > 0; i--) this.#arrive("player");
    if (this.chance(0.5)) this.#arrive(pick(["watcher", "screen"], this.random));
    while (!ledger.verdicts.has(idleFrom < Infinity ? 1 : MATCHES)) {
      this.strike();
      if (this.time < idleFrom || !liveMatch(host.room)) { for (const client of clients) client.act(); }
      this.step();
    }

    this.stormy = false;
    this.settle();
    // A lost update shows only as a gap before the next one.
    owner.submit({ do: "rename", name: "Last word" });
    this.settle();
    for (const { replica } of clients) {
      assert.deepEqual(replica.room, host.room, "a client ended on another state");
    }
    assert.deepEqual(host.recover()[0].state, host.room, "the store holds another state");
    ledger.check(host.room);
    for (const gift of ledger.giftsUsed) this.note(gift);
    for (const { is } of ledger.events) if (is.startsWith("turn-")) this.note(is);
    this.note(`${game.mode ?? game.puzzle} ${host.room.match.verdict.why}`);
  }

  #arrive(as) {
    const client = new Client(this, helloOf(tokenOf(this.clients.length), { as }));
    this.clients.push(client);
    return client;
  }

  strike() {
    for (const client of this.clients) {
      if (this.mishap("disconnect", 0.003)) client.wire?.cut();
      if (this.mishap("reload", 0.002)) client.reload();
    }
    if (this.mishap("snapshot", 0.005)) this.host.compact();
    if (this.mishap("restart", 0.004)) this.host.restart();
  }

  step() {
    this.time += STEP;
    assert.ok(this.time < LONGEST, "the room is stuck");
    this.host.advance(STEP);
    for (const client of this.clients) client.advance();
  }

  /** Runs until no match is on and everyone is connected, with nothing unsent, unanswered or unstored. */
  settle() {
    const { host, clients } = this;
    do this.step(); while (
      !host.isIdle || !clients.every(({ isSettled }) => isSettled) || liveMatch(host.room)
    );
  }
}
