// The room of one screen as the page has it, on a real host and with none: who plays as whom, and what comes back.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { LIMITS } from "../../../game/core/limits.ts";
import sample from "../../fixtures/one-screen-v1.json" with { type: "json" };
import { numbered } from "../../game/decks/samples.ts";
import { newSecret, serverTest, until } from "../../server/harness.ts";
import { openTab } from "./tab.ts";

const guests = (tab, count) => Array.from({ length: count }, () => tab.newGuest());
const pairsOf = ({ room }) =>
  room.members.filter(({ zone }) => zone).map(({ id }) =>
    room.match.entrants.find((each) => each.id === id).pairs
  );

async function make(tab, name) {
  tab.playAs(tab.giveName(name).slot);
  await tab.syncPlayers();
  return tab.me();
}

/** `body` opens tabs, which are shut afterwards. */
async function withTabs(server, body) {
  const tabs = [];
  const open = async (options) => (tabs.push(await openTab(server, options)), tabs.at(-1));
  try {
    await body(open, server);
  } finally {
    for (const tab of tabs) await tab.shut();
  }
}

const hosted = (name, body) => serverTest(name, (server) => withTabs(server, body));
const hostless = (name, body) => Deno.test(`without a host, ${name}`, () => withTabs(null, body));
const either = (name, body) => (hosted(name, body), hostless(name, body));

async function reload(open, tab, isSeated) {
  await tab.shut();
  const again = await open(tab);
  await again.enter(again.keptScreen(tab.here.lead.id), isSeated && (() => isSeated(again.here)));
  return again;
}

hosted(
  "each named player's match is their own, and the results are the browser's player's",
  async (open, server) => {
    const tab = await open();
    const bo = await make(tab, "Bo");
    tab.keepLocal(tab.newLocal());
    tab.switchTo(tab.localPlayers.value.at(-1).slot);
    const ann = await make(tab, "Ann");
    await tab.open([tab.asOccupant(bo), tab.asOccupant(ann), tab.newGuest()], { rounds: 1 });
    assert.deepEqual(tab.standing.slice(0, 2), ["Bo", "Ann"]);
    await tab.playRound();

    const places = ({ slot }) => tab.gameHistory.of(slot).peek().recent.map(({ match }) => match.place);
    assert.deepEqual([places(bo), places(ann), tab.me().slot], [[1], [2], ann.slot]);
    assert.equal(tab.localPlayers.value.length, 2);
    const { id } = tab.room.series;
    tab.here.dispose();
    await server.restart();
    const listed = async ({ token }) => (await tab.listSeries(token, "")).series.map(({ id }) => id);
    assert.deepEqual([await listed(ann), await listed(bo)], [[id], []]);
    assert.deepEqual(
      Object.values((await tab.loadSeries({ id, token: ann.token })).players).sort(),
      [ann.id, bo.id].sort(),
    );
  },
);

hosted(
  "a seat that a phone takes or the owner removes says so, stays so, and can be had again",
  async (open, server) => {
    let tab = await open();
    const ann = await make(tab, "Ann");
    const { lead: { id: room } } = await tab.open([tab.asOccupant(ann), tab.newGuest()]);
    const phone = await server.join({ room, token: ann.token });
    await tab.do({ do: "remove", id: tab.here.zones[1].session.replica.you });
    const hasReasons = ({ zones }) =>
      zones.map(({ closeReason }) => closeReason.value).join() === "replaced,removed";
    await tab.until(() => hasReasons(tab.here));
    assert.deepEqual([tab.here.isSeated, tab.here.closeReason.value], [false, null]);

    tab = await reload(open, tab, hasReasons);
    assert.ok(phone.connection.isOpen);
    for (const { number, occupant } of tab.here.zones) tab.here.seat(number, occupant);
    await tab.seated();
    assert.equal(await phone.connection.closeReason(), "replaced");
    assert.equal(tab.here.zones[0].session.replica.you, phone.id);
  },
);

