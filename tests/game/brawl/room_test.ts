// Brawl in a room: banking and using items, the bound on being locked out, teams, pauses, restarts and bots.
import assert from "node:assert/strict";
import { createRandom } from "../../../game/core/random.ts";
import { drawGift, GIFTS } from "../../../game/brawl/draw.ts";
import { ATTACK_TIME, kitOf, RESPITE } from "../../../game/brawl/kit.ts";
import { chooseUse } from "../../../game/brawl/tactics.ts";
import { LANDS_WITHIN } from "../../../game/brawl/use.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { attackOn } from "../../../game/room/match.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { Venue } from "../room/venue.ts";

class BrawlVenue extends Venue {
  /** Every event so far. */
  get events() {
    return this.journal.flatMap((line) => JSON.parse(line).update?.events ?? []);
  }
}

function begin(count, changes = {}, seed = 1) {
  const venue = new BrawlVenue(seed);
  return [venue, ...venue.begin(count, { mode: "brawl", level: 9, ...changes })];
}

/** Puts items in a player's slots, on the server alone. */
function give({ entrant }, ...gifts) {
  entrant.kit = { ...kitOf(entrant), slots: [0, 1, 2].map((slot) => gifts[slot] ?? null) };
}

function use(guest, slot, target) {
  return guest.order({ do: "use", match: guest.venue.match.number, slot, on: target?.id });
}

function hit(guest, gift, target) {
  give(guest, gift);
  return use(guest, 0, target);
}

const slotsOf = ({ entrant }) => kitOf(entrant).slots;

Deno.test("a gift is banked in the first free slot, and with none free it is lost", () => {
  const [venue, ann, ben] = begin(2);
  const found = () => 18 - ann.position.brawl.gifts.length;
  while (found() < 4) ann.move();
  const banked = venue.events.filter(({ is }) => is === "banked");
  assert.deepEqual(banked.map(({ slot }) => slot).slice(0, 4), [0, 1, 2, null]);
  assert.deepEqual(slotsOf(ann), banked.slice(0, 3).map(({ gift }) => gift));
  assert.equal(use(ann, 1, ben), null);
  assert.equal(use(ann, 1, ben), "none-left");
  assert.deepEqual(slotsOf(ann), [banked[0].gift, null, banked[2].gift]);
  assert.deepEqual(ben.replica.room, venue.room);
});

Deno.test("those behind draw stronger items", () => {
  const isStrong = (gift) => ["ice", "freeze", "pairs"].includes(gift);
  const random = createRandom(1);
  const [leader, middle, last] = [0, 0.5, 1].map((behind) =>
    Array.from({ length: 1000 }, () => drawGift(behind, random)).filter(isStrong).length
  );
  assert.ok(leader < 120 && middle > 400 && middle < 520 && last > 790, `${leader}, ${middle}, ${last}`);

  const [venue, ann, ben] = begin(2);
  ann.move(60);
  ben.move(55);
  const [first, second] = [ann, ben].map(({ id }) => {
    const gifts = venue.events.filter((event) => event.is === "banked" && event.id === id);
    return gifts.filter(({ gift }) => isStrong(gift)).length / gifts.length;
  });
  assert.ok(first < 0.3 && second > 0.6, `${first}, ${second}`);
});

Deno.test("an item that is refused is kept", () => {
  const [venue, ann, ben, cat] = begin(3);
  const watcher = venue.join({ as: "watcher" });
  give(ann, "fog", "pairs", "shield");
  cat.order({ do: "leave" });
  for (const target of [ann, cat, watcher, undefined]) assert.equal(use(ann, 0, target), "not-a-rival");
  assert.equal(use(ann, 1, ben), "no-room-for-it");
  assert.equal(use(ann, 99, ben), "none-left");
  assert.equal(use(watcher, 0, ben), "not-playing");
  assert.equal(ann.order({ do: "use", match: 7, slot: 0, on: ben.id }), "over");
  assert.deepEqual(slotsOf(ann), ["fog", "pairs", "shield"]);
});

