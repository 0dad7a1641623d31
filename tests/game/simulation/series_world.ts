// One seeded party or lesson in the same bad weather, with latecomers and an owner who uses the whole console.
import assert from "node:assert/strict";
import { pick } from "../../../game/core/random.ts";
import { GAMES } from "../../../game/room/settings.ts";
import { HANDICAP_STEPS } from "../../../game/core/terms.ts";
import { checkAwards, factsIn } from "../series/award_reference.ts";
import { helloOf, ROOM, tokenOf } from "../room/venue.ts";
import { Client } from "./client.ts";
import { World } from "./world.ts";

export function simulateSeries(seed) {
  const world = new SeriesWorld(seed);
  world.run(GAMES[seed % (GAMES.length + 1)]);
  return world.notes;
}

export class Guest extends Client {
  /** One who is removed or locked out keeps trying. */
  turnedAway(why) {
    assert.ok(why === "removed" || why === "room-locked", `a client was sent away: ${why}`);
    this.wire.cut();
  }

  act() {
    if (this.replica.room?.members.some(({ id }) => id === this.replica.you)) super.act();
  }
}

export class SeriesWorld extends World {
  /** Without a game, the preset chooses. */
  run(game) {
    const { host, clients, random } = this;
    const owner = this.arrive({
      kind: pick(["party", "class"], random),
      rounds: this.between(2, 4),
      teams: pick([0, 2, 3], random),
      game: game && { ...game, level: 1 },
    });
    this.settle();
    const changes = {
      limit: pick(["usual", "none", 8000], random),
      closing: pick([null, 5000], random),
      autoNext: this.chance(0.5),
      autoHandicaps: this.chance(0.7),
    };
    owner.submit({ do: "rules", changes });
    if (this.chance(0.4)) owner.submit({ do: "add-bot", strength: 3 });
    for (let i = this.between(1, 3); i > 0; i--) this.arrive();
    this.settle();

    this.stormy = true;
    while (owner.replica.room?.series.phase !== "champion") {
      const { series } = host.room;
      const { registry } = host;
      this.strike();
      if (host.registry !== registry) this.note(`restart in ${series.paused ? "a pause" : series.phase}`);
      if (clients.length < 6 && this.chance(0.002)) this.arrive();
      if (owner.replica.room && this.chance(0.02)) owner.submit(this.#tap(owner.replica.room));
      for (const client of clients) client.act();
      this.step();
    }

    this.stormy = false;
    while (!clients.every(({ isSettled }) => isSettled)) {
      if (owner.isSettled && host.isIdle) this.#letAllIn(owner);
      this.step();
    }
    owner.submit({ do: "rename", name: "Last word" });
    this.settle();
    this.#check();
  }

  arrive(series) {
    this.clients.push(new Guest(this, helloOf(tokenOf(this.clients.length), { series })));
    return this.clients.at(-1);
  }

  #letAllIn(owner) {
    const { rules, gone } = this.host.room.series;
    if (rules.locked) owner.submit({ do: "rules", changes: { locked: false } });
    for (const { id, removed } of gone) if (removed) owner.submit({ do: "readmit", id });
  }

  /** The owner goes by their own copy of the room, which may be far behind. */
  #tap({ series, match, members }) {
    const { random } = this;
    const { round, paused, phase, gone, rules } = series;
    const { id } = pick(members, random);
    if (this.chance(0.4)) {
      if (paused) return { do: "resume" };
      if (gone.length > 0) return { do: "readmit", id: pick(gone, random).id };
      if (rules.locked) return { do: "rules", changes: { locked: false } };
      if (phase !== "playing") return { do: "next", round };
    }
    const often = [
      { do: "add-time", match: match?.number ?? 0, time: 5000 },
      { do: "handicap", id, handicap: pick([null, ...HANDICAP_STEPS], random) },
      { do: "assign", id, team: this.between(0, 2) },
      { do: "name", id, name: "Renamed" },
    ];
    const seldom = [
      { do: "pause" },
      { do: "pause" },
      { do: "end-round", match: match?.number ?? 0 },
      { do: "skip", round },
      { do: "remove", id },
      { do: "rules", changes: { locked: true } },
    ];
    return pick(this.chance(0.6) ? often : seldom, random);
  }

  #check() {
    const { host, ledger } = this;
    const saved = JSON.parse(JSON.stringify(host.registry.rooms.get(ROOM).saved));
    const { state: { series }, results } = saved;
    for (const { replica } of this.clients) {
      assert.deepEqual(
        JSON.parse(JSON.stringify(replica.room)),
        withoutOthersNames(saved.state, replica.you),
        "a client ended on another state",
      );
    }
    assert.deepEqual(JSON.parse(JSON.stringify(host.recover())), [saved], "the store holds another state");
    const events = ledger.check(saved.state);

    const counted = events.filter(({ is, verdict }) =>
      is === "ended" && verdict.why !== "skipped" && !verdict.scoreless
    );
    const rounds = results.map(({ round }) => round);
    assert.deepEqual([results.length, new Set(rounds).size], [counted.length, counted.length]);
    assert.deepEqual(series.played.map(({ round }) => round), rounds);
    assert.equal(events.filter(({ is }) => is === "crowned").length, 1);
    for (const { id, points } of series.contestants) {
      const earned = results.map(({ rows, double }) => {
        const [row, ...repeats] = rows.filter((row) => row.id === id);
        assert.deepEqual(repeats, [], "a player was in one round twice");
        return row ? Math.sign(row.share) * (double ? 2 : 1) * (rows.length + 1 - row.place) : null;
      });
      assert.deepEqual(points, earned, "points are not what the places earn");
    }
    for (const { rows } of results) {
      assert.ok(rows.some(({ points }) => points > 0), "an empty round counted");
    }
    for (const { verdict } of events) {
      if (!verdict?.scoreless) continue;
      assert.deepEqual(verdict.winners, []);
      this.note("scoreless");
    }
    checkAwards(series, factsIn(results));

    for (const { is, verdict, boards } of events) {
      this.note(verdict?.why ?? is);
      if (boards?.length > 1 && boards.some(({ players }) => players.length > 1)) this.note("tables");
      if (boards?.some(({ spec }) => spec)) this.note("handicap");
    }
    if (series.teams.length > 0) this.note("teams");
  }
}

/** A name that waits for approval is for its pupil and the room's maker alone. */
function withoutOthersNames(state, reader) {
  const copy = structuredClone(state);
  if (copy.members.some(({ id, maker }) => id === reader && maker)) return copy;
  for (const member of [...copy.members, ...copy.series.gone]) {
    if (member.id !== reader) member.proposed &&= null;
  }
  return copy;
}