hosted("a player who is signed out of the browser leaves their zone to a guest", async (open) => {
  const tab = await open();
  const ann = await make(tab, "Ann");
  await tab.open([tab.asOccupant(ann), tab.newGuest()]);
  tab.retire(ann.slot, { isSignedOut: true });
  await tab.seated();
  assert.deepEqual([tab.here.zones[0].occupant.is, tab.standing.includes("Ann")], ["guest", false]);
});

either("a player is in one zone only, and a zone can be left out", async (open, server) => {
  const tab = await open();
  const [a, b, c] = ["A", "B", "C"].map((name) => ({ ...tab.newGuest(), name }));
  const here = await tab.open([a, b, c]);
  here.seat(1, b);
  assert.deepEqual([here.zones.map(({ number }) => number), here.isSeated], [[1, 3], false]);
  here.seat(2, a);
  await tab.seated();
  assert.deepEqual(tab.standing, ["B", "A", "C"]);
  if (server) assert.equal(tab.sockets.length, 1);
  here.seat(3, null);
  await tab.until(() => tab.standing.join() === "B,A");
});

either("a player who is chosen for another zone changes places with whoever stood there", async (open) => {
  const tab = await open();
  const [a, b, c, d] = [..."ABCD"].map((name) => ({ ...tab.newGuest(), name }));
  const here = await tab.open([a, b, c]);
  const id = here.zones[2].session.replica.you;
  await tab.do({ do: "name", id, name: "Gran" });
  await tab.do({ do: "needs", id, needs: "large-print" });
  await tab.do({ do: "handicap", id, handicap: 50 });
  here.exchange(3, a);
  await tab.seated();
  assert.deepEqual(tab.standing, ["Gran", "B", "A"]);
  const { needs, handicap } = tab.room.members.find(({ zone }) => zone === 1);
  assert.deepEqual([needs, handicap], ["large-print", 50]);
  here.exchange(2, d);
  await tab.seated();
  assert.deepEqual([tab.standing, tab.room.members.length], [["Gran", "D", "A"], 4]);
});

hosted(
  "a reload and a restart of the host bring every zone back, with the moves that it never heard",
  async (open, server) => {
    let tab = await open();
    await tab.open(guests(tab, 4));
    await tab.startRound();
    tab.link.isMute = true;
    for (const zone of tab.here.zones) tab.move(zone);
    tab = await reload(open, tab);
    await tab.until(() => pairsOf(tab).join() === "1,1,1,1");

    await server.halt();
    await tab.until(() => !tab.here.isSeated);
    for (const zone of tab.here.zones) tab.move(zone);
    await server.start();
    await tab.until(() => tab.here.isSeated && pairsOf(tab).join() === "2,2,2,2");
  },
);

hosted(
  "pupils who are swapped while the host is out of reach take the others' places",
  async (open, server) => {
    const tab = await open();
    const pupils = (...names) => names.map((name, team) => tab.newPupil(name, team));
    await tab.open(pupils("Ann", "Bo"), { kind: "class", teams: 2 });
    await server.halt();
    await tab.until(() => !tab.here.isSeated);
    pupils("Cy", "Di").forEach((pupil, index) => tab.here.seat(index + 1, pupil));
    await server.start();
    await tab.seated();
    assert.deepEqual([tab.standing, tab.room.members.length], [["Cy", "Di"], 3]);
  },
);

either("a second tab takes the room over, and the first takes nothing with it", async (open) => {
  const first = await open();
  const { lead: { id } } = await first.open(guests(first, 2));
  await first.playRound();
  first.events.dispatchEvent(new Event("visibilitychange"));
  const second = await open({ items: first.items });
  assert.equal(second.unfinishedScreen().room, id);
  await second.enter(second.keptScreen(id));
  first.events.dispatchEvent(Object.assign(new Event("storage"), { key: "lianliankan.screens" }));
  assert.equal(first.here.closeReason.value, "replaced");
  first.here.seat(1, first.newGuest());
  first.here.dispose();

  await second.playRound();
  assert.deepEqual(second.room.series.contestants.map(({ points }) => points), [[2, 2], [1, 1]]);
  second.here.dispose();
  assert.equal(second.unfinishedScreen(), undefined);
});

