// A series on one screen, in the same bad weather. Its zones share the lead's connection, and so fail and return with it.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { pick } from "../../../game/core/random.ts";
import { GAMES } from "../../../game/room/settings.ts";
import { helloOf, tokenOf } from "../room/venue.ts";
import { Guest, SeriesWorld } from "./series_world.ts";
import { LaneWire } from "./wire.ts";

const RETRY_ENTRY = 3000;
/** More than there are zones, so that some wait for a turn. */
const PEOPLE = Array.from({ length: 7 }, (_, n) => ({ token: tokenOf(100 + n), name: `Player ${n}` }));

export function simulateScreen(seed) {
  const world = new ScreenWorld(seed);
  world.run(GAMES[seed % (GAMES.length + 1)]);
  world.checkZones();
  return world.notes;
}

class Lead extends Guest {
  zones = [];

  reload() {
    super.reload();
    for (const zone of this.zones) zone.load();
  }

  hear(message) {
    if (message.t !== "lane") return super.hear(message);
    this.zones.find(({ wire }) => wire?.connection === message.lane && !wire.isCut)?.hear(message.frame);
  }
}

class Zone extends Guest {
  #retriesAt = 0;

  constructor(lead, zone, person) {
    super(lead.world, helloOf(person.token, { ...person, zone, voucher: lead.hello.token, create: false }));
    this.lead = lead;
  }

  /** Only a whole page reloads. */
  reload() {}

  load() {
    super.reload();
  }

  advance() {
    const { lead } = this;
    if (this.wire && (this.wire.carrier !== lead.wire || this.wire.isClosed)) this.hangUp();
    if (!this.wire && lead.replica.online && this.world.time >= this.#retriesAt) {
      this.connect(new LaneWire(this.world, this, lead.wire));
    }
  }

  turnedAway(why) {
    assert.equal(why, "removed", "a zone was sent away");
    this.wire.close();
    this.#retriesAt = this.world.time + RETRY_ENTRY;
  }
}

class ScreenWorld extends SeriesWorld {
  #lead;

  arrive(series) {
    if (!series) return super.arrive();
    const lead = this.#lead = new Lead(this, helloOf(tokenOf(0), { series, as: "watcher", lead: true }));
    lead.zones = PEOPLE.slice(0, this.between(2, LIMITS.zones)).map((person, index) =>
      new Zone(lead, index + 1, person)
    );
    this.clients.push(lead, ...lead.zones);
    return lead;
  }

  strike() {
    const { registry } = this.host;
    const isMoving = this.#lead.zones.filter(({ replica }) => replica.unconfirmed().length > 0).length > 1;
    super.strike();
    if (isMoving && this.#lead.wire?.isCut) {
      this.note(this.host.registry === registry ? "zones cut off" : "zones in a kill");
    }
    if (this.#lead.replica.room?.series.phase === "standings" && this.chance(0.02)) this.#swap();
  }

  step() {
    super.step();
    const { members, owner } = this.host.room ?? { members: [] };
    const zones = members.filter(({ zone }) => zone);
    assert.equal(new Set(zones.map(({ zone }) => zone)).size, zones.length, "two stand at one zone");
    assert.ok(zones.every(({ id }) => id !== owner), "a zone owns the room");
  }

  /** The page may be cut off meanwhile, and its news of the round stale. */
  #swap() {
    const { zones } = this.#lead;
    const old = pick(zones, this.random);
    if (old.replica.held.pending.length > 0) return;
    const waiting = PEOPLE.filter(({ token }) => zones.every(({ hello }) => hello.token !== token));
    const next = new Zone(this.#lead, old.hello.zone, pick(waiting, this.random));
    for (const list of [zones, this.clients]) list[list.indexOf(old)] = next;
    old.wire?.close();
    this.note(this.#lead.wire?.isCut === false ? "swap" : "swap while cut off");
  }

  checkZones() {
    const standing = this.host.room.members.filter(({ zone }) => zone).sort((a, b) => a.zone - b.zone);
    assert.deepEqual(
      standing.map(({ id, zone, colour, away }) => [id, zone, colour, away]),
      this.#lead.zones.map(({ replica }, index) => [replica.you, index + 1, index, null]),
    );
  }
}