Deno.test("a shield stops one attack, and ends the one that its user is under", () => {
  const [venue, ann, ben] = begin(2);
  assert.equal(hit(ben, "shield"), null);
  assert.equal(hit(ben, "shield"), "shield-up");
  assert.equal(hit(ann, "ice", ben), null);
  assert.deepEqual([kitOf(ben.entrant).hit.blocked, ben.position.brawl.incoming], [true, null]);
  assert.equal(hit(ann, "freeze", ben), null);
  assert.equal(ben.play(ben.plan()[0]), "frozen");
  assert.equal(use(ben, 0), null);
  ben.move();
  assert.equal(attackOn(ben.entrant, venue.now), null);
});

Deno.test("seven attackers with endless items hold a victim for 2.5 s at most, and then leave them 5 s", () => {
  for (const weapons of [["freeze"], ["pairs"], GIFTS.filter((gift) => gift !== "shield")]) {
    const [venue, victim, ...gang] = begin(8, { level: 2 });
    /** For each quarter of a second: F frozen, h hampered, or free. */
    let strip = "";
    for (let tick = 0; !venue.match.verdict; tick++) {
      gang.forEach((guest, i) =>
        hit(guest, weapons[(i + venue.match.attacks + tick) % weapons.length], victim)
      );
      const attack = attackOn(victim.entrant, venue.now);
      strip += attack?.kind === "freeze" ? "F" : attack ? "h" : ".";
      if (victim.position.brawl.incoming) victim.play({ do: "land" });
      // A slow player, who tries a pair every three seconds.
      if (tick % 12 === 0) victim.play(victim.plan()[0]);
      venue.wait(250);
    }
    assert.doesNotMatch(strip, /F{11}|[Fh]{21}|[Fh]\.{1,19}[Fh]|Fh|hF/);
    assert.ok(venue.events.filter(({ is }) => is === "used").length >= 2);
    assert.deepEqual([venue.match.verdict.why, venue.match.verdict.winners], ["cleared", [victim.id]]);
    assert.ok(victim.entrant.pairs <= 20);
  }
});

for (const hazard of ["ice", "pairs"]) {
  Deno.test(`${hazard} undoes none of the moves that its victim made before hearing of it`, () => {
    const [venue, ann, ben] = begin(2, { gravity: "down" });
    ben.move(3);
    ben.drop();
    assert.equal(hit(ann, hazard, ben), null);
    venue.wait(2 * LANDS_WITHIN);
    for (let i = 0; i < 20; i++) assert.ok(ben.replica.play(ben.plan()[0], venue.now).effects);
    ben.connect();
    assert.deepEqual([ben.refusals, ben.entrant.pairs, ben.position.brawl.incoming], [[], 23, hazard]);

    // The landing and the moves after it are foreseen just as the server then plays them.
    ben.drop();
    assert.ok(ben.replica.play({ do: "land" }, venue.now).effects.at(-1).tiles.length >= 4);
    for (let i = 0; i < 5; i++) ben.replica.play(ben.plan()[0], venue.now);
    const foreseen = ben.position;
    ben.connect();
    assert.deepEqual([ben.refusals, venue.match.rounds[1].position], [[], foreseen]);
  });
}

Deno.test("a hazard lands by itself on a player who plays on without letting it", () => {
  const [venue, ann, ben] = begin(2);
  hit(ann, "ice", ben);
  venue.wait(LANDS_WITHIN - 1);
  ben.move();
  assert.equal(ben.position.marks, undefined);
  venue.wait(1);
  ben.move();
  assert.equal(venue.match.rounds[1].position.marks.ice.length, 10);
  assert.deepEqual(ben.position, venue.match.rounds[1].position);
});

