// A match: who plays on which board, and how it ended.
import type { Round } from "../round/round.ts";
import type { Effort, SeriesPart } from "../series/series.ts";
import type { Kit } from "../brawl/kit.ts";
import type { ModeName } from "./settings.ts";

export const ATTACKS = ["fog", "mirror", "freeze"] as const;
export type AttackKind = typeof ATTACKS[number];
/** Times in a room are milliseconds on the server's clock. */
export type Attack = { kind: AttackKind; from: string; until: number };
export type Attacked = { is: "attacked"; id: string; attack: Attack };

export const BOT_STRENGTHS = [1, 2, 3, 4] as const;
export type BotStrength = typeof BOT_STRENGTHS[number];
/** What is shown of a person or a bot. Without a chosen `avatar`, the colour decides it. */
export type Persona = { id: string; name: string; colour: number; bot: BotStrength | null; avatar?: number };

export type Entrant = Persona & {
  /** Index into the match's rounds. */
  board: number;
  /** The moves by which this player has removed something. */
  pairs: number;
  forfeited: boolean;
  /** Marks a forfeit that was the owner's doing. */
  removed?: true;
  /** The latest attack on this player, which may be over. */
  attack: Attack | null;
  /** In a mode with gifts, from the first one found or the first hit taken. */
  kit?: Kit;
  /** Only in a series. */
  effort?: Effort;
};

/** A team that ran out of time leaves no winners. Only a round of a series is `stopped` early or `skipped`. */
export type Decision = { why: "cleared" | "time" | "forfeit" | "stopped" | "skipped"; winners: string[] };
/** `drawn` tells winners on several sides from a team's win. */
export type Verdict = Decision & { at: number; drawn: boolean };

export type Match = {
  number: number;
  mode: ModeName;
  picture: string;
  startsAt: number;
  /** The players whose pictures have yet to arrive. While it is set, `startsAt` is only the latest start. */
  awaited?: string[];
  entrants: Entrant[];
  rounds: Round[];
  attacks: number;
  /** A team's shuffle that has been announced and is still to come. */
  shuffle: { by: string; at: number } | null;
  verdict: Verdict | null;
  series?: SeriesPart;
  /** While the owner has paused it. Resuming moves `startsAt` on by the length of the pause. */
  pausedAt?: number;
};

export type Standing = { entrant: Entrant; round: Round; merit: number; place: number };
export type Outcome = "won" | "lost" | "drawn";

export function entrantOf(match: Match, id: string | null): Entrant | undefined {
  return match.entrants.find((entrant) => entrant.id === id);
}

export function attackOn(entrant: Entrant, now: number): Attack | null {
  return entrant.attack && now < entrant.attack.until ? entrant.attack : null;
}

/** Outside a series every board has the same limit: time is added only to a team's single board. */
export function timeUpAt(match: Match): number {
  return match.startsAt + (match.rounds[0].position.limit ?? Infinity);
}

/** The time on the round's clock, which stands still in a pause and once the match has ended. */
export function matchTime({ startsAt, pausedAt, verdict }: Match, now: number): number {
  return Math.max(0, (verdict?.at ?? pausedAt ?? now) - startsAt);
}

/** The shuffle that has been announced for a board. */
export function shuffleOn(match: Match, board: number): Match["shuffle"] {
  return match.series ? match.series.shuffles[board] ?? null : match.shuffle;
}
