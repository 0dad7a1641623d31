// Puts each match that the player sees to its end into their history.
import type { PlayedGame } from "../../../../game/players/history.ts";
import { entrantOf, isCounted } from "../../../../game/room/match.ts";
import { outcomeFor, standings } from "../../../../game/room/standings.ts";
import { noteGame } from "../../players/history.ts";
import { localPlayers } from "../../../core/storage/players.ts";
import { countedIn } from "../match/own_tally.tsx";
import type { RoomSession } from "./room_session.ts";

/** Returns the function that stops it. */
export function noteMatches(session: RoomSession): () => void {
  let noted = "";

  return session.news.subscribe(() => {
    const game = finishedGame(session);
    if (!game || noted === game.id) return;
    noted = game.id;
    // A tab that joined as another person has a token of no player's.
    const player = localPlayers.peek().find(({ token }) => token === session.token);
    if (player) noteGame(game, player);
  });
}

/** The room's last match, if it is over and this seat played in it. */
export function finishedGame({ replica: { room, you } }: RoomSession): Omit<PlayedGame, "by" | "at"> | null {
  const match = room?.match;
  const entrant = match?.verdict && entrantOf(match, you);
  if (!entrant || !match.verdict || !isCounted(match.verdict)) return null;
  const round = match.rounds[entrant.board];
  const { place } = standings(match).find((row) => row.entrant === entrant)!;
  return {
    id: `${entrant.id}/${match.number}`,
    match: { puzzle: round.spec.setup.puzzle, mode: match.mode, place, players: match.entrants.length },
    outcome: outcomeFor(entrant.id, match.verdict),
    time: round.status === "won" ? round.at : Math.max(0, Math.round(match.verdict.at - match.startsAt)),
    pairs: entrant.pairs,
    combo: countedIn(match, entrant.id)[0]?.combo ?? 0,
  };
}
