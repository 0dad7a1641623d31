// A match: who plays on which board, how they stand, and when it is decided.
import { puzzleOf } from "../puzzles.ts";
import type { Round } from "../round/round.ts";
import { type Mode, sharesBoard } from "./settings.ts";

export const ATTACKS = ["fog", "mirror", "freeze"] as const;
export type AttackKind = typeof ATTACKS[number];
/** Times in a room are milliseconds on the server's clock. */
export type Attack = { kind: AttackKind; from: string; until: number };

export type BotStrength = 1 | 2 | 3;
/** What is shown of a person or a bot. */
export type Persona = { id: string; name: string; colour: number; bot: BotStrength | null };

export type Entrant = Persona & {
  /** Index into the match's rounds. */
  board: number;
  pairs: number;
  forfeited: boolean;
  /** The latest attack on this player, which may be over. */
  attack: Attack | null;
};

/** Several winners are a draw, or a team. A team that ran out of time has none. */
export type Verdict = { why: "cleared" | "time" | "forfeit"; winners: string[] };

export type Match = {
  number: number;
  mode: Mode;
  picture: string;
  startsAt: number;
  entrants: Entrant[];
  rounds: Round[];
  attacks: number;
  /** A team's shuffle that has been announced and is still to come. */
  shuffle: { by: string; at: number } | null;
  verdict: (Verdict & { at: number }) | null;
};

export type Standing = { entrant: Entrant; round: Round; place: number };
export type Outcome = "won" | "lost" | "drawn";

export function entrantOf(match: Match, id: string | null): Entrant | undefined {
  return match.entrants.find((entrant) => entrant.id === id);
}

export function attackOn(entrant: Entrant, now: number): Attack | null {
  return entrant.attack && now < entrant.attack.until ? entrant.attack : null;
}

const DECISIVE = 1e9;

/** Best first; equals share a place. Clearing one's own board beats any score, and a forfeit is below all. */
export function standings(match: Match): Standing[] {
  const rows = match.entrants.map((entrant) => {
    const round = match.rounds[entrant.board];
    const { position } = round;
    const merit = sharesBoard(match.mode)
      ? entrant.pairs
      : position.left === 0
      ? DECISIVE
      : puzzleOf(position).merit(position);
    return { entrant, round, merit: entrant.forfeited ? merit - DECISIVE : merit };
  }).sort((a, b) => b.merit - a.merit);
  return rows.map(({ entrant, round, merit }) => ({
    entrant,
    round,
    place: rows.findIndex((row) => row.merit === merit) + 1,
  }));
}

/** The verdict that the match has earned by now, if any. */
export function decide(match: Match, now: number): Verdict | null {
  const why = reasonToEnd(match, now);
  if (!why) return null;
  const present = standings(match).filter(({ entrant }) => !entrant.forfeited);
  const winners = match.mode !== "together"
    ? present.filter(({ place }) => place === 1)
    : why === "cleared"
    ? present
    : [];
  return { why, winners: winners.map(({ entrant }) => entrant.id) };
}

/** Every board of a match has the same limit: time is added only to a team's single board. */
export function timeUpAt(match: Match): number {
  return match.startsAt + match.rounds[0].position.limit!;
}

function reasonToEnd(match: Match, now: number): Verdict["why"] | null {
  if (match.rounds.some((round) => round.status === "won")) return "cleared";
  if (now >= timeUpAt(match)) return "time";
  let present = 0;
  for (const entrant of match.entrants) if (!entrant.forfeited) present++;
  return present < (match.mode === "together" ? 1 : 2) ? "forfeit" : null;
}

export function outcomeFor(id: string, mode: Mode, { winners }: Verdict): Outcome {
  if (!winners.includes(id)) return "lost";
  return winners.length === 1 || mode === "together" ? "won" : "drawn";
}
