// What is said aloud to a marked player: the round's rule, its start, their turn and its result.
import { entrantOf, isCounted, type Match } from "../../../game/room/match.ts";
import { isCooperative, standings } from "../../../game/room/standings.ts";
import type { Member, RoomState } from "../../../game/room/state.ts";
import { playerTable } from "../../../game/series/table.ts";
import { nameOf } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { describeMatchMode } from "../play/describe.ts";
import { headline } from "../room/match/headline.ts";

/** `isHeld`: a TV in the room has yet to show the winner. */
export type Moment = { isCounting: boolean; isHeld: boolean };

/** The prompts that hold just now. They name the player, since several may share one loudspeaker. */
export function promptsFor(room: RoomState, me: Member, { isCounting, isHeld }: Moment): string[] {
  const { match } = room;
  const entrant = match && entrantOf(match, me.id);
  if (!me.needs || !entrant || entrant.forfeited || room.series?.phase === "lobby") return [];
  const isChild = me.needs === "child";
  const name = nameOf(me);
  const { status, spec } = match.rounds[entrant.board];
  if (match.verdict && !isCounted(match.verdict)) return [];
  // A small child is praised however it went, which also gives no result away.
  if (isChild && (match.verdict || status === "won")) return [t.childPraise(name)];
  if (match.verdict) return isHeld ? [] : resultOf(room, match, me);

  const look = describeMatchMode(match);
  const simpleRules: Partial<Record<string, string>> = isChild && !look.whoseTurn ? t.childRules : {};
  const rule = simpleRules[spec.setup.puzzle] ?? look.rule;
  if (isCounting) return [rule];
  if (!look.whoseTurn) return [rule, t.go];
  return look.whoseTurn(match, entrant.board) === me.id ? [rule, t.spokenTurn(name)] : [rule];
}

/** A class's places are not for the whole room to hear. */
function resultOf({ series }: RoomState, match: Match, me: Member): string[] {
  if (!series) return [headline(match, null)];
  const end = isCooperative(match) && match.verdict!.winners.length > 0 ? t.teamCleared : t.seriesRoundOver;
  const isFinal = series.phase === "champion";
  if (series.kind === "class" || (isCooperative(match) && !isFinal)) return [end];
  const places = isFinal
    ? playerTable(series).map(({ contestant: { id }, place }) => ({ id, place }))
    : standings(match).map(({ entrant: { id }, place }) => ({ id, place }));
  const own = places.find(({ id }) => id === me.id);
  return [
    isFinal ? t.seriesFinal : end,
    ...own ? [`${nameOf(me)}, ${t.placeOf(own.place, places.length)}`] : [],
  ];
}
