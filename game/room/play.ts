// Judges a move in a match, with what each mode adds to it.
import type { Refusal } from "../puzzle.ts";
import type { Action } from "../puzzles.ts";
import { type Step, step } from "../round/round.ts";
import type { Played, RoomEvent } from "./events.ts";
import { type AttackKind, attackOn, ATTACKS, entrantOf, type Match, standings } from "./match.ts";
import type { RoomRefusal } from "./messages.ts";

/** Every so many pairs of one combo earn an attack. */
export const COMBO_PER_ATTACK = 3;
const ATTACK_TIME: Record<AttackKind, number> = { fog: 4000, mirror: 5000, freeze: 2000 };
export const IMMUNITY = 4000;
export const SHUFFLE_NOTICE = 1500;
/** A client's reading of the server's clock may run this far ahead. */
const START_GRACE = 250;

/** `judged` is the step of the move among the events. */
export type Ruling = { events: RoomEvent[]; judged?: Step };

export function judgeMove(
  match: Match,
  id: string,
  action: Action,
  late: boolean,
  now: number,
): Ruling | Refusal<RoomRefusal> {
  const entrant = entrantOf(match, id);
  if (!entrant || entrant.forfeited) return { refused: "not-playing" };
  if (now < match.startsAt - START_GRACE) return { refused: "not-started" };
  if (attackOn(entrant, now)?.kind === "freeze") return { refused: "frozen" };

  const played = playedNow(match, id, action, now);
  if (late) played.late = true;
  const judged = step(match.rounds[entrant.board], played);
  if ("refused" in judged) return judged;

  if (match.mode === "together" && action.do === "shuffle") {
    if (match.shuffle) return { refused: "shuffle-coming" };
    return { events: [{ is: "shuffle-called", shuffle: { by: id, at: now + SHUFFLE_NOTICE } }] };
  }
  const attack = match.mode === "battle" ? earnedAttack(match, id, judged, now) : null;
  return { events: attack ? [played, attack] : [played], judged };
}

/** The announced shuffle, once its moment has come. Nothing else can have spent its stock meanwhile. */
export function dueShuffle(match: Match, now: number): RoomEvent[] {
  if (!match.shuffle || now < match.shuffle.at) return [];
  return [
    { is: "shuffle-called", shuffle: null },
    playedNow(match, match.shuffle.by, { do: "shuffle" }, now),
  ];
}

function playedNow(match: Match, id: string, command: Action, now: number): Played {
  const { at } = match.rounds[entrantOf(match, id)!.board];
  return { is: "played", id, at: Math.max(at, now - match.startsAt), command };
}

/** Attacks come in turn. One that meets a target still under attack, or immune after it, is lost. */
function earnedAttack(match: Match, from: string, { round, effects }: Step, now: number): RoomEvent | null {
  const [effect] = effects;
  if (effect?.is !== "removed" || effect.combo === 0 || effect.combo % COMBO_PER_ATTACK !== 0) return null;
  if (round.status === "won") return null;
  const target = standings(match).find(({ entrant }) => entrant.id !== from && !entrant.forfeited)?.entrant;
  if (!target || (target.attack && now < target.attack.until + IMMUNITY)) return null;
  const kind = ATTACKS[match.attacks % ATTACKS.length];
  return { is: "attacked", id: target.id, attack: { kind, from, until: now + ATTACK_TIME[kind] } };
}
