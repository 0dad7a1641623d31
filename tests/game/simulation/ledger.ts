// What clients have been told, checked against what the server went on to keep.
import assert from "node:assert/strict";

export class Ledger {
  /** By match number. */
  verdicts = new Map();
  /** The updates that the server has made and not lost, by version. */
  #history = [];
  #acknowledged = new Set();
  #refused = new Set();
  /** Refusals are not stored, so after a restart a later acknowledgement may cover one that never arrived. */
  #forgotten = new Set();

  /** An update that reuses a version replaces those that a restart lost. */
  wrote(update) {
    this.#history.length = update.v;
    this.#history.push(update);
    // A room forgets the refusals of one who leaves, as it does everyone's in a restart.
    if (update.events.some(({ is }) => is === "left")) this.restarted();
    for (const set of [this.#refused, this.#forgotten]) set.delete(`${update.by} ${update.n}`);
  }

  refused(id, n) {
    this.#refused.add(`${id} ${n}`);
  }

  restarted() {
    this.#forgotten = new Set(this.#refused);
  }

  /** `pending` is what the replica held before the message. */
  heard({ you, room, held }, message, pending) {
    for (const entry of pending.filter((entry) => !held.pending.includes(entry))) {
      assert.ok(message.t === "ack" || message.t === "refused", "a command was dropped without an answer");
      if (message.t === "ack") this.#acknowledged.add(`${you} ${entry.order.n}`);
    }
    const match = room?.match;
    // Two seats of a class that become one change the last round too, which the lesson's own checks cover.
    if (!match?.verdict || room.series?.pupils) return;
    const told = JSON.stringify([
      match.verdict,
      // A series shows a new name in its last round too.
      match.series ? match.entrants.map((entrant) => ({ ...entrant, name: "" })) : match.entrants,
      match.rounds.map(({ position }) => position.left),
    ]);
    assert.equal(
      told,
      this.verdicts.get(match.number) ?? told,
      `the result of match ${match.number} changed`,
    );
    this.verdicts.set(match.number, told);
  }

  /** The events that were kept. */
  get events() {
    return this.#history.flatMap(({ events }) => events);
  }

  get giftsUsed() {
    return this.events.filter(({ is }) => is === "used").map(({ gift }) => gift);
  }

  /** In Memory a place never shows two tiles, nor a tile in two places, whatever was lost in between. */
  #checkTurnings(events) {
    const turnings = events.filter(({ is }) => is === "turned");
    const count = (keyOf) => new Set(turnings.map((event) => `${event.board} ${keyOf(event)}`)).size;
    const both = count(({ place, tile }) => `${place} ${tile}`);
    assert.deepEqual([count(({ place }) => place), count(({ tile }) => tile)], [both, both], "a tile moved");
  }

  check(room) {
    const updates = this.#history.filter(Boolean);
    const commands = updates.filter(({ by }) => by).map(({ by, n }) => `${by} ${n}`);
    const kept = new Set(commands);
    assert.equal(kept.size, commands.length, "a command counted twice");
    const lost = this.#acknowledged.difference(kept).difference(this.#forgotten);
    assert.deepEqual([...lost], [], "acknowledged commands were lost");
    assert.deepEqual(
      [...kept.difference(this.#acknowledged)],
      [],
      "commands counted without an acknowledgement",
    );

    const events = updates.flatMap((update) => update.events);
    const order = events.filter(({ is }) => is === "started" || is === "ended");
    assert.equal(order.map(({ is }) => is).join(""), "startedended".repeat(room.match.number));
    for (const [number, told] of this.verdicts) {
      const { verdict, at } = order[2 * number - 1];
      const [heard] = JSON.parse(told);
      const drawn = room.series ? heard.drawn : verdict.winners.length > 1 && room.match.mode !== "together";
      assert.deepEqual(
        heard,
        { ...verdict, at, drawn },
        `match ${number} was kept with another result`,
      );
    }

    const moves = events.slice(events.findLastIndex(({ is }) => is === "started"))
      .filter(({ is, command }) => is === "played" && ["pair", "bomb", "slide"].includes(command.do));
    this.#checkTurnings(events.slice(events.findLastIndex(({ is }) => is === "started")));
    room.match.rounds.forEach(({ position }, board) => {
      const players = room.match.entrants.filter((entrant) => entrant.board === board).map(({ id }) => id);
      const count = moves.filter(({ id }) => players.includes(id)).length;
      const dropped = position.brawl?.dropped ?? 0;
      const taken = count - dropped - (position.answers?.misses.length ?? 0);
      if (position.puzzle === "link") assert.equal(position.total - position.left, 2 * taken);
      else assert.ok(position.steps >= count);
    });
    return events;
  }
}
