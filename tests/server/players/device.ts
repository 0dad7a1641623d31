// A device and the host, as the tests of players use them.
import { call, newSecret, until } from "../harness.ts";

export const DECK = { name: "Pets", cards: ["cat", "dog"].map((text) => ({ front: { text } })) };

/** A browser with a token of its own. `choose` and `setPin` resolve with the refusal, if any. */
export function device(server, token = newSecret(), origin = server.origin) {
  const send = async (method, path, body) =>
    (await call(origin, method, `/api/${path}`, body, { authorization: `Bearer ${token}` })).body;
  const news = async (id) =>
    (await server.post("/api/device", { players: [{ token, id }] }, {})).body.players[0];
  return {
    token,
    send,
    news,
    put: (details) => send("PUT", "player", details),
    name: async (name) => (await send("PUT", "player", { name })).player,
    choose: async ({ id }, proof = {}) => (await send("POST", `players/${id}/devices`, proof)).refused,
    setPin: async (pin, proof = {}) => (await send("PUT", "player/pin", { pin, ...proof })).refused,
    sync: (values = [], id) => send("POST", "player/values", { id, values }),
    decks: async () => (await send("GET", "decks")).decks.filter(({ origin }) => origin === "own").length,
    /** "proved", "tapped", or why it is neither. */
    standing: (id) => news(id).then(({ refused, proved }) => refused ?? (proved ? "proved" : "tapped")),
  };
}

export function standings(...devices) {
  return Promise.all(devices.map((device) => device.standing()));
}

export async function asHost(server, method, path, body) {
  return (await server.call(method, `/api/${path}`, body)).body;
}

export function edit(server, { id }, changes) {
  return asHost(server, "PATCH", `host/players/${id}`, changes);
}

/** Resolves with the pupils, in the order of their names. */
export async function addClass(server, group, ...names) {
  return (await asHost(server, "POST", "host/players", { names: names.join("\n"), group })).added;
}

/** The host answers the one request that waits. */
export async function approve(server, allowed = true) {
  const [{ id }] = (await server.get("/api/host/approvals")).body.requests;
  await server.post(`/api/host/approvals/${id}`, { allowed });
}

/** Drops a seat's connection, and waits until the room knows. */
export async function lose(server, player) {
  const { id, room } = player;
  await player.drop();
  await until(() => server.roomState(room.id).members.find((member) => member.id === id).away !== null);
}

/** Lets so many writes through and no later one, as a kill does. The result says whether any was lost. */
export function stopAfter({ inner: { database } }, writes) {
  const outcome = { isCut: false };
  const { attempt } = database.health;
  database.health.attempt = (...given) =>
    writes-- > 0 ? attempt.apply(database.health, given) : Promise.resolve(!(outcome.isCut = true));
  return outcome;
}
