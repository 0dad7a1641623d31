// Puts each match that the player sees to its end into their history.
import { entrantOf } from "../../../game/room/match.ts";
import { outcomeFor, standings } from "../../../game/room/standings.ts";
import { noteGame } from "../../core/storage/history.ts";
import { tabTokens } from "../../core/storage/identity.ts";
import { findNamed, isBehindPin, me } from "../../core/storage/players.ts";
import type { RoomSession } from "./room_session.ts";

/** Returns the function that stops it. */
export function noteMatches(session: RoomSession): () => void {
  /** A room keeps no log, so the best combo is the best that this page has seen. */
  let seen = { id: "", pairs: 0, combo: 0, isNoted: false };

  return session.news.subscribe(() => {
    const { room, you } = session.replica;
    const match = room?.match;
    const entrant = match && entrantOf(match, you);
    if (!room || !match || !entrant) return;
    const round = match.rounds[entrant.board];
    const id = `${entrant.id}/${match.number}`;
    if (seen.id !== id) seen = { id, pairs: 0, combo: 0, isNoted: false };
    if (entrant.pairs > seen.pairs && "combo" in round.position) {
      seen = { ...seen, pairs: entrant.pairs, combo: Math.max(seen.combo, round.position.combo) };
    }
    if (!match.verdict || seen.isNoted) return;
    seen.isNoted = true;
    // A seat is that of whoever's name was typed on it. A tab that joined as another person is not the player's.
    const named = isBehindPin(entrant.name) ? undefined : findNamed(entrant.name);
    const player = named ?? (tabTokens.value.player ? null : me());
    if (!player || match.verdict.why === "skipped") return;
    const { place } = standings(match).find((row) => row.entrant === entrant)!;
    noteGame({
      id,
      match: { puzzle: round.spec.setup.puzzle, mode: match.mode, place, players: match.entrants.length },
      outcome: outcomeFor(entrant.id, match.verdict),
      time: round.status === "won" ? round.at : Math.max(0, Math.round(match.verdict.at - match.startsAt)),
      pairs: entrant.pairs,
      combo: seen.combo,
    }, player);
  });
}
