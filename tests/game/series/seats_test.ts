// A seat in a class is a pupil of its list: taps, new phones, swaps, the teacher's corrections and the host's changes.
import assert from "node:assert/strict";
import { puzzleOf } from "../../../game/puzzles.ts";
import { updateList } from "../../../game/series/class_list.ts";
import { correctRecord } from "../../../game/series/corrections.ts";
import { LESSON_BREAK } from "../../../game/series/flow.ts";
import { NAME_HOLD } from "../../../game/series/names.ts";
import { classReport } from "../../../game/series/report.ts";
import { ROOM, tokenOf } from "../room/venue.ts";
import { SeriesVenue } from "./series_venue.ts";

class Lesson extends SeriesVenue {
  pages = 0;

  constructor(game) {
    super({ kind: "class", rounds: 4, game }, 0);
    this.school.add("3A", "Ann", "Bo", "Cy", "Di");
    this.do("rules", { changes: { group: "3A" } });
  }

  /** A device comes in and, given a name, taps it. */
  arrive(name) {
    const guest = this.join({ unnamed: true });
    if (name) tap(guest, name);
    return guest;
  }

  /** The same for a page, which enters with a token of the seat's own. */
  openPage(name) {
    const token = tokenOf(900 + this.pages++);
    const guest = this.join({ unnamed: true, token, seat: token });
    tap(guest, name);
    return guest;
  }

  playRound(order) {
    this.next();
    this.finishIn(order);
    if (!this.match.verdict) this.end();
  }

  changeOnHost(change) {
    change(this.school);
    this.registry.amend(ROOM, updateList, this.now);
    this.flush();
  }
}

const tap = (guest, name, token) =>
  assert.equal(guest.order({ do: "claim", name, ...token && { token } }), null);
const whose = (...guests) => guests.map(({ member }) => member.player ?? null);

/** Each pupil's points by round, which the standings and the rounds' full results must agree on. */
function pointsIn(record) {
  const { pupils } = classReport(record);
  for (const { contestant, rounds } of pupils) {
    assert.deepEqual(rounds.map((row) => row?.points ?? null), contestant.points);
  }
  assert.ok(
    record.rounds.every(({ rows }) => rows.every(({ id }) => pupils.some((p) => p.contestant.id === id))),
  );
  const points = Object.fromEntries(
    pupils.map(({ contestant }) => [contestant.player ?? "?", contestant.points]),
  );
  assert.equal(Object.keys(points).length, pupils.length, "a pupil has two rows");
  return points;
}

function lessonTest(name, body, game = { level: 1 }) {
  Deno.test(name, () => {
    const lesson = new Lesson(game);
    body(lesson, lesson.arrive("Ann"), lesson.arrive("Bo"));
    lesson.check();
  });
}

for (const how of ["away", "gone"]) {
  lessonTest(
    `a new phone carries on with the points and the board of a seat that is ${how}`,
    (lesson, ann, bo) => {
      lesson.playRound([ann, bo]);
      lesson.do("handicap", { id: ann.id, handicap: 20 });
      lesson.next();
      ann.move(3);
      const { board } = ann.position;
      if (how === "away") ann.drop();
      else ann.order({ do: "leave" });
      const phone = lesson.arrive();
      phone.move();
      tap(phone, "Ann");
      assert.deepEqual([phone.position.board, phone.member.handicap], [board, 20]);
      assert.deepEqual(lesson.match.entrants.map(({ name }) => name), ["Ann", "Bo"]);
      lesson.finishIn([phone, bo]);
      assert.deepEqual(pointsIn(lesson.record), { ann: [2, 2], bo: [1, 1] });
      assert.deepEqual(whose(ann.connect(), phone), [null, "ann"]);
    },
  );
}

lessonTest("of a round that was played on two phones, the better result counts", (lesson, ann, bo) => {
  lesson.next();
  ann.move();
  ann.drop();
  const phone = lesson.arrive();
  lesson.finishIn([phone, bo]);
  lesson.end();
  tap(phone, "Ann");
  assert.deepEqual(pointsIn(lesson.record), { ann: [3], bo: [2] });
});

