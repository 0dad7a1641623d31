// Automatic handicaps: after a round on a board each, every board is sized to its player's pace.
import type { Needs } from "../core/needs.ts";
import { boardShare, MOST_HANDICAP } from "../core/terms.ts";
import type { RoomEvent } from "../room/events.ts";
import { gentleBoard, isGentle } from "../room/gentle.ts";
import { type Match, matchTime } from "../room/match.ts";
import { sharesBoard } from "../room/mode.ts";
import { modeOf } from "../room/settings.ts";
import { memberOf, type RoomState } from "../room/state.ts";
import { type Spec, startRound } from "../round/round.ts";
import { scoresOf } from "./points.ts";
import { contestantOf } from "./series.ts";

/** The weight of one round against what is already known of a player. */
const LATEST_WEIGHT = 0.6;
/** The weight of a round of another puzzle than the first's: being slow at one says little about the other. */
const OTHER_PUZZLE_WEIGHT = 0.2;
/** A smaller difference than this is luck. */
const LEAST_HANDICAP = 10;
/** A round shorter than this, which the owner has cut off, says nothing of those who hadn't finished. */
const LEAST_TIME = 10_000;

/** The changes that follow from a round which is just ending. One who cleared nothing may not have tried. */
export function adjustHandicaps(room: RoomState, match: Match, now: number): RoomEvent[] {
  const series = room.series!;
  if (!series.rules.autoHandicaps || sharesBoard(modeOf(match))) return [];
  const paces = scoresOf(match).flatMap(({ entrant, share, time }) => {
    const member = memberOf(room, entrant.id);
    const spent = (time ?? matchTime(match, now)) - entrant.effort!.enteredAt;
    const isTelling = time === null ? share > 0 && spent >= LEAST_TIME && member?.away === null : spent > 0;
    if (!member || !isTelling) return [];
    const most = member.needs ? gentleShare(match.series!.spec, member.needs) : 1;
    const played = Math.min(boardShare(entrant.effort!), isGentle(match.rounds[entrant.board]) ? most : 1);
    return [{ member, most, pace: played * share / spent }];
  });
  if (paces.length < 2) return [];
  const quickest = Math.max(...paces.map(({ pace }) => pace));
  const isAlike = match.rounds[0].spec.setup.puzzle === series.playlist[0].game.puzzle;
  const latest = isAlike ? LATEST_WEIGHT : OTHER_PUZZLE_WEIGHT;
  const shares = paces.map(({ member, most, pace }) => {
    const weight = contestantOf(series, member.id) || member.handicap ? latest : 1;
    return Math.min(most, boardShare(member)) ** (1 - weight) * (pace / quickest) ** weight;
  });
  // Somebody always plays the largest board that they can be dealt.
  const largest = Math.max(...shares.map((share, index) => share / paces[index].most));
  return paces.flatMap(({ member, most }, index): RoomEvent[] => {
    const due = Math.min(MOST_HANDICAP, Math.round(100 * (1 - shares[index] / largest)));
    const handicap = due < LEAST_HANDICAP + 100 * (1 - most) ? 0 : due;
    const stays = member.pinned || handicap === (member.handicap ?? 0);
    return stays ? [] : [{ is: "changed", id: member.id, changes: { handicap } }];
  });
}

/** How much of the whole board a marked player's is, before any handicap. */
function gentleShare(whole: Spec, needs: Needs): number {
  const workOf = (spec: Spec): number => startRound(spec).position.total;
  return Math.min(1, workOf(gentleBoard(whole, needs)) / workOf(whole));
}
