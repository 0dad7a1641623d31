// A match: who plays on which board, and how it ended.
import type { Action } from "../puzzles.ts";
import type { Round } from "../round/round.ts";
import type { Played } from "./events.ts";
import type { ModeName } from "./settings.ts";

/** A client's reading of the server's clock may run this far ahead. */
export const START_GRACE = 250;

export const ATTACKS = ["fog", "mirror", "freeze"] as const;
export type AttackKind = typeof ATTACKS[number];
/** Times in a room are milliseconds on the server's clock. */
export type Attack = { kind: AttackKind; from: string; until: number };
export type Attacked = { is: "attacked"; id: string; attack: Attack };

export const BOT_STRENGTHS = [1, 2, 3, 4] as const;
export type BotStrength = typeof BOT_STRENGTHS[number];
/** What is shown of a person or a bot. Without a chosen `avatar`, the colour decides it. */
export type Persona = { id: string; name: string; colour: number; bot: BotStrength | null; avatar?: number };

export interface Entrant extends Persona {
  /** Index into the match's rounds. */
  board: number;
  /** The moves by which this player has removed something. */
  pairs: number;
  forfeited: boolean;
  /** Marks a forfeit that was the owner's doing. */
  removed?: true;
  /** The latest attack on this player, which may be over. */
  attack: Attack | null;
}

/** A team that ran out of time leaves no winners. Only an owner has a match `stopped` early or `skipped`. */
export type Decision = {
  why: "cleared" | "time" | "forfeit" | "stopped" | "skipped";
  winners: string[];
  /** Marks a round of a series in which nobody scored. */
  scoreless?: true;
};
/** `drawn` tells winners on several sides from a team's win. */
export type Verdict = Decision & { at: number; drawn: boolean };

/** A shuffle of a shared board that has been announced and is still to come. */
export type ShuffleCall = { by: string; at: number };

export interface Match {
  number: number;
  mode: ModeName;
  picture: string;
  startsAt: number;
  /** The players whose pictures have yet to arrive. While it is set, `startsAt` is only the latest start. */
  awaited?: string[];
  entrants: Entrant[];
  rounds: Round[];
  attacks: number;
  shuffle: ShuffleCall | null;
  verdict: Verdict | null;
  /** While the owner has paused it. Resuming moves `startsAt` on by the length of the pause. */
  pausedAt?: number;
}

export type Standing = { entrant: Entrant; round: Round; merit: number; place: number };
export type Outcome = "won" | "lost" | "drawn";

export function entrantOf(match: Match, id: string | null): Entrant | undefined {
  return match.entrants.find((entrant) => entrant.id === id);
}

/** Whether a match that ended so goes into standings, results and histories. */
export function isCounted({ why, scoreless }: Decision): boolean {
  return why !== "skipped" && !scoreless;
}

export function attackOn(entrant: Entrant, now: number): Attack | null {
  return entrant.attack && now < entrant.attack.until ? entrant.attack : null;
}

/** The time on the round's clock, which stands still in a pause and once the match has ended. */
export function matchTime({ startsAt, pausedAt, verdict }: Match, now: number): number {
  return Math.max(0, (verdict?.at ?? pausedAt ?? now) - startsAt);
}

/** Whether moves can still be made on a board at this time on its clock. */
export function isOpen({ status, position }: Round, time: number): boolean {
  return status === "playing" && time < (position.limit ?? Infinity);
}

/** A move as an event. A board's time never runs backwards. */
export function playedNow(match: Match, id: string, command: Action, now: number): Played {
  const { at } = match.rounds[entrantOf(match, id)!.board];
  return { is: "played", id, at: Math.max(at, matchTime(match, now)), command };
}

/** The move that an announced shuffle ends in. Its board may have been cleared meanwhile, while others play on. */
export function announcedShuffle(match: Match, { by }: ShuffleCall, now: number): Played[] {
  const played = playedNow(match, by, { do: "shuffle" }, now);
  return isOpen(match.rounds[entrantOf(match, by)!.board], played.at) ? [played] : [];
}

/** Takes one who has forfeited below any merit. */
export const FORFEIT = 1e9;

/** Best first; equals share a place. */
export function rankBy(match: Match, meritOf: (match: Match, entrant: Entrant) => number): Standing[] {
  const rows = match.entrants
    .map((entrant) => ({ entrant, round: match.rounds[entrant.board], merit: meritOf(match, entrant) }))
    .sort((a, b) => b.merit - a.merit);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ merit }) => merit === row.merit) + 1 }));
}