lessonTest("misses on a shared board stay the pupil's on a new phone", (lesson, ann) => {
  lesson.next();
  const miss = (guest) => guest.play(puzzleOf(guest.position).bots.detour(guest.position, lesson.random)[0]);
  ann.move();
  assert.equal(miss(ann), null);
  ann.drop();
  const phone = lesson.arrive();
  assert.equal(miss(phone), null);
  tap(phone, "Ann");
  lesson.end();
  const misses = classReport(lesson.record).pupils.map((
    { contestant, rounds },
  ) => [contestant.name, rounds[0].misses]);
  assert.deepEqual(misses.sort(), [["Ann", 2], ["Bo", 0]]);
}, { mode: "together", deck: "words" });

lessonTest(
  "a name that is in use waits for the teacher, or until its seat has been away a while",
  (lesson, ann) => {
    const other = lesson.arrive("Ann");
    assert.deepEqual([whose(ann, other), other.member.proposed], [["ann", null], "Ann"]);
    ann.drop();
    lesson.wait(NAME_HOLD - 100);
    assert.deepEqual(whose(ann.connect(), other), ["ann", null]);
    ann.drop();
    lesson.wait(NAME_HOLD);
    assert.deepEqual([whose(other), ann.member], [["ann"], undefined]);
  },
);

lessonTest("the teacher says whether two connected seats are one pupil", (lesson, ann, bo) => {
  lesson.playRound([ann, bo]);
  const [annAgain, realBo] = [lesson.arrive("Ann"), lesson.arrive("Bo")];
  lesson.do("answer-name", { id: annAgain.id, name: "Ann", accepted: true, same: true });
  lesson.do("answer-name", { id: realBo.id, name: "Bo", accepted: true, same: false });
  assert.deepEqual([ann.closeReason, bo.closeReason, whose(annAgain, realBo, bo)], ["left", undefined, [
    "ann",
    "bo",
    null,
  ]]);
  tap(bo, "Cy");
  assert.deepEqual(pointsIn(lesson.record), { ann: [2], cy: [1] });
});

lessonTest("two who ask for each other's names swap, each with what they played", (lesson, ann, bo) => {
  lesson.playRound([ann, bo]);
  tap(ann, "Bo");
  tap(bo, "Ann");
  assert.deepEqual([whose(ann, bo), pointsIn(lesson.record)], [["bo", "ann"], { bo: [2], ann: [1] }]);
});

lessonTest(
  "a pupil who has played doesn't get another's points, or a removed one's name, by a tap",
  (lesson, ann, bo) => {
    lesson.playRound([ann, bo]);
    bo.drop();
    tap(ann, "Bo");
    lesson.do("remove", { id: bo.id });
    const sly = lesson.arrive("Bo");
    lesson.wait(2 * NAME_HOLD);
    assert.deepEqual([whose(ann, sly), sly.member.proposed], [["ann", null], "Bo"]);
  },
);

for (const first of ["the teacher corrects the seat", "its pupil comes back"]) {
  lessonTest(`what a wrong tap took over is given back when ${first}`, (lesson, ann, bo) => {
    lesson.playRound([bo, ann]);
    bo.drop();
    const cy = lesson.arrive("Bo");
    lesson.playRound([ann, cy]);
    bo.connect();
    if (first === "its pupil comes back") {
      tap(bo, "Bo");
      lesson.do("answer-name", { id: bo.id, name: "Bo", accepted: true });
    }
    lesson.do("name", { id: cy.id, name: "cy" });
    tap(bo, "Bo");
    assert.deepEqual(whose(bo, cy), ["bo", "cy"]);
    assert.deepEqual(pointsIn(lesson.record), { ann: [1, 2], bo: [2, null], cy: [null, 1] });
  });
}

