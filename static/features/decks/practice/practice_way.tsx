// Ties a practice to solo games: each board is a save that carries the practice as it stood before.
import { type Deck, formatDeckRef } from "../../../../game/decks/deck.ts";
import { afterBoard, nextBoard, type Practice, PRACTICE_TERMS } from "../../../../game/decks/practice.ts";
import type { LinkSetup } from "../../../../game/link/levels.ts";
import type { LinkPosition } from "../../../../game/link/position.ts";
import type { Arrival } from "../../../core/navigation/history.ts";
import { type DealRoute, formatRoute } from "../../../core/navigation/routes.ts";
import { type DeckFailure, loadDeck } from "../requests.ts";
import { isUnderWay, latestSaveAt, type Save } from "../../../core/storage/saves.ts";
import { dealFor } from "../../solo/deal_for.ts";
import { attemptOf, type Run } from "../../solo/run.ts";

/**
 * A practice may take days, so Play carries it on, unless the deck has been edited since. Continue and a reload
 * carry on even then, with the version that it began on. A seed asks for that very deal, as it does without a deck.
 */
export async function openPractice(
  route: DealRoute,
  by: Arrival,
): Promise<{ deck: Deck; saved?: Save } | DeckFailure> {
  const latest = latestSaveAt(formatRoute(route));
  const saved = latest?.practice && latest;
  const began = (saved?.replay.spec.setup as LinkSetup | undefined)?.deck;
  if (began && by === "return") {
    const deck = await loadDeck(began);
    if (!("refused" in deck)) return { deck, saved };
    if (deck.refused !== "no-such-deck") return deck;
  }
  const deck = await loadDeck((route.setup as LinkSetup).deck!);
  if ("refused" in deck) return deck;
  if (!saved || formatDeckRef(deck) !== began) return { deck };
  const resumes = route.seed === undefined ? isUnderWay(saved) : by === "link" && !saved.parked;
  return resumes ? { deck, saved } : { deck };
}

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
