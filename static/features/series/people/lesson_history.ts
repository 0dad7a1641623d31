// Puts a lesson's rounds into a pupil's history. A history only grows, so they wait until the lesson is over or left,
// when the teacher has had every chance to correct the seat. Those of a page that was closed go in at the next lesson.
import { untracked } from "@preact/signals";
import * as v from "valibot";
import { nameKey } from "../../../../game/core/text.ts";
import { GameSchema } from "../../../../game/players/history.ts";
import { type Member, memberOf } from "../../../../game/room/state.ts";
import { contestantOf, type Series } from "../../../../game/series/series.ts";
import { findLocal, isGuest, localPlayers, me } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { noteGame } from "../../players/history.ts";
import { finishedGame } from "../../room/session/match_history.ts";
import type { RoomSession } from "../../room/session/room_session.ts";

/** The rounds of a lesson that is not over, and the slot of the player whose they would be now, if anyone's. */
const unfiled = new Stored(
  "class-rounds",
  v.nullable(
    v.object({ seat: v.string(), slot: v.nullable(v.string()), games: v.array(v.omit(GameSchema, ["by"])) }),
  ),
  null,
);

/** Returns the function that stops it. */
export function keepRounds(session: RoomSession): () => void {
  function update(): void {
    const { room, you } = session.replica;
    const seat = room && memberOf(room, you);
    if (!seat) return;
    const series = room.series!;
    // In the lobby of the next lesson the seat may become another pupil's.
    if (series.phase === "lobby" || unfiled.peek()?.seat !== seat.id) fileRounds();
    if (series.phase === "lobby") return;
    const before = unfiled.peek()?.games ?? [];
    // A pupil's round is one game, on however many devices they played it.
    const id = `${room.id}/${room.match?.number}`;
    const isNew = !before.some((game) => game.id === id) && id !== filed && !tookOverLastRound(series, seat);
    const game = isNew && finishedGame(session);
    const games = game ? [...before, { ...game, id, at: Date.now() }] : before;
    if (games.length === 0) return;
    const slot = slotOf(seat);
    if (game || slot !== unfiled.peek()!.slot) unfiled.set({ seat: seat.id, slot, games });
    if (series.phase !== "champion" || slot === null || (series.pupils && !seat.player)) return;
    filed = id;
    fileRounds();
  }

  let filed = "";
  const stops = [session.news.subscribe(update), localPlayers.subscribe(() => untracked(update))];
  return () => {
    for (const stop of stops) stop();
    // The screen also goes while the page waits at the room's door.
    if (!location.hash.includes(session.id)) fileRounds();
  };
}

/** The device that played that round files it. */
function tookOverLastRound(series: Series, { id }: Member): boolean {
  return contestantOf(series, id)?.joined?.own.places[series.played.length - 1] === null;
}

/** A seat that is no player's on the host's list is the current player's, if it has their name or they are a guest. */
function slotOf({ player, name }: Member): string | null {
  if (player) return localPlayers.peek().find(({ id }) => id === player)?.slot ?? null;
  return isGuest(me()) || nameKey(me().name!) === nameKey(name) ? me().slot : null;
}

function fileRounds(): void {
  const rounds = unfiled.peek();
  if (!rounds) return;
  unfiled.set(null);
  const player = rounds.slot === null ? undefined : findLocal(rounds.slot);
  if (player) { for (const game of rounds.games) noteGame(game, player); }
}
