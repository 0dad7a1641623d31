// Players as a page makes them, and histories to show.
import { addDays } from "../../../game/core/day.ts";
import { NO_HISTORY, withGame } from "../../../game/players/history.ts";
import { Database } from "../../../server/db/database.ts";
import { call, newSecret } from "../harness.ts";

async function signIn(server, method, path, body) {
  const token = newSecret();
  const ask = (method, path, body) =>
    call(server.origin, method, path, body, { authorization: `Bearer ${token}` });
  return { token, ask, id: (await ask(method, path, body)).body.player.id };
}

export const newPlayer = (server, name) =>
  signIn(server, "PUT", "/api/player", { name, avatar: name.length });
/** Another device of a player's. */
export const asPlayer = (server, id) => signIn(server, "POST", `/api/players/${id}/devices`, {});

export function sync(player, name, data) {
  const values = [{ name, covers: [], text: JSON.stringify({ v: 1, data }) }];
  return player.ask("POST", "/api/player/values", { values });
}

/** The values as text, by their keys. */
export async function everythingStored(server) {
  await server.halt();
  const database = await Database.open(server.folder, (database) => Promise.resolve(database));
  const entries = await Array.fromAsync(database.scan([]));
  database.close();
  await server.start();
  return new Map(entries.map(({ key, value }) => [key.join("/"), new TextDecoder().decode(value)]));
}

/** A month of play that ends on this day, as a browser stores it. */
export function monthOfPlay(today) {
  const days = [1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15, 16].map((ago) => addDays(today, -ago));
  const games = Array.from({ length: 30 }, (_, index) => ({
    id: `${index}`,
    by: "phone",
    at: Date.parse(`${addDays(today, index - 29)}T12:00`),
    outcome: index % 4 === 0 ? "lost" : "won",
    time: 150_000 - index * 2200 + index % 3 * 9000,
    pairs: 36,
    combo: index % 13,
    ...index % 3 === 1
      ? { match: { puzzle: "link", mode: "race", place: index % 4 === 0 ? 3 : 1, players: 4 } }
      : { hash: index % 3 ? `#/campaign/${index % 9 + 1}` : "#/link?level=4" },
  }));
  const bests = Object.fromEntries(days.map((day) => [`daily-${day}`, { time: 83_000, score: 900 }]));
  return {
    history: games.reduce(withGame, NO_HISTORY),
    progress: { stars: [], bests, daysTried: [addDays(today, -5)], records: [] },
  };
}