lessonTest(
  "a kept series is corrected as its room would be, and a mistake can be taken back",
  (lesson, ann, bo) => {
    const nameless = lesson.arrive();
    lesson.playRound([ann, bo, nameless]);
    const correct = (record, { id }, name, same) => correctRecord(record, id, name, same);
    const { record } = lesson;
    assert.deepEqual(pointsIn(correct(record, nameless, "Di")), { ann: [3], bo: [2], di: [1] });
    assert.deepEqual(pointsIn(correct(record, ann, "Bo")), { bo: [3], ann: [2], "?": [1] });
    const joined = correct(record, nameless, "Ann");
    assert.deepEqual(pointsIn(joined), { ann: [3], bo: [2] });
    assert.deepEqual(pointsIn(correct(joined, nameless, "Cy")), { ann: [3], bo: [2], cy: [1] });
    assert.equal(correct(record, lesson.owner, "Cy"), null);
    lesson.do("name", { id: nameless.id, name: "Ann", same: true });
    assert.deepEqual([lesson.record.rounds, lesson.series.contestants], [
      joined.rounds,
      joined.series.contestants,
    ]);
  },
);

lessonTest("a name with a PIN takes a device that gave it, or the teacher", (lesson, ann) => {
  lesson.changeOnHost((school) => school.follow("ann").token = school.follow("cy").token = tokenOf(99));
  ann.drop();
  const [thief, cy] = [lesson.arrive("Ann"), lesson.arrive("Cy")];
  assert.deepEqual(whose(ann, thief, cy), ["ann", null, null]);
  lesson.do("answer-name", { id: cy.id, name: "Cy", accepted: true });
  tap(thief, "Ann", tokenOf(99));
  assert.deepEqual(whose(thief, cy), ["ann", "cy"]);
});

lessonTest("the host's changes reach the list, the seats and the standings", (lesson, ann, bo) => {
  const [cy, di, eve] = ["Cy", "Di", "eve"].map((name) => lesson.arrive(name));
  lesson.playRound([ann, bo, cy, di]);
  bo.order({ do: "leave" });
  di.drop();
  lesson.changeOnHost((school) => {
    school.add("3A", "Eve");
    school.follow("bo").name = "Bob";
    school.players = school.players.filter(({ id }) => id !== "ann" && id !== "di");
    school.merged.di = "cy";
  });
  assert.deepEqual(lesson.series.rules.roster, ["Bob", "Cy", "Eve"]);
  assert.deepEqual(whose(ann, cy, eve), [null, "cy", "eve"]);
  assert.deepEqual(pointsIn(lesson.record), { "?": [5], bo: [4], cy: [3], eve: [0] });
  assert.deepEqual([ann.member.name === "Ann", bo.connect().member.name], [false, "Bob"]);
  lesson.changeOnHost(({ players }) => players.forEach((player) => player.group = "4A"));
  assert.deepEqual([lesson.series.rules.group, whose(cy)], ["4A", ["cy"]]);
});

lessonTest(
  "another class's list releases the names that it doesn't have, and drops their requests",
  (lesson, ann, bo) => {
    const waiting = lesson.arrive("Ann");
    lesson.school.players.push({ id: "other bo", name: "Bo", group: "3B" });
    lesson.do("rules", { changes: { group: "3B" } });
    assert.deepEqual([whose(ann, bo), waiting.member.proposed], [[null, "other bo"], null]);
    assert.notEqual(ann.member.name, "Ann");
  },
);

lessonTest("a lesson whose round has counted keeps its class, and so its rows' names", (lesson, ann, bo) => {
  lesson.school.add("3B", "Zoe");
  lesson.playRound([ann, bo]);
  const before = pointsIn(lesson.record);
  const choose = (group) => lesson.owner.order({ do: "rules", changes: { group, roster: [] } });
  assert.deepEqual([choose("3B"), choose(null)], ["under-way", "under-way"]);
  assert.deepEqual([pointsIn(lesson.record), lesson.series.rules.group], [before, "3A"]);
  lesson.do("finish");
  lesson.do("again", { series: lesson.series.id });
  assert.deepEqual([choose("3B"), lesson.series.rules.roster], [null, ["Zoe"]]);
});