hostless("a reload brings back the boards and the clock, and bots play", async (open) => {
  let tab = await open();
  await tab.open(guests(tab, 2));
  await tab.do({ do: "add-bot", strength: 4 });
  await tab.startRound();
  tab.timers.advance(5000);
  tab.move(tab.here.zones[1]);
  const time = tab.here.lead.now();
  tab = await reload(open, tab);
  assert.deepEqual(pairsOf(tab), [0, 1]);
  assert.ok(tab.room.match.entrants.find(({ bot }) => bot).pairs > 0);
  assert.ok(Math.abs(tab.here.lead.now() - time) < 500);

  tab.timers.sleep(600_000);
  tab.timers.advance(200);
  assert.ok(tab.here.lead.now() - time < 1000, "a sleep is not charged to the round");
});

hostless("a pasted deck is played, and the lesson's report is kept and corrected", async (open) => {
  let tab = await open();
  const { id: deck } = await tab.keepDeck(ulid(), { ...numbered(4), name: "Unit 1" });
  assert.equal((await tab.listDecks())[0].name, "Unit 1");
  await tab.open([tab.newPupil("Ann", 0), tab.newPupil("Bo", 1)], {
    kind: "class",
    teams: 2,
    game: { deck },
  });
  for (const names of [["Cy", "Di"], ["Bo", "Ann"], []]) {
    await tab.playRound();
    names.forEach((name, team) => tab.here.seat(team + 1, tab.newPupil(name, team)));
    await tab.seated();
  }
  const claim = { id: tab.room.series.id, token: tab.me().token };
  const namesIn = ({ series }) => series.contestants.map(({ name }) => name).sort();
  const idOf = (wanted) => tab.room.series.contestants.find(({ name }) => name === wanted).id;
  const [cy, di] = ["Cy", "Di"].map(idOf);
  assert.deepEqual(namesIn(await tab.correctSeries(claim, { id: cy, name: "Eve" })), [
    "Ann",
    "Bo",
    "Di",
    "Eve",
  ]);
  tab.here.dispose();

  tab = await open(tab);
  const record = await tab.correctSeries(claim, { id: di, name: "Fay" });
  assert.deepEqual(namesIn(record), ["Ann", "Bo", "Eve", "Fay"]);
  assert.deepEqual(record.rounds.map(({ rows }) => rows.map(({ answered }) => answered.seen.length)), [
    [4, 4],
    [4, 4],
    [4, 4],
  ]);
  assert.deepEqual((await tab.listSeries(claim.token, "")).series.map(({ id }) => id), [claim.id]);
  await tab.deleteSeries(claim);
  assert.equal((await tab.loadSeries(claim)).refused, "no-host");
});

hosted("a deck that was kept while the host was gone goes to it as its maker's", async (open, server) => {
  const tab = await open();
  tab.link.server = null;
  const { id } = await tab.keepDeck(ulid(), { ...numbered(4), name: "Unit 1" });
  const tooLong = await tab.keepDeck(ulid(), {
    ...numbered(LIMITS.deckCards),
    name: "x".repeat(LIMITS.browserDecks),
  });
  assert.equal(tooLong.refused, "browser-full");
  tab.link.server = server;
  assert.equal((await tab.listDecks()).find((deck) => deck.id === id).origin, "own");
});

