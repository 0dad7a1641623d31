// A match: who plays on which board, and how it ended.
import type { Round } from "../round/round.ts";
import type { ModeName } from "./settings.ts";

export const ATTACKS = ["fog", "mirror", "freeze"] as const;
export type AttackKind = typeof ATTACKS[number];
/** Times in a room are milliseconds on the server's clock. */
export type Attack = { kind: AttackKind; from: string; until: number };
export type Attacked = { is: "attacked"; id: string; attack: Attack };

export type BotStrength = 1 | 2 | 3;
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
};

/** A team that ran out of time leaves no winners. */
export type Decision = { why: "cleared" | "time" | "forfeit"; winners: string[] };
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
};

export type Standing = { entrant: Entrant; round: Round; merit: number; place: number };
export type Outcome = "won" | "lost" | "drawn";

export function entrantOf(match: Match, id: string | null): Entrant | undefined {
  return match.entrants.find((entrant) => entrant.id === id);
}

export function attackOn(entrant: Entrant, now: number): Attack | null {
  return entrant.attack && now < entrant.attack.until ? entrant.attack : null;
}

/** Every board of a match has the same limit: time is added only to a team's single board. */
export function timeUpAt(match: Match): number {
  return match.startsAt + (match.rounds[0].position.limit ?? Infinity);
}
