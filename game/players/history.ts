// A player's finished games: the latest in full, and counts of all. Each device counts its own, so counts merge by
// taking the higher. A game that two devices both counted is noted, and taken off again.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { byKey, highest } from "./merge.ts";
import { totalsOf } from "./profile.ts";
import { type Judging, notAhead, playerValue } from "./value.ts";

export const GameSchema = v.object({
  id: v.string(),
  /** The device that counted it. */
  by: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: CountSchema,
  outcome: v.picklist(["won", "lost", "drawn"]),
  time: CountSchema,
  /** 0 in a puzzle that has no pairs. */
  pairs: CountSchema,
  combo: CountSchema,
  /** A solo game's address. */
  hash: v.optional(v.string()),
  /** The boards that an arcade run cleared. */
  boards: v.optional(CountSchema),
  match: v.optional(
    v.object({ puzzle: v.string(), mode: v.string(), place: CountSchema, players: CountSchema }),
  ),
});
export type PlayedGame = v.InferOutput<typeof GameSchema>;

export const HistorySchema = v.object({
  /** Newest first. */
  recent: v.array(GameSchema),
  /** Games and wins, by device. */
  counts: v.record(v.string(), v.array(CountSchema)),
  /** For each game that was counted more than once, the devices that did, with 1 where it counted as a win. */
  repeats: v.record(v.string(), v.record(v.string(), CountSchema)),
  combo: CountSchema,
});
export type History = v.InferOutput<typeof HistorySchema>;

export const NO_HISTORY: History = { recent: [], counts: {}, repeats: {}, combo: 0 };

export const HISTORY = playerValue("history", HistorySchema, NO_HISTORY, mergeHistories);

/** For this long, in milliseconds, no tapped device's games can push one out of the recent ones. */
const FRESH = 7 * 86_400_000;

/** No total falls, no game changes, and a game leaves the recent ones only once it is no longer fresh. */
export function addHistory(kept: History, sent: History, { now }: Judging): History {
  const known = new Map(kept.recent.map((game) => [game.id, game]));
  const fresh = kept.recent.filter(({ at }) => at > now - FRESH);
  const games = sent.recent.map((game) => notAhead(game, now));
  const added = games.filter(({ id }) => !known.has(id)).slice(0, LIMITS.historyGames - fresh.length);
  const counts = Object.entries({ ...kept.counts, ...sent.counts }).slice(0, LIMITS.historyDevices);
  const safe = mergeHistories(kept, {
    ...sent,
    recent: added,
    counts: Object.fromEntries(counts),
    repeats: {},
  });
  // A game that two devices saw is taken off the totals once, which must leave them no lower than they were.
  const { repeats } = mergeHistories(kept, { ...sent, recent: games });
  const [before, after] = [totalsOf(kept), totalsOf({ ...safe, repeats })];
  if (after.games >= before.games && after.wins >= before.wins) return { ...safe, repeats };
  return { ...safe, repeats: kept.repeats };
}

/** A game that is already there changes nothing. */
export function withGame(history: History, game: PlayedGame): History {
  if (history.recent.some(({ id }) => id === game.id)) return history;
  const [games = 0, wins = 0] = history.counts[game.by] ?? [];
  const counts = { [game.by]: [games + 1, wins + winsIn(game)] };
  return mergeHistories(history, { recent: [game], counts, repeats: {}, combo: game.combo });
}

export function mergeHistories(mine: History, theirs: History): History {
  const repeats = byKey(mine.repeats, theirs.repeats, (a, b) => inOrder({ ...a, ...b }));
  const all = [...mine.recent, ...theirs.recent].sort((a, b) =>
    b.at - a.at || compare(a.id + a.by, b.id + b.by)
  );
  const games = new Map<string, PlayedGame>();
  for (const game of all) {
    const known = games.get(game.id);
    if (!known) games.set(game.id, game);
    else if (known.by !== game.by) {
      repeats[game.id] = inOrder({ ...repeats[game.id], [game.by]: winsIn(game), [known.by]: winsIn(known) });
    }
  }
  return {
    recent: [...games.values()].slice(0, LIMITS.historyGames),
    counts: inOrder(byKey(mine.counts, theirs.counts, highest), ([games]) => games),
    repeats: inOrder(repeats),
    combo: Math.max(mine.combo, theirs.combo),
  };
}

function winsIn({ outcome }: PlayedGame): number {
  return Number(outcome === "won");
}

/** The entries with the highest `weightOf`, up to the limit, in an order that is the same on every device. */
function inOrder<T>(all: Record<string, T>, weightOf = (_: T) => 0): Record<string, T> {
  const entries = Object.entries(all).sort(([a, x], [b, y]) => weightOf(y) - weightOf(x) || compare(a, b));
  return Object.fromEntries(entries.slice(0, LIMITS.historyDevices));
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
