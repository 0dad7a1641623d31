// How a client of the first release follows a room. It shares only the pinned rules with today's code.
import assert from "node:assert/strict";
import { startRound, step } from "../../game/round/round.ts";

const CHAT_LINES_KEPT = 30;

const find = (list, id) => list.find((item) => item.id === id);

function clearReadiness({ members }) {
  for (const member of members) member.ready = member.bot !== null;
}

const EVENTS = {
  "joined": (room, { member }) => room.members.push(member),
  "changed": (room, { id, changes }) => Object.assign(find(room.members, id), changes),
  "owner": (room, { id }) => room.owner = id,
  "said": (room, { line }) => room.chat = [...room.chat, line].slice(-CHAT_LINES_KEPT),
  "shuffle-called": ({ match }, { shuffle }) => match.shuffle = shuffle,

  left(room, { id }) {
    room.members = room.members.filter((member) => member.id !== id);
    const entrant = room.match && !room.match.verdict && find(room.match.entrants, id);
    if (entrant) entrant.forfeited = true;
  },

  settings(room, { settings }) {
    room.settings = settings;
    clearReadiness(room);
  },

  started(room, { spec, startsAt, players }) {
    const { mode, picture } = room.settings;
    const shared = mode === "grab" || mode === "together";
    const entrants = players.map((id, seat) => {
      const { name, colour, bot } = find(room.members, id);
      return { id, name, colour, bot, board: shared ? 0 : seat, pairs: 0, forfeited: false, attack: null };
    });
    const rounds = Array(shared ? 1 : players.length).fill(startRound(spec));
    const number = (room.match?.number ?? 0) + 1;
    room.match = {
      number,
      mode,
      picture,
      startsAt,
      entrants,
      rounds,
      attacks: 0,
      shuffle: null,
      verdict: null,
    };
    clearReadiness(room);
  },

  played({ match }, { id, at, command, late }) {
    const entrant = find(match.entrants, id);
    const { refused, round, effects } = step(match.rounds[entrant.board], { at, command, late });
    assert.equal(refused, undefined, "An accepted move does not fit the old client's board");
    match.rounds[entrant.board] = round;
    if (effects[0]?.is === "removed") entrant.pairs++;
  },

  attacked({ match }, { id, attack }) {
    find(match.entrants, id).attack = attack;
    match.attacks++;
  },

  ended({ match, members }, { verdict, at }) {
    match.verdict = { ...verdict, at };
    match.shuffle = null;
    if (verdict.winners.length > 1 && match.mode !== "together") return;
    for (const member of members) if (verdict.winners.includes(member.id)) member.wins++;
  },
};

export function followUpdate(room, { v, events, by, n }) {
  assert.equal(v, room.version + 1, "The old client has missed an update");
  for (const event of events) EVENTS[event.is](room, event);
  room.version = v;
  const sender = find(room.members, by);
  if (sender && n !== undefined) sender.done = n;
}