Deno.test("in a party nobody hits a teammate, and a pause stops items and their clocks", () => {
  const venue = new BrawlVenue();
  const series = { kind: "party", rounds: 2, teams: 2, game: { level: 9 } };
  const guests = [venue.join({ series }), venue.join(), venue.join(), venue.join()];
  const [ann] = guests;
  assert.equal(ann.order({ do: "plan", changes: { mode: "brawl" } }), null);
  assert.equal(ann.order({ do: "start" }), null);
  venue.wait(COUNTDOWN);
  const [mate] = guests.filter((guest) => guest !== ann && guest.member.team === ann.member.team);
  const [rival, other] = guests.filter((guest) => guest.member.team !== ann.member.team);
  assert.equal(hit(ann, "freeze", mate), "not-a-rival");
  mate.move(5);
  assert.notEqual(chooseUse(venue.match, ann.entrant, venue.now).on, mate.id);
  assert.equal(hit(ann, "freeze", rival), null);
  assert.equal(hit(mate, "ice", other), null);

  ann.order({ do: "pause" });
  venue.wait(60_000);
  assert.equal(hit(rival, "fog", ann), "paused");
  assert.equal(other.play({ do: "land" }), "paused");
  ann.order({ do: "resume" });
  venue.wait(Math.max(0, venue.match.startsAt - venue.now));
  assert.equal(rival.play(rival.plan()[0]), "frozen");
  other.move();
  assert.equal(other.position.brawl.incoming, "ice");
  assert.equal(other.play({ do: "land" }), null);
  assert.equal(other.entrant.effort.items, 0);
  venue.wait(ATTACK_TIME.freeze + RESPITE - 1);
  assert.equal(hit(ann, "fog", rival), "protected");
  venue.wait(1);
  assert.equal(use(ann, 0, rival), null);
});

Deno.test("a bot throws its strongest at the leader and its weakest at a shield, and keeps the rest", () => {
  const [venue, bot, leader, second, last] = begin(4);
  [[leader, 9], [second, 6], [bot, 3]].forEach(([guest, pairs]) => guest.move(pairs));
  const choice = (...gifts) => (give(bot, ...gifts), chooseUse(venue.match, bot.entrant, venue.now));
  assert.deepEqual(choice("mirror", "freeze"), { slot: 1, on: leader.id });
  assert.equal(choice("shield"), null);
  hit(leader, "shield");
  assert.deepEqual(choice("mirror", "freeze"), { slot: 0, on: leader.id });
  for (const target of [leader, leader, second]) assert.equal(hit(last, "fog", target), null);
  assert.equal(choice("mirror", "freeze"), null);
  assert.deepEqual(choice("mirror", "freeze", "fog"), { slot: 1, on: last.id });
  hit(last, "freeze", bot);
  assert.deepEqual(choice("fog", "shield"), { slot: 1 });
});

Deno.test("bots use every item, and the journal rebuilds their brawl at any moment", () => {
  const venue = new BrawlVenue(3);
  const [owner] = venue.seat(1, { mode: "brawl", level: 6, gravity: "centre" });
  for (const strength of [1, 2, 2, 3, 3, 4, 4]) owner.order({ do: "add-bot", strength });
  owner.order({ do: "ready", ready: true });
  while (!venue.match.verdict) {
    venue.wait(15_000);
    const [{ state }] = recoverRooms([], venue.journal.map((line) => JSON.parse(line)), assert.ifError);
    assert.deepEqual(state, venue.room);
  }
  assert.deepEqual(owner.replica.room, venue.room);
  const used = venue.events.filter(({ is }) => is === "used");
  assert.deepEqual(new Set(used.map(({ gift }) => gift)), new Set(GIFTS));
  assert.ok(venue.events.some(({ command }) => command?.do === "land"));
});

Deno.test("on time the player with the fewest tiles left wins, whatever the scores", () => {
  const [venue, ann, ben] = begin(2, { level: 2 });
  ann.move(6);
  hit(ben, "pairs", ann);
  ann.play({ do: "land" });
  for (let i = 0; i < 5; i++) (venue.wait(4000), ben.move());
  assert.ok(ann.position.score > ben.position.score);
  assert.deepEqual(venue.waitForVerdict().winners, [ben.id]);
});
