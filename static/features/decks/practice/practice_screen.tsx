// Practises a deck alone: fetches it, and deals board after board until every card has been matched cleanly.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Deck } from "../../../../game/decks/deck.ts";
import { isFinished, startPractice } from "../../../../game/decks/practice.ts";
import type { LinkSetup } from "../../../../game/link/levels.ts";
import { type Arrival, goToMenu, replaceWith } from "../../../core/navigation/history.ts";
import { type DealRoute, formatRoute } from "../../../core/navigation/routes.ts";
import { deckName } from "../known_decks.ts";
import { findSave, type Save } from "../../../core/storage/saves.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { useResource } from "../../../ui/hooks.ts";
import { Message } from "../../../ui/page.tsx";
import { Playback } from "../../records/playback.tsx";
import { MovedAway } from "../../solo/moved_away.tsx";
import { openRun } from "../../solo/open_run.ts";
import { restartOf } from "../../solo/run.ts";
import { SoloPlay } from "../../solo/solo_play.tsx";
import { boardSave, openPractice, practiceAfter } from "./practice_way.tsx";
import { PracticeResult } from "./practice_result.tsx";
import { t } from "../../../core/language.ts";

type Props = { route: DealRoute; by: Arrival };

export function PracticeScreen({ route, by }: Props): JSX.Element {
  const [opened, retry] = useAnswer(() => openPractice(route, by));
  if (!opened) return <Message title={t.loading} isWait />;
  if (!("refused" in opened)) return <Boards route={route} {...opened} />;
  const isGone = opened.refused === "no-such-deck";
  return (
    <Message title={t.deckUnavailable} text={isGone ? t.deckGoneHelp : t.refusals["no-host"]}>
      {!isGone && <Button look="primary" onClick={retry}>{t.tryAgain}</Button>}
      <Button look={isGone ? "primary" : "plain"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

function Boards({ route, deck, saved }: { route: DealRoute; deck: Deck; saved?: Save }): JSX.Element | null {
  const setup = route.setup as LinkSetup;
  const [attempt, setAttempt] = useState(() => {
    const seed = route.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    return {
      start: saved ?? boardSave(route, deck, startPractice(deck, setup, seed)),
      resumed: Boolean(saved),
    };
  });
  const [isWatching, setWatching] = useState(false);
  const run = useResource(() => {
    const run = openRun(route, attempt.start, attempt.resumed);
    return {
      ...run,
      dispose() {
        if (isFinished(practiceAfter(run, deck))) run.slot.close();
        run.dispose();
      },
    };
  }, attempt);
  if (!run) return null;
  if (run.slot.isTaken) {
    return (
      <MovedAway
        kept={findSave(run.start.id)}
        onContinue={(start) => setAttempt({ start, resumed: true })}
      />
    );
  }

  const practice = practiceAfter(run, deck);
  const title = `${deckName(deck)} · ${t.cardsKnown(practice.done.length, practice.size)}`;
  if (isWatching) {
    return (
      <Playback
        replay={run.game.replay}
        title={deckName(deck)}
        onBack={() => setWatching(false)}
      />
    );
  }

  const begin = (start: Save): void => (run.slot.close(), setAttempt({ start, resumed: false }));
  const practise = (cards: LinkSetup["cards"]): void => {
    run.slot.close();
    // A subset counts the cards of one version.
    const { deck } = cards ? run.start.replay.spec.setup as LinkSetup : setup;
    replaceWith({ to: "deal", setup: { ...setup, deck, cards } });
  };
  return (
    <SoloPlay
      run={run}
      teaches={false}
      onRestart={() => begin(restartOf(run))}
      onNewGame={() => practise(setup.cards)}
      course={{
        title,
        link: formatRoute({ ...route, seed: practice.seed, mode: undefined }),
        result: (
          <PracticeResult
            run={run}
            deck={deck}
            practice={practice}
            onNext={() => begin(boardSave(route, deck, practice))}
            onPractise={practise}
            onWatch={() => setWatching(true)}
          />
        ),
      }}
    />
  );
}