hostless("the stored sample's round goes on, with the move that was unanswered", async (open) => {
  const items = new Map(
    Object.entries(sample).map(([name, value]) => [`lianliankan.${name}`, JSON.stringify(value)]),
  );
  const tab = await open({ items, tabItems: items });
  await tab.enter(tab.keptScreen(sample.screens.data[0].room), () => tab.here.isSeated);
  await tab.until(() => pairsOf(tab)[0] === 2);
  assert.deepEqual(tab.standing.slice(0, 2), ["Ann", "Bo"]);
});

hostless("old parties make way for new results, and no lesson does", async (open) => {
  const tab = await open();
  const { state, results } = sample["page-rooms"].data[0].saved;
  const padding = "x".repeat(LIMITS.browserParties / 2.5);
  function keep(kind) {
    const id = ulid();
    tab.keepResults({ state: { ...state, series: { ...state.series, id, kind, padding } }, results });
    return id;
  }
  const keptOf = (kind) =>
    tab.browserResults().filter(({ series }) => series.kind === kind).map(({ id }) => id);
  const [lessons, parties] = [[], []];
  while (!tab.hasManyLessons()) lessons.unshift(keep("class")), parties.unshift(keep("party"));
  assert.equal(lessons.length, 5);
  lessons.unshift(keep("class"));
  assert.deepEqual([keptOf("class"), keptOf("party")], [lessons, parties.slice(0, 2)]);
});

hostless("a full storage is noticed, and the results last as long as the page", async (open) => {
  const tab = await open();
  await tab.open(guests(tab, 2));
  await tab.playRound();
  assert.deepEqual([tab.isRoomAtRisk(), tab.areResultsAtRisk()], [false, false]);
  tab.items.set = () => assert.fail("The storage is full.");
  await tab.playRound();
  assert.deepEqual([tab.isRoomAtRisk(), tab.areResultsAtRisk()], [true, true]);
  assert.equal(tab.browserResult(tab.room.series.id).rounds.length, 2);
});

hostless("only the latest rooms are remembered", async (open) => {
  const tab = await open();
  for (let count = 0; count <= LIMITS.screensKept; count++) (await tab.open(guests(tab, 2))).dispose();
  const kept = (name) => JSON.parse(tab.items.get(`lianliankan.${name}`)).data.length;
  assert.deepEqual([kept("screens"), kept("page-rooms")], [LIMITS.screensKept, LIMITS.pageRoomsKept]);
});

hosted("a teacher's screen has her class's list, and her phone joins beside it", async (open, server) => {
  const tab = await open();
  const teacher = await make(tab, "Ms Li");
  await server.post("/api/host/players", { names: "Ann\nBo", group: "3A" });
  tab.items.set("lianliankan.host-key", JSON.stringify({ v: 1, data: server.hostKey }));
  tab.events.dispatchEvent(new Event("pageshow"));
  const occupants = [tab.newPupil("Ann", 0), tab.asOccupant(teacher)];
  const { lead: { id: room } } = await tab.open(occupants, { kind: "class", teams: 2 });
  await tab.do({ do: "rules", changes: { group: "3A" } });
  const phone = await server.join({ room, token: teacher.token, seat: newSecret() });
  await tab.until(() => tab.room.members.length === 4);
  const ann = tab.room.series.pupils.find(({ name }) => name === "Ann");
  assert.deepEqual([tab.standing, phone.member.bySeat], [["Ann", "Ms Li"], true]);
  assert.equal(tab.here.zones[0].session.presence.value.me.player, ann.id);
});

hosted("the seats of a screen that was closed are offered to no other device", async (open, server) => {
  const tab = await open();
  const ann = await make(tab, "Ann");
  const { lead: { id } } = await tab.open([tab.asOccupant(ann), tab.newGuest()]);
  await tab.shut();
  await until(() => server.roomState(id).members.every(({ away }) => away !== null));
  const { seats, stores } = server.inner;
  assert.deepEqual(
    [seats.heldFor(stores.players.get(ann.id)), seats.stranded(id, "elsewhere", newSecret())],
    [undefined, []],
  );
});
