// Who may be in a series, under what name, and who runs it.
import assert from "node:assert/strict";
import { pack } from "../../../game/room/packing.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { SeriesCommandSchemas } from "../../../game/series/commands.ts";
import { freeRosterNames } from "../../../game/series/names.ts";
import { playerTable } from "../../../game/series/table.ts";
import { ROUND_OWNER_HOLD } from "../../../game/series/flow.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { Venue } from "../room/venue.ts";
import { seriesTest } from "./series_venue.ts";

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

seriesTest(
  "sixty have seats, and their snapshot in a twelfth round packs small",
  { kind: "class", rounds: 12, teams: 4, game: { deck: "long" } },
  60,
  (venue, players) => {
    assert.equal(venue.join().closeReason, "full");
    assert.equal(
      new Set(players.map(({ member }) => member.name)).size,
      60,
    );
    // They stop listening, or sixty replicas would play every move again.
    for (const guest of players.slice(1)) guest.connection = -guest.connection;
    for (let round = 0; round < 12; round++) {
      if (round > 0) venue.end();
      venue.next();
      for (const [seat, guest] of players.entries()) {
        for (let moves = (seat * 7 + round) % (round < 11 ? 2 : 9); moves > 0; moves--) {
          const { position } = venue.match.rounds[guest.entrant.board];
          const action = puzzleOf(position).bots.plan(position, venue.random)[0];
          const command = { do: "play", match: venue.match.number, action };
          venue.registry.receive(
            Math.abs(guest.connection),
            { t: "do", n: guest.member.done + 1, command },
            venue.now += 7,
          );
        }
      }
    }
    venue.flush();
    const { length } = pack(JSON.stringify(venue.room));
    assert.ok(length < 12_000, `${length} characters`);
  },
);

seriesTest("only the owner has the console", PARTY, 2, (_, [, bo]) => {
  for (const { entries } of SeriesCommandSchemas) {
    assert.equal(bo.order({ do: entries.do.literal }), "not-owner");
  }
});

seriesTest("a class never passes to a pupil, and has no chat", CLASS, 2, (venue, [ann]) => {
  const { owner } = venue;
  assert.deepEqual([owner.member.role, ann.order({ do: "say", text: "hi" })], ["watching", "chat-off"]);
  venue.do("rules", { changes: { locked: true } });
  owner.drop();
  venue.wait(2 * SEAT_HOLD);
  assert.equal(venue.room.owner, owner.id);
  owner.connect().order({ do: "leave" });
  assert.deepEqual([venue.room.owner, ann.order({ do: "start" })], [null, "not-owner"]);
  owner.connect();
  assert.deepEqual([venue.room.owner, owner.member.role], [owner.id, "watching"]);
});

seriesTest("a paused party is lent to a guest while its owner is away", PARTY, 2, (venue, [ann, bo]) => {
  venue.next();
  venue.do("pause");
  ann.drop();
  venue.wait(ROUND_OWNER_HOLD);
  assert.equal(bo.order({ do: "resume" }), null);
  assert.equal(ann.connect().id, venue.room.owner);
});

seriesTest(
  "a pupil has a name from the roster, a made-up one, or a typed one once it is approved",
  { ...CLASS, language: "zh-Hans" },
  0,
  (venue) => {
    const early = venue.join({ name: "mei" });
    venue.do("rules", { changes: { roster: ["Mei", "Bo", "bo", "Cy"], group: "3A" } });
    const [bo, namesake, shy] = [{ name: "BO" }, { name: "Bo" }, { unnamed: true }].map((hello) =>
      venue.join(hello)
    );
    assert.deepEqual([early.member.name, bo.member.name, freeRosterNames(venue.room)], ["Mei", "bo", ["Cy"]]);
    assert.deepEqual(
      [namesake, shy].map(({ member }) => [/^\p{sc=Han}+$/u.test(member.name), member.proposed]),
      [
        [true, "bo"],
        [true, null],
      ],
    );
    assert.deepEqual(["Mei", "cy"].map((name) => namesake.order({ do: "rename", name })), [
      "name-taken",
      null,
    ]);
    assert.equal(namesake.member.name, "Cy");

    const madeUp = shy.member.name;
    for (const name of ["Di", "Rude"]) shy.order({ do: "rename", name });
    venue.do("answer-name", { id: shy.id, name: "Di", accepted: true });
    venue.do("answer-name", { id: shy.id, name: "Rude", accepted: false });
    assert.deepEqual([shy.member.name, shy.member.proposed], [madeUp, null]);
    shy.order({ do: "rename", name: "Di" });
    venue.do("answer-name", { id: shy.id, name: "Di", accepted: true });
    assert.equal(shy.member.name, "Di");
    venue.next();
    shy.move();
    venue.end();
    venue.do("name", { id: shy.id, name: "Diana" });
    assert.deepEqual([shy.entrant.name, venue.series.contestants[0].name], ["Diana", "Diana"]);
  },
);

seriesTest(
  "one who left or was readmitted comes back through a lock to their board and points",
  CLASS,
  3,
  (venue, players) => {
    const [ann, bo] = players;
    venue.next();
    venue.finishIn(players);
    venue.do("rules", { changes: { locked: true } });
    assert.deepEqual([venue.join().closeReason, venue.join({ as: "screen" }).closeReason], [
      "room-locked",
      "room-locked",
    ]);
    venue.next();
    for (const guest of [ann, bo]) guest.move(2);
    const ids = [ann.id, bo.id];
    ann.order({ do: "leave" });
    venue.do("remove", { id: bo.id });
    assert.equal(bo.connect().closeReason, "removed");
    assert.equal(playerTable(venue.series).length, 2);
    venue.do("readmit", { id: bo.id });
    for (const guest of [ann, bo]) guest.connect();
    assert.deepEqual([ann, bo].map(({ id, position }) => [id, position.left]), ids.map((id) => [id, 20]));
    venue.finishIn(players);
    assert.deepEqual(playerTable(venue.series).map(({ points }) => points), [6, 4, 2]);
  },
);

seriesTest("a round doesn't start while every pupil is away", CLASS, 2, (venue, players) => {
  for (const pupil of players) pupil.drop();
  assert.equal(venue.owner.order({ do: "start" }), "nobody-here");
});
