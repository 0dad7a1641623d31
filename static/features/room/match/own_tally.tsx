// The player's best combo and accuracy in a match or a series. A room keeps no log and never hears of a blocked pair,
// so the browser counts them, and keeps the count across a reload.
import type { JSX } from "preact";
import * as v from "valibot";
import { CountSchema } from "../../../../game/core/json.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { NO_TALLY, type Tally, tallyAfter } from "../../../board/tally.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { TallyLine, totalOf } from "../../play/tally_line.tsx";
import type { InRoom } from "../session/presence.ts";
import type { RoomSession } from "../session/room_session.ts";

/** Enough for a few tabs that each play a whole series. */
const KEPT = 3 * LIMITS.seriesRounds;

const CountedSchema = v.object({
  seat: v.string(),
  match: CountSchema,
  series: v.optional(v.string()),
  right: CountSchema,
  wrong: CountSchema,
  combo: CountSchema,
  /** The pairs that were removed, a bomb's too, as the room counts them. */
  pairs: CountSchema,
});
type Counted = v.InferOutput<typeof CountedSchema>;

const tallies = new Stored("match-tallies", v.array(CountedSchema), []);

function count({ replica: { room, you } }: RoomSession, change: (before: Counted) => Partial<Counted>): void {
  const fresh = { ...NO_TALLY, seat: you!, match: room!.match!.number, series: room!.series?.id, pairs: 0 };
  tallies.update((all) => {
    const before = all.find(({ seat, match }) => seat === fresh.seat && match === fresh.match) ?? fresh;
    return [...all.filter((each) => each !== before), { ...before, ...change(before) }].slice(-KEPT);
  });
}

/** Returns the function that stops it. */
export function countOwnMoves(session: RoomSession): () => void {
  return session.news.subscribe(({ ownEffects = [] }) => {
    if (!ownEffects.some(({ is }) => is === "removed" || is === "missed")) return;
    count(session, (before) => ({
      ...tallyAfter(before, ownEffects),
      pairs: before.pairs + Number(ownEffects[0].is === "removed"),
    }));
  });
}

export function countBlocked(session: RoomSession): void {
  count(session, ({ wrong }) => ({ wrong: wrong + 1 }));
}

/** As much of a match as was played in this browser. */
export function countedIn({ number }: Match, id: string): (Tally & { pairs: number })[] {
  return tallies.value.filter(({ seat, match }) => seat === id && match === number);
}

export function MatchTally({ presence: { me }, match }: InRoom & { match: Match }): JSX.Element | null {
  return lineFor(countedIn(match, me.id), entrantOf(match, me.id)?.pairs);
}

export function SeriesTally({ presence: { room, me } }: InRoom): JSX.Element | null {
  const { id, contestants } = room.series!;
  const counted = tallies.value.filter(({ seat, series }) => seat === me.id && series === id);
  return lineFor(counted, contestants.find(({ id }) => id === me.id)?.feats.pairs);
}

/** If some of the player's pairs were made on another device, the figures would mislead, and there are none. */
function lineFor(counted: (Tally & { pairs: number })[], made = Infinity): JSX.Element | null {
  const isWhole = counted.reduce((sum, { pairs }) => sum + pairs, 0) >= made;
  return isWhole ? <TallyLine tally={totalOf(counted)} /> : null;
}
