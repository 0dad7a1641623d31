// Who may be in a series, under what name, and who runs it.
import assert from "node:assert/strict";
import { pack } from "../../../game/packing.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { SeriesCommandSchemas } from "../../../game/room/series/commands.ts";
import { freeRosterNames } from "../../../game/room/series/names.ts";
import { playerTable } from "../../../game/room/series/table.ts";
import { ROUND_OWNER_HOLD, SEAT_HOLD } from "../../../game/room/upkeep.ts";
import { Venue } from "../room/venue.ts";
import { hallTest } from "./hall.ts";

const CLASS = { kind: "class", game: { level: 1 } };
const PARTY = { ...CLASS, kind: "party" };

Deno.test("in any room, names that read the same get numbers", () => {
  const venue = new Venue();
  const names = ["Ann", "ANN", "Аnn", "A\u200bnn 2"].map((name) => venue.join({ name }).member.name);
  assert.deepEqual(names.map((name) => name.slice(-2)), ["nn", " 2", " 3", " 2"]);
  assert.match(names[3], / 2 2$/);
});

Deno.test("a quick room has no series and takes none of its commands", () => {
  const venue = new Venue();
  const [owner] = venue.begin(2);
  assert.equal(owner.order({ do: "pause" }), "not-allowed");
  assert.doesNotMatch(venue.journal.join(), /series|effort|boards/);
});

hallTest(
  "sixty have seats, and their snapshot in a twelfth round packs small",
  { kind: "class", rounds: 12, teams: 4, game: { deck: "long" } },
  60,
  (hall, players) => {
    assert.equal(hall.join().closeReason, "full");
    assert.equal(
      new Set(players.map(({ member }) => member.name)).size,
      60,
    );
    // They stop listening, or sixty replicas would play every move again.
    for (const guest of players.slice(1)) guest.connection = -guest.connection;
    for (let round = 0; round < 12; round++) {
      if (round > 0) hall.end();
      hall.next();
      for (const [seat, guest] of players.entries()) {
        for (let moves = (seat * 7 + round) % (round < 11 ? 2 : 9); moves > 0; moves--) {
          const { position } = hall.match.rounds[guest.entrant.board];
          const action = puzzleOf(position).plan(position, hall.random)[0];
          const command = { do: "play", match: hall.match.number, action };
          hall.registry.receive(
            Math.abs(guest.connection),
            { t: "do", n: guest.member.done + 1, command },
            hall.now += 7,
          );
        }
      }
    }
    hall.flush();
    const { length } = pack(JSON.stringify(hall.room));
    assert.ok(length < 12_000, `${length} characters`);
  },
);

hallTest("only the owner has the console", PARTY, 2, (_, [, bo]) => {
  for (const { entries } of SeriesCommandSchemas) {
    assert.equal(bo.order({ do: entries.do.literal }), "not-owner");
  }
});

hallTest("a class never passes to a pupil, and has no chat", CLASS, 2, (hall, [ann]) => {
  const { owner } = hall;
  assert.deepEqual([owner.member.role, ann.order({ do: "say", text: "hi" })], ["watching", "chat-off"]);
  hall.do("rules", { changes: { locked: true } });
  owner.drop();
  hall.wait(2 * SEAT_HOLD);
  assert.equal(hall.room.owner, owner.id);
  owner.connect().order({ do: "leave" });
  assert.deepEqual([hall.room.owner, ann.order({ do: "start" })], [null, "not-owner"]);
  owner.connect();
  assert.deepEqual([hall.room.owner, owner.member.role], [owner.id, "watching"]);
});

hallTest("a paused party is lent to a guest while its owner is away", PARTY, 2, (hall, [ann, bo]) => {
  hall.next();
  hall.do("pause");
  ann.drop();
  hall.wait(ROUND_OWNER_HOLD);
  assert.equal(bo.order({ do: "resume" }), null);
  assert.equal(ann.connect().id, hall.room.owner);
});

hallTest(
  "a pupil has a name from the roster, a made-up one, or a typed one once it is approved",
  { ...CLASS, language: "zh-Hans" },
  0,
  (hall) => {
    const early = hall.join({ name: "mei" });
    hall.do("rules", { changes: { roster: ["Mei", "Bo", "bo", "Cy"], group: "3A" } });
    const [bo, twin, shy] = [{ name: "BO" }, { name: "Bo" }, { unnamed: true }].map((hello) =>
      hall.join(hello)
    );
    assert.deepEqual([early.member.name, bo.member.name, freeRosterNames(hall.room)], ["Mei", "bo", ["Cy"]]);
    assert.deepEqual([twin, shy].map(({ member }) => [/^\p{sc=Han}+$/u.test(member.name), member.proposed]), [
      [true, "Bo"],
      [true, null],
    ]);
    assert.deepEqual(["Mei", "cy"].map((name) => twin.order({ do: "rename", name })), ["name-taken", null]);
    assert.equal(twin.member.name, "Cy");

    const madeUp = shy.member.name;
    for (const name of ["Di", "Rude"]) shy.order({ do: "rename", name });
    hall.do("answer-name", { id: shy.id, name: "Di", accepted: true });
    hall.do("answer-name", { id: shy.id, name: "Rude", accepted: false });
    assert.deepEqual([shy.member.name, shy.member.proposed], [madeUp, null]);
    shy.order({ do: "rename", name: "Di" });
    hall.do("answer-name", { id: shy.id, name: "Di", accepted: true });
    assert.equal(shy.member.name, "Di");
    hall.next();
    hall.end();
    hall.do("name", { id: shy.id, name: "Diana" });
    assert.deepEqual([shy.entrant.name, hall.series.contestants.at(-1).name], ["Diana", "Diana"]);
  },
);

hallTest(
  "one who left or was readmitted comes back through a lock to their board and points",
  CLASS,
  3,
  (hall, players) => {
    const [ann, bo] = players;
    hall.next();
    hall.finishIn(players);
    hall.do("rules", { changes: { locked: true } });
    assert.deepEqual([hall.join().closeReason, hall.join({ as: "screen" }).closeReason], [
      "room-locked",
      undefined,
    ]);
    hall.next();
    for (const guest of [ann, bo]) guest.move(2);
    const ids = [ann.id, bo.id];
    ann.order({ do: "leave" });
    hall.do("remove", { id: bo.id });
    assert.equal(bo.connect().closeReason, "removed");
    assert.equal(playerTable(hall.series).length, 2);
    hall.do("readmit", { id: bo.id });
    for (const guest of [ann, bo]) guest.connect();
    assert.deepEqual([ann, bo].map(({ id, position }) => [id, position.left]), ids.map((id) => [id, 20]));
    hall.finishIn(players);
    assert.deepEqual(playerTable(hall.series).map(({ points }) => points), [6, 4, 2]);
  },
);
