// One seeded lesson in the same bad weather, with wrong taps, new phones and a teacher who puts seats right.
import assert from "node:assert/strict";
import { pick } from "../../../game/core/random.ts";
import { GAMES } from "../../../game/room/settings.ts";
import { memberOf } from "../../../game/room/state.ts";
import { updateList } from "../../../game/series/class_list.ts";
import { seatsIn } from "../../../game/series/seats.ts";
import { helloOf, ROOM, tokenOf } from "../room/venue.ts";
import { Client } from "./client.ts";
import { World } from "./world.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"];

export function simulateLesson(seed) {
  const world = new LessonWorld(seed);
  world.run(
    seed % 2 ? { ...GAMES[(seed >> 1) % GAMES.length], level: 1 } : { mode: "together", deck: "words" },
  );
  return world.notes;
}

class Device extends Client {
  /** One whose seat was joined to another comes back as a newcomer. */
  turnedAway(why) {
    assert.equal(why, "left");
    this.wire.cut();
  }

  get member() {
    return this.replica.room && memberOf(this.replica.room, this.replica.you);
  }
}

class LessonWorld extends World {
  /** The child who really held each seat, by member id. */
  #children = new Map();

  run(game) {
    const { host, clients, random } = this;
    host.school.add("3A", ...NAMES);
    const series = { kind: "class", rounds: 3, teams: pick([0, 2], random), game };
    const teacher = this.#arrive(null, { series });
    this.settle();
    teacher.submit({ do: "rules", changes: { group: "3A", autoNext: true, limit: 12_000 } });
    const late = NAMES.map((name) => name.toLowerCase());
    for (const child of late.splice(0, 3)) this.#arrive(child);
    this.settle();
    teacher.submit({ do: "start" });

    this.stormy = true;
    while (teacher.replica.room?.series.phase !== "champion") {
      this.strike();
      if (late.length > 0 && this.mishap("latecomer", 0.002)) this.#arrive(late.pop());
      if (this.mishap("new phone", 0.003)) this.#changePhone(pick(clients.slice(1), random));
      if (this.mishap("list change", 0.002)) pick(host.school.players, random).name += "x";
      // A row that no member holds is rare, so its pupil is renamed more readily.
      const row = host.room.series.contestants.find(({ id, player }) => player && !memberOf(host.room, id));
      if (row && this.chance(0.05)) host.school.players.find(({ id }) => id === row.player).name += "x";
      host.registry.amend(ROOM, updateList, host.now);
      for (const device of clients.slice(1)) if (device.member) this.#act(device);
      if (teacher.member && this.chance(0.02)) this.#teach(teacher);
      this.step();
      const names = seatsIn(host.room).map(({ name }) => name);
      assert.equal(new Set(names).size, names.length, "two seats have one name");
    }

    this.stormy = false;
    this.settle();
    teacher.submit({ do: "rename", name: "Last word" });
    this.settle();
    this.#check(teacher);
  }

  #arrive(child, hello = { unnamed: true }) {
    const device = Object.assign(new Device(this, helloOf(tokenOf(this.between(1, 1e9)), hello)), { child });
    this.clients.push(device);
    return device;
  }

  #changePhone(old) {
    old.wire?.cut();
    this.clients.splice(this.clients.indexOf(old), 1);
    this.#arrive(old.child);
  }

  /** A child taps their own name whenever they notice that they lack it, and now and then another's. */
  #act(device) {
    const { member, child, replica: { room } } = device;
    this.#children.set(member.id, child);
    const { pupils } = room.series;
    if (pupils && member.player !== child && this.chance(0.03)) {
      const pupil = this.mishap("wrong tap", 0.2)
        ? pick(pupils, this.random)
        : pupils.find(({ id }) => id === child);
      device.submit({ do: "claim", name: pupil.name });
    }
    device.act();
  }

  /** She goes by her own copy of the room, which may be far behind. */
  #teach(teacher) {
    const { room } = teacher.replica;
    if (room.series.phase === "lobby") return teacher.submit({ do: "start" });
    const seat = pick(seatsIn(room), this.random);
    const pupil = room.series.pupils.find(({ id }) => id === this.#children.get(seat.id));
    if (!pupil || seat.name === pupil.name) return;
    const holder = seatsIn(room).find(({ name }) => name === pupil.name);
    const same = Boolean(holder) && this.#children.get(holder.id) === pupil.id;
    if (holder) this.note(same ? "correction that joins" : "correction that swaps");
    teacher.submit({ do: "name", id: seat.id, name: pupil.name, same });
  }

  #check(teacher) {
    const { host, ledger } = this;
    const copy = (value) => JSON.parse(JSON.stringify(value));
    const saved = copy(host.registry.rooms.get(ROOM).saved);
    assert.deepEqual(copy(teacher.replica.room), saved.state, "the teacher ended on another state");
    assert.deepEqual(copy(host.recover()), [saved], "the store holds another state");
    const { state: { series, match }, results } = saved;
    for (const { replica: { room } } of this.clients) {
      assert.deepEqual(copy([room.series.contestants, room.match]), [series.contestants, match]);
    }

    const players = series.contestants.flatMap(({ player }) => player ?? []);
    assert.equal(new Set(players).size, players.length, "a pupil has two rows");
    for (const { id, name, player, points } of series.contestants) {
      const rows = results.map(({ rows }) => rows.filter((row) => row.id === id));
      assert.deepEqual(rows.map((own) => own.length > 1 ? "twice" : own[0]?.points ?? null), points);
      assert.equal(series.pupils.find((pupil) => pupil.name === name)?.id ?? null, player ?? null);
    }
    const rows = results.flatMap(({ rows }) => rows);
    assert.ok(
      rows.every(({ id }) => series.contestants.some((each) => each.id === id)),
      "a result has no row",
    );
    for (const { is } of ledger.events) this.note(is);
    if (this.notes.has("wrong tap")) return;

    // Without a wrong tap, every seat under a pupil and every result that it took over is that child's.
    this.note("no wrong tap");
    for (const { id, parts = [] } of rows) {
      const { player } = series.contestants.find((each) => each.id === id);
      for (const seat of player ? [id, ...parts.map(({ id }) => id)] : []) {
        assert.equal(this.#children.get(seat), player, "points went to another pupil");
      }
    }
  }
}
