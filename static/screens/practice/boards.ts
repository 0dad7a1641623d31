// Ties a practice to solo games: each board is a save that carries the practice as it stood before.
import type { Deck } from "../../../game/decks/deck.ts";
import { afterBoard, nextBoard, type Practice, PRACTICE_TERMS } from "../../../game/practice.ts";
import type { LinkSetup } from "../../../game/link/levels.ts";
import type { LinkPosition } from "../../../game/link/puzzle.ts";
import type { DealRoute } from "../../core/navigation/routes.ts";
import type { Save } from "../../core/storage/saves.ts";
import { dealFor } from "../solo/deal_for.ts";
import { attemptOf, type Run } from "../solo/run.ts";

export function boardSave(route: DealRoute, deck: Deck, practice: Practice): Save {
  const save = dealFor(route, "");
  const board = nextBoard(deck, route.setup as LinkSetup, practice);
  const spec = { ...save.replay.spec, ...board, terms: PRACTICE_TERMS };
  return { ...save, replay: { ...save.replay, spec }, practice };
}

/** A board counts once it is cleared. */
export function practiceAfter(run: Run, deck: Deck): Practice {
  const { status, spec, position, at } = run.game.round;
  const setup = spec.setup as LinkSetup;
  if (status !== "won") return run.start.practice!;
  return afterBoard(deck, run.start.practice!, {
    setup,
    hand: setup.hand!,
    answers: (position as LinkPosition).answers!,
    time: at,
    byDemo: attemptOf(run) === "demo",
  });
}
