// A venue whose room is a party or a class.
import assert from "node:assert/strict";
import { recoverRooms } from "../../../game/room/journal.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { numbered } from "../decks/samples.ts";
import { ROOM, Venue } from "../room/venue.ts";
import { School } from "./school.ts";

export class SeriesVenue extends Venue {
  decks = { "words": numbered(8), "words.3": numbered(8), "long": numbered(20) };
  /** The latest version of each deck that has been corrected. */
  newest = {};
  school = new School();

  /** `players` counts a party's owner, who plays, and not a class's. */
  constructor(series, players, seed) {
    super(seed);
    this.options.findDeck = (name) => this.decks[name] ?? { refused: "no-material" };
    this.options.newestDeck = (name) => this.newest[name] ?? name;
    this.options.classes = this.school;
    this.owner = this.join({ name: "Owner", series });
    this.players = series.kind === "party" ? [this.owner] : [];
    while (this.players.length < players) this.players.push(this.join());
  }

  get series() {
    return this.room.series;
  }

  get saved() {
    return this.registry.rooms.get(ROOM).saved;
  }

  get record() {
    return { series: this.series, rounds: this.saved.results };
  }

  /** A command of the owner's that must be accepted. */
  do(name, fields = {}) {
    assert.equal(this.owner.order({ do: name, ...fields }), null);
  }

  /** Runs to the first moment of the next round. */
  next() {
    this.do("next", { round: this.series.round });
    this.wait(COUNTDOWN);
  }

  end() {
    this.do("end-round", { match: this.match.number });
  }

  /** Each clears their board a little after the one before. */
  finishIn(guests) {
    for (const guest of guests) {
      this.wait(100);
      guest.clear();
    }
  }

  pointsOf({ id }) {
    return this.series.contestants.find((contestant) => contestant.id === id).points;
  }

  /** No rule threw, and the owner's copy and the journal both give the host's room. */
  check() {
    assert.deepEqual(this.errors, []);
    const saved = JSON.parse(JSON.stringify(this.saved));
    assert.deepEqual(JSON.parse(JSON.stringify(this.owner.replica.room)), saved.state);
    const recovered = recoverRooms([], this.journal.map((entry) => JSON.parse(entry)), assert.fail);
    assert.deepEqual(JSON.parse(JSON.stringify(recovered)), [saved]);
  }
}

export function seriesTest(name, series, players, body) {
  Deno.test(name, () => {
    const venue = new SeriesVenue(series, players);
    body(venue, venue.players);
    venue.check();
  });
}