lessonTest("a group that its owner may not lead is only a label", (lesson) => {
  lesson.school.add("3B", "Zoe");
  lesson.school.isLed = false;
  lesson.do("rules", { changes: { group: "3B" } });
  assert.deepEqual([lesson.series.rules.roster, lesson.series.pupils], [[], null]);
  lesson.do("rules", { changes: { roster: ["Zoe"] } });
  const zoe = lesson.arrive("Zoe");
  assert.deepEqual([zoe.member.name, whose(zoe)], ["Zoe", [null]]);
});

lessonTest("a lock lets in only a screen that has been in or that a member vouches for", (lesson, ann) => {
  const tv = lesson.join({ as: "screen" });
  assert.equal(tv.order({ do: "claim", name: "Cy" }), "not-allowed");
  tv.drop();
  lesson.do("rules", { changes: { locked: true } });
  lesson.wait(200_000);
  const others = [tokenOf(99), ann.hello.token].map((voucher) => lesson.join({ as: "screen", voucher }));
  assert.deepEqual([tv.connect(), ...others].map(({ closeReason }) => closeReason), [
    undefined,
    "room-locked",
    undefined,
  ]);
  assert.equal(lesson.join({ voucher: ann.hello.token }).closeReason, "room-locked");
});

lessonTest(
  "in the next lesson of one room, a name goes to whoever taps it, with its handicap",
  (lesson, ann) => {
    const [one, two] = ["Cy", "Di"].map((name) => lesson.openPage(name));
    lesson.playRound([one, two]);
    lesson.do("handicap", { id: two.id, handicap: 20 });
    lesson.do("finish");
    lesson.do("again", { series: lesson.series.id });
    assert.deepEqual([one, two, ann].map(({ member }) => member.unconfirmed), [true, true, undefined]);
    tap(one, "Di");
    assert.deepEqual(whose(one, two), ["di", null]);
    tap(two, "Cy");
    assert.deepEqual([whose(one, two), one.member.handicap, two.member.handicap], [["di", "cy"], 20, 0]);
    tap(two, "Di");
    assert.deepEqual([whose(one, two), two.member.proposed], [["di", "cy"], "Di"]);
  },
);

lessonTest(
  "a name from the last lesson stays with a seat that confirms it or plays on",
  (lesson, ann, bo) => {
    const [one, two] = ["Cy", "Di"].map((name) => lesson.openPage(name));
    lesson.playRound([one, two]);
    lesson.do("finish");
    lesson.do("again", { series: lesson.series.id });
    tap(one, "Cy");
    tap(ann, "Cy");
    lesson.next();
    tap(bo, "Di");
    assert.deepEqual(whose(one, two, ann, bo), ["cy", "di", "ann", "bo"]);
  },
);

for (const isOver of [false, true]) {
  const when = isOver ? "after a lesson" : "in a long break";
  lessonTest(`points stay with the pupils when tablets are swapped ${when}, also behind a lock`, (lesson) => {
    const [one, two] = ["Cy", "Di"].map((name) => lesson.openPage(name));
    lesson.playRound([one, two]);
    lesson.do("rules", { changes: { locked: true } });
    if (isOver) lesson.do("finish");
    const before = pointsIn(lesson.record);
    for (const tablet of [one, two]) isOver ? tablet.order({ do: "leave" }) : tablet.drop();
    lesson.wait(LESSON_BREAK);
    assert.deepEqual(whose(one.connect()), [null]);
    tap(one, "Di");
    assert.deepEqual(whose(two.connect()), [null]);
    tap(two, "Cy");
    assert.deepEqual([whose(one, two), pointsIn(lesson.record)], [["di", "cy"], before]);
  });
}

lessonTest(
  "a tablet that sleeps while the class goes through its report keeps its name to practise",
  (lesson) => {
    const tablet = lesson.openPage("Cy");
    lesson.playRound([tablet]);
    lesson.do("finish");
    tablet.drop();
    lesson.wait(LESSON_BREAK / 2);
    lesson.do("again", { series: lesson.series.id, start: true });
    assert.deepEqual([whose(tablet.connect()), tablet.member.unconfirmed], [["cy"], undefined]);
  },
);
