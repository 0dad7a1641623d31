// One timed play of any puzzle, and the step function that every change to it goes through.
import * as v from "valibot";
import { CountSchema, UlidSchema } from "../core/json.ts";
import type { PuzzleRefusal, Refusal, Removal } from "../core/puzzle.ts";
import {
  type Action,
  ActionSchema,
  type Effect,
  oneOf,
  type Position,
  RULES_VERSIONS,
  rulesOf,
  SetupSchema,
} from "../puzzles.ts";
import { readTerms, StoredTermsSchema } from "../core/terms.ts";

/** A spec that is read from a save, a record or a message can always be started. */
export const SpecSchema = v.pipe(
  v.object({
    rules: v.picklist(RULES_VERSIONS),
    setup: SetupSchema,
    terms: StoredTermsSchema,
    seed: v.pipe(v.number(), v.safeInteger()),
  }),
  v.check((spec) => rulesOf(spec).setups.canDeal(spec.setup), "The setup can't be dealt"),
);
export type Spec = v.InferOutput<typeof SpecSchema>;

const RoundCommandSchema = v.object({
  do: v.picklist(["pause", "resume", "undo", "redo", "expire"]),
  /** For undo and redo. A stored log without it had its hints given back, and may go on to use them. */
  hintsStaySpent: v.optional(v.boolean()),
});
export type Command = Action | v.InferOutput<typeof RoundCommandSchema>;
const CommandSchema = oneOf<Command>("do", [ActionSchema, RoundCommandSchema]);

/** A command at its time on the round's clock, which stands still while the round is paused. */
export const EntrySchema = v.object({
  at: CountSchema,
  command: CommandSchema,
  late: v.optional(v.boolean()),
  /** The player, in a room. */
  id: v.optional(UlidSchema),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export type Round = {
  spec: Spec;
  position: Position;
  status: "playing" | "paused" | "won" | "lost";
  /** The time of the latest command; once the round is won, the time it took. */
  at: number;
  /** Positions to undo and redo to, kept only where the terms allow it. */
  past: Position[];
  future: Position[];
};

export type RoundRefusal =
  | PuzzleRefusal
  | "over"
  | "paused"
  | "time-up"
  | "out-of-order"
  | "nothing-to-undo"
  | "nothing-to-redo";
export type Step = { round: Round; effects: Effect[] };

export function startRound(spec: Spec): Round {
  const position = rulesOf(spec).start(spec.setup, readTerms(spec.terms), spec.seed);
  return { spec, position, status: "playing", at: 0, past: [], future: [] };
}

export function isOver(round: Round): boolean {
  return round.status === "won" || round.status === "lost";
}

export function removalIn({ round, effects }: Step): Removal | null {
  return rulesOf(round.spec).rooms.removal(effects);
}

export function step(before: Round, { at, command, late, id }: Entry): Step | Refusal<RoundRefusal> {
  const { spec, position, status, past, future } = before;
  const terms = readTerms(spec.terms);
  if (isOver(before)) return { refused: "over" };
  if (at < before.at) return { refused: "out-of-order" };
  const change = (changes: Partial<Round>): Step => ({ round: { ...before, at, ...changes }, effects: [] });

  if (status === "paused") {
    return command.do === "resume" ? change({ status: "playing" }) : { refused: "paused" };
  }
  if (position.limit !== null && at >= position.limit) {
    return command.do === "expire" ? change({ status: "lost", at: position.limit }) : { refused: "time-up" };
  }
  const restore = (target: Position): Position =>
    "hintsStaySpent" in command && command.hintsStaySpent
      ? rulesOf(spec).hints?.keep(position, target) ?? target
      : target;
  switch (command.do) {
    case "resume":
    case "expire":
      return { refused: "not-allowed" };
    case "pause":
      return terms.players === "alone" ? change({ status: "paused" }) : { refused: "not-allowed" };
    case "undo":
      if (past.length === 0) return { refused: "nothing-to-undo" };
      return change({
        position: restore(past[past.length - 1]),
        past: past.slice(0, -1),
        future: [position, ...future],
      });
    case "redo":
      if (future.length === 0) return { refused: "nothing-to-redo" };
      return change({ position: restore(future[0]), past: [...past, position], future: future.slice(1) });
  }

  const by = terms.players === "sharing" ? id : undefined;
  const turn = { setup: spec.setup, terms, seed: spec.seed, at, late: late ?? false, by };
  const outcome = rulesOf(spec).apply(position, command, turn);
  if ("refused" in outcome) return outcome;
  // A hint is no move: undo passes over it.
  const undoable = terms.undo && command.do !== "hint";
  const round: Round = {
    spec,
    position: outcome.position,
    status: rulesOf(spec).goals?.verdict(outcome.position) ??
      (outcome.position.left === 0 ? "won" : "playing"),
    at,
    past: undoable ? [...past, position] : past,
    future: undoable ? [] : future,
  };
  return { round, effects: outcome.effects };
}
