// Plays the Party preset with players of different paces, through the real referee, and counts who wins.
import { puzzleOf } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { choosePlace } from "../../../game/memory/bots.ts";
import { LAST_PAIR_TIME } from "../../../game/memory/mode.ts";
import { RoomRegistry } from "../../../game/room/registry.ts";
import { playerTable } from "../../../game/series/table.ts";
import { helloOf, ROOM, tokenOf, ulidOf } from "../room/venue.ts";

/** The time for a move, in multiples of the quickest player's. */
const PACES = [1, 2, 5];
/** The quickest takes this share of an ordinary player's time. */
const QUICKEST = 0.5;

/** For each player, their share of the rounds after the first, and of the titles. Equals divide a win. */
export function measurePaces(count, rules = {}, firstSeed = 0) {
  const [rounds, titles] = [PACES.map(() => 0), PACES.map(() => 0)];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const { series, members } = playParty(seed, rules);
    const credit = (wins, winners, worth) =>
      members.forEach(({ id }, i) =>
        wins[i] += winners.some((each) => each.id === id) ? worth / winners.length : 0
      );
    for (let round = 1; round < series.played.length; round++) {
      credit(
        rounds,
        series.contestants.filter(({ places }) => places[round] === 1),
        1 / count / (series.played.length - 1),
      );
    }
    credit(
      titles,
      playerTable(series).filter(({ place }) => place === 1).map((row) => row.contestant),
      1 / count,
    );
  }
  return { rounds, titles };
}

/** Each move varies by 30%, as a bot's does, and a player's form in a round by 15%. */
function playParty(seed, rules) {
  const random = createRandom(seed);
  const vary = (by) => 1 - by + 2 * by * random();
  let [ids, now, n] = [0, 0, 0];
  const report = (error) => {
    throw error;
  };
  const registry = new RoomRegistry({ newId: () => ulidOf(++ids), random, report });
  const send = (player, command) => registry.receive(player, { t: "do", n: ++n, command }, now);
  PACES.forEach((_, i) => registry.enter(i, helloOf(tokenOf(i), { series: { kind: "party" } }), now));
  const room = registry.rooms.get(ROOM).state;
  send(0, { do: "rules", changes: rules });

  while (room.series.phase !== "champion") {
    send(0, { do: "next", round: room.series.round });
    const { match } = room;
    now = match.startsAt;
    while (match.memory && !match.verdict) {
      // Being quick is no help here, and all three remember equally well.
      const [table] = match.memory;
      const seat = room.members.findIndex(({ id }) => id === table.player);
      send(seat, { do: "turn", match: match.number, turn: table.turn, place: choosePlace(table, 2, seed) });
      if (match.rounds[0].status === "won") registry.tick(now += LAST_PAIR_TIME);
    }
    const think = (player) => {
      const { position } = match.rounds[player.entrant.board];
      if (position.left === 0) return Object.assign(player, { at: Infinity });
      if (player.plan.length === 0) player.plan = puzzleOf(position).bots.plan(position, random);
      const hampered = now < player.entrant.attack?.until ? 1.6 : 1;
      const time = puzzleOf(position).bots.effort(position, player.plan[0]) * player.pace * vary(0.3) *
        hampered;
      const thaw = player.entrant.attack?.kind === "freeze" ? player.entrant.attack.until : 0;
      return Object.assign(player, { at: Math.max(thaw, now + Math.round(time)) });
    };
    const players = PACES.map((pace, seat) => {
      const entrant = match.entrants.find(({ id }) => id === room.members[seat].id);
      return think({ seat, entrant, pace: QUICKEST * pace * vary(0.15), plan: [] });
    });
    while (!match.verdict) {
      const player = players.reduce((a, b) => b.at < a.at ? b : a);
      registry.tick(now = Math.min(player.at, match.startsAt + match.series.limit));
      const before = match.rounds[player.entrant.board];
      send(player.seat, { do: "play", match: match.number, action: player.plan.shift() });
      if (match.rounds[player.entrant.board] === before) player.plan = [];
      think(player);
    }
  }
  return room;
}

if (import.meta.main) {
  for (const autoHandicaps of [true, false]) {
    console.log({ autoHandicaps }, measurePaces(200, { autoHandicaps }));
  }
}
