// The limits that only a series has.
import { LIMITS as COMMON } from "../../limits.ts";

export const LIMITS = {
  ...COMMON,
  roomsListed: 30,
  seriesSeats: 60,
  seriesRounds: 12,
  teams: 8,
  seriesContestants: 120,
  rosterNames: 200,
  shortestRound: 5000,
  longestRound: 3_600_000,
  seriesKept: 2000,
};
