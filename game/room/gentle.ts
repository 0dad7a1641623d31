// What a member's mark changes in a match, and whose word on the mark counts.
import type { Needs } from "../core/needs.ts";
import { readTerms } from "../core/terms.ts";
import { rulesOf } from "../puzzles.ts";
import { type Round, type Spec, startRound } from "../round/round.ts";
import type { RoomEvent } from "./events.ts";
import type { Member } from "./state.ts";

/** Whether the board is a marked player's, or one that they share. No attack hides or turns it. */
export function isGentle({ spec }: Round): boolean {
  return readTerms(spec.terms).gentle === true;
}

/** A board that is shared keeps its size, and gets fewer and plainer faces. */
export function gentleTable(spec: Spec): Spec {
  return { ...spec, terms: { ...readTerms(spec.terms), gentle: true } };
}

/** A marked player's own board, with as much time as the others have. */
export function gentleBoard(spec: Spec, needs: Needs): Spec {
  const terms = readTerms(spec.terms);
  const limit = terms.limit === "usual" ? startRound(spec).position.limit ?? "none" : terms.limit;
  const setup = rulesOf(spec).comfort?.enlarge(spec.setup, needs) ?? spec.setup;
  return { ...spec, setup, terms: { ...terms, limit, gentle: true } };
}

/** Gives a seat its player's mark, unless the room's owner has said otherwise. */
export function followNeeds({ id, needs, needsPinned }: Member, own: Needs | null): RoomEvent[] {
  return needsPinned || own === (needs ?? null) ? [] : [{ is: "changed", id, changes: { needs: own } }];
}
