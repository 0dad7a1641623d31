// How a match ended, in one line that is true for its reader.
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { isCooperative } from "../../../../game/room/standings.ts";
import { nameOf } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";

const WINNERS_NAMED = 2;

/** `reader` is null on the big screen. */
export function headline(match: Match, reader: string | null): string {
  const { why, winners, drawn } = match.verdict!;
  if (winners.length === 0) return why === "time" ? t.timeIsUp : t.abandoned;
  if (isCooperative(match)) return t.teamCleared;
  const hasWon = winners.some((id) => id === reader);
  const names = winners.map((id) => nameOf(entrantOf(match, id)!));
  if (!drawn) return hasWon ? t.youWin : t.wins(names[0]);
  if (hasWon || winners.length === match.entrants.length) return t.draw;
  return names.length > WINNERS_NAMED ? t.manyShareFirst(names.length) : t.shareFirst(names);
}
