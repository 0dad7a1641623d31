// The player's best combo and accuracy in their latest matches. A room keeps no log and never hears of a blocked
// pair, so the browser counts them, and keeps the count across a reload.
import type { JSX } from "preact";
import * as v from "valibot";
import { CountSchema } from "../../../../game/core/json.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { NO_TALLY, tallyAfter } from "../../../board/tally.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { TallyLine, totalOf } from "../../play/tally_line.tsx";
import type { InRoom } from "../session/presence.ts";
import type { RoomSession } from "../session/room_session.ts";
import { tableTallyAfter } from "./table_tally.ts";

/** Enough for a few tabs that each play a whole series. */
const KEPT = 3 * LIMITS.seriesRounds;

const CountedSchema = v.object({
  seat: v.string(),
  match: CountSchema,
  series: v.optional(v.string()),
  right: CountSchema,
  wrong: CountSchema,
  combo: CountSchema,
  run: v.optional(CountSchema),
  runAt: v.optional(CountSchema),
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

/**
 * Returns the function that stops it. At a shared board a move counts once the server has taken it, since another
 * player may have been quicker.
 */
export function countOwnMoves(session: RoomSession): () => void {
  return session.news.subscribe(({ ownEffects, confirmed, applied }) => {
    const match = session.replica.room?.match;
    // A pair that was chosen unseen says nothing of accuracy, but without it the count would not be whole.
    const hasFound = match && modeOf(match).isBlind &&
      applied.some(({ event }) => event.is === "played" && event.id === session.replica.you);
    if (hasFound) return count(session, ({ pairs }) => ({ pairs: pairs + 1 }));
    const isShared = match && sharesBoard(modeOf(match));
    const effects = (isShared ? confirmed?.effects : ownEffects) ?? [];
    if (!effects.some(({ is }) => is === "removed" || is === "missed")) return;
    count(session, (before) => ({
      ...isShared ? tableTallyAfter(before, confirmed!, match) : tallyAfter(before, effects),
      pairs: before.pairs + Number(effects[0].is === "removed"),
    }));
  });
}

export function countBlocked(session: RoomSession): void {
  count(session, ({ wrong }) => ({ wrong: wrong + 1 }));
}

/** As much of a seat's matches as was played in this browser. */
export function countedFor(seat: string): Counted[] {
  return tallies.value.filter((counted) => counted.seat === seat);
}

export function countedIn({ number }: Match, seat: string): Counted[] {
  return countedFor(seat).filter(({ match }) => match === number);
}

export function MatchTally({ presence: { me }, match }: InRoom & { match: Match }): JSX.Element | null {
  return <OwnTally counted={countedIn(match, me.id)} pairs={entrantOf(match, me.id)?.pairs} />;
}

/** Shows nothing if some of the player's `pairs` were made on another device, since the figures would mislead. */
export function OwnTally(
  { counted, pairs = Infinity }: { counted: Counted[]; pairs?: number },
): JSX.Element | null {
  const isWhole = counted.reduce((sum, each) => sum + each.pairs, 0) >= pairs;
  return isWhole ? <TallyLine tally={totalOf(counted)} /> : null;
}
