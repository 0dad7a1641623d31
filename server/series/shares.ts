// How many series each person may have kept. No lesson is pushed out: whoever is over can't start another.
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS, WEEK } from "../limits.ts";
import type { Kind } from "../../game/series/series.ts";
import type { Listing } from "./catalogue.ts";

/** Whoever runs a series. A teacher is one who has been given a class by the host. */
export type Leader = { secret: string; isHost: boolean; isTeacher: boolean; address?: string };

/**
 * Why this leader may not start a series, if so. Anyone can make up new tokens, so those who had nothing kept a week
 * ago also share a limit with their address. It never touches the others there.
 */
export function refusalFor(
  all: Listing[],
  { secret, isHost, isTeacher, address }: Leader,
  kind: Kind,
  now: number,
): "lessons-full" | "results-full" | null {
  if (isHost) return null;
  const isRecent = ({ summary: { at } }: Listing): boolean => Math.abs(now - at) < WEEK;
  const own = all.filter(({ leader }) => leader === secret);
  const lessons = kind === "class" ? own.filter(({ summary }) => summary.kind === "class") : [];
  if (lessons.length >= SERVER_LIMITS.lessonsPerLeader) return "lessons-full";
  if (isTeacher) return null;
  if (lessons.filter(isRecent).length >= SERVER_LIMITS.lessonsPerWeek) return "lessons-full";
  if (all.length >= SERVER_LIMITS.seriesInAll) return "results-full";
  if (address === undefined || !own.every(isRecent)) return null;
  const established = new Set(all.filter((listing) => !isRecent(listing)).map(({ leader }) => leader));
  const byNewcomers = all.filter((listing) =>
    listing.address === address && !established.has(listing.leader)
  );
  return byNewcomers.length >= SERVER_LIMITS.newcomersSeriesPerWeek ? "results-full" : null;
}

/** The leader's oldest party among those that `mayGo`, if they have more than are kept. */
export function surplusParty(
  all: Listing[],
  secret: string,
  mayGo: (listing: Listing) => boolean,
): Listing | undefined {
  const own = all.filter(({ summary, leader }) => summary.kind === "party" && leader === secret);
  if (own.length <= LIMITS.partiesKept) return undefined;
  return own.sort((a, b) => a.summary.at - b.summary.at).find(mayGo);
}
