// Practising a deck alone: board after board until every card has been matched cleanly. Each board is a save that
// carries the practice as it stood before.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Deck, formatDeckRef } from "../../../../game/decks/deck.ts";
import {
  afterBoard,
  afterRestart,
  isFinished,
  nextBoard,
  type Played,
  type Practice,
  PRACTICE_TERMS,
  startPractice,
} from "../../../../game/decks/practice.ts";
import { expectCards } from "../../../../game/link/cards/answers.ts";
import { expectSource } from "../../../../game/link/source.ts";
import { expectPuzzle, RULES } from "../../../../game/puzzles.ts";
import { isUnderWay, type Save } from "../../../../game/solo/saves.ts";
import { isolate } from "../../../core/direction.ts";
import { type Arrival, goToMenu, replaceWith } from "../../../core/navigation/history.ts";
import type { DealRoute } from "../../../core/navigation/routes.ts";
import { hasVoice } from "../../../core/speech.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Message } from "../../../ui/page.tsx";
import { Playback } from "../../records/playback.tsx";
import { newSave, savedAt } from "../../solo/board_keeper.ts";
import type { Run } from "../../solo/run.ts";
import { SoloScreen } from "../../solo/solo_screen.tsx";
import type { ResultProps, Way, WayProps } from "../../solo/way.ts";
import { deckName } from "../known_decks.ts";
import { listeningProblem } from "../listening/fields.tsx";
import { photoRefusals } from "../kept_photos.ts";
import { type DeckFailure, loadDeck } from "../requests.ts";
import { PracticeResult } from "./practice_result.tsx";
import { t } from "../../../core/language.ts";

export function PracticeScreen({ route, by }: WayProps<DealRoute>): JSX.Element {
  const [fetched, retry] = useAnswer(() => fetchDeck(route, by));
  // The cards are all here, but each board fetches its own photos, and those go when the deck is deleted.
  const [refusalsBefore] = useState(photoRefusals.peek());
  const deck = photoRefusals.value > refusalsBefore ? { refused: "no-such-deck" as const } : fetched;
  const { listen } = expectPuzzle("link", route.setup);
  const [isTold, setTold] = useState(false);
  // Asking while the deck is on its way gives the browser time to list its voices.
  if (listen) hasVoice();
  if (!deck) return <Message title={t.loading} isWait />;
  if (!("refused" in deck)) {
    const problem = !isTold && listeningProblem({ languages: deck.languages, listen });
    if (!problem) return <SoloScreen way={practiceWay(route, deck)} by={by} />;
    return (
      <Message title={t.listening} text={problem}>
        <Button look="primary" onClick={() => setTold(true)}>{t.listenPlayAnyway}</Button>
        <Button onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }
  const isGone = deck.refused === "no-such-deck";
  return (
    <Message title={t.deckUnavailable} text={isGone ? t.deckGoneHelp : t.refusals["no-host"]}>
      {!isGone && <Button look="primary" onClick={retry}>{t.tryAgain}</Button>}
      <Button look={isGone ? "primary" : "plain"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

/** Continue and a reload carry on with the version of the deck that the practice began on, if the host still has it. */
async function fetchDeck(route: DealRoute, by: Arrival): Promise<Deck | DeckFailure> {
  const began = by === "return" && versionIn(savedAt(route, by));
  if (began) {
    const deck = await loadDeck(began);
    if (!("refused" in deck) || deck.refused !== "no-such-deck") return deck;
  }
  return loadDeck(expectSource("deck", expectPuzzle("link", route.setup)).deck);
}

/** The version of the deck that a saved practice began on. */
function versionIn(save: Save | undefined): string | null | undefined {
  return save?.practice && expectPuzzle("link", save.replay.spec.setup).deck;
}

function practiceWay(route: DealRoute, deck: Deck): Way {
  const setup = expectPuzzle("link", route.setup);

  function boardOf(practice: Practice): Save {
    const spec = { rules: RULES, ...nextBoard(deck, setup, practice), terms: PRACTICE_TERMS };
    return { ...newSave(route, spec, route.seed === undefined), practice };
  }

  /** Closes the run's save, and gives the address of a new practice. Null is the whole deck. */
  function startOver({ keeper }: Run, cards: string | null | undefined): DealRoute {
    keeper.close();
    // A subset counts the cards of one version.
    return { to: "deal", setup: { ...setup, deck: cards ? formatDeckRef(deck) : setup.deck, cards } };
  }

  function result({ run, onShow }: ResultProps, onNext?: (board: Save) => void): JSX.Element {
    const practice = practiceAfter(run, deck);
    return (
      <PracticeResult
        run={run}
        deck={deck}
        practice={practice}
        onNext={() => onNext?.(boardOf(practice))}
        onPractise={(cards) => replaceWith(startOver(run, cards))}
        onWatch={() =>
          onShow(<Playback replay={run.game.replay} title={deckName(deck)} onBack={() => onShow(null)} />)}
      />
    );
  }

  return {
    route,
    hasNoDemo: true,
    deal: (seed) => boardOf(startPractice(deck, setup, route.seed ?? seed)),
    // A practice may take days, so Play carries it on, unless the deck has been edited since. A seed asks for that
    // very deal, as it does without a deck.
    saved(by) {
      const isByPlay = route.seed === undefined && by !== "return";
      const save = isByPlay ? savedAt(route, "tap", isUnderWay) : savedAt(route, by);
      return versionIn(save) === formatDeckRef(deck) ? save : undefined;
    },
    look(run) {
      const { done, size, seed } = practiceAfter(run, deck);
      return {
        title: `${isolate(deckName(deck))} · ${t.cardsKnown(done.length, size)}`,
        sharedLink: { ...route, seed, mode: undefined },
      };
    },
    result,
    row: { hasEnded: (run) => isFinished(practiceAfter(run, deck)), between: result },
    restartFrom: (run) => ({ ...run.start, practice: afterRestart(run.start.practice!, playedIn(run)) }),
    newGame: (run) => startOver(run, setup.cards),
  };
}

/** A board counts once it is cleared. */
function practiceAfter(run: Run, deck: Deck): Practice {
  const before = run.start.practice!;
  return run.game.round.status === "won" ? afterBoard(deck, before, playedIn(run)) : before;
}

function playedIn({ game, attempt }: Run): Played {
  const { spec, position, at } = game.round;
  const setup = expectPuzzle("link", spec.setup);
  return {
    setup,
    ...expectCards(setup, expectPuzzle("link", position)),
    time: at,
    byDemo: attempt === "demo",
  };
}
