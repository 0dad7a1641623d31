// What follows a board of a practice: the next board, or the end with its list of misses.
import type { JSX } from "preact";
import type { Deck } from "../../../../game/decks/deck.ts";
import { formatSubset } from "../../../../game/decks/hand.ts";
import { isFinished, type Practice, tallyMisses } from "../../../../game/decks/practice.ts";
import { formatTime } from "../../../core/format.ts";
import { goToMenu } from "../../../core/navigation/history.ts";
import { CardTile } from "../board/card_tile.tsx";
import { faceName } from "../board/card_tiles.ts";
import { Button } from "../../../ui/button.tsx";
import { Panel } from "../../play/panel.tsx";
import { Stat } from "../../play/play_bar.tsx";
import type { Run } from "../../solo/run.ts";
import { RunTally } from "../../solo/solo_result.tsx";
import { t } from "../../../core/language.ts";

type Props = {
  run: Run;
  deck: Deck;
  /** As it stands after the board. */
  practice: Practice;
  onNext(): void;
  onPractise(cards: string | null): void;
  onWatch(): void;
};

export function PracticeResult({ run, deck, practice, onNext, onPractise, onWatch }: Props): JSX.Element {
  const { done, size, returning } = practice;
  const finished = isFinished(practice);
  const misses = finished ? practice.misses : practice.misses.slice(run.start.practice!.misses.length);
  const hasSides = deck.cards.some(({ back }) => back);
  return (
    <Panel title={finished ? t.deckFinished : t.cleared} outcome="won" crest={misses.length === 0}>
      <div class="figures">
        <Stat label={t.time} value={formatTime(finished ? practice.time : run.game.round.at)} />
        <Stat label={t.cardsLabel} value={finished ? size : `${done.length}/${size}`} />
        {hasSides && <Stat label={t.missesLabel} value={misses.length} />}
      </div>
      {/* The last result is of the whole deck, and a tally is of one board. */}
      {(!finished || run.start.practice!.boards === 0) && <RunTally run={run} />}
      {misses.length > 0 && <MissList deck={deck} misses={misses} />}
      {returning.length > 0 && <p class="muted">{t.cardsReturning(returning.length)}</p>}
      {finished && hasSides && misses.length === 0 && <p class="ribbon">{t.noMisses}</p>}
      {!finished && <Button look="primary" onClick={onNext}>{t.nextBoard}</Button>}
      {finished && misses.length > 0 && (
        <Button
          look="primary"
          onClick={() => onPractise(formatSubset(misses.flat()))}
        >
          {t.practiseThese}
        </Button>
      )}
      {finished && (
        <Button look={misses.length > 0 ? "plain" : "primary"} onClick={() => onPractise(null)}>
          {t.wholeDeckAgain}
        </Button>
      )}
      <div class="actions small">
        <Button look="quiet" icon="eye" onClick={onWatch}>{t.watchBoard}</Button>
        <Button look="quiet" icon="grid" onClick={goToMenu}>{t.menu}</Button>
      </div>
    </Panel>
  );
}

/** Each missed card with its right back, and under that the backs that were chosen for it. */
function MissList({ deck: { cards }, misses }: { deck: Deck; misses: Practice["misses"] }): JSX.Element {
  return (
    <ul class="miss-list" tabIndex={0} aria-label={t.missedCards}>
      {tallyMisses(misses).map(({ card, times, mistakenFor }) => (
        <li key={card}>
          <MissedFace cards={cards} index={card} side="front" />
          <span class="miss-answer">
            <MissedFace cards={cards} index={card} side="back" />
            <small>
              {t.mistakenFor(mistakenFor.map((other) => faceName(cards[other].back!, other + 1)))}
            </small>
          </span>
          {times > 1 && <span class="tag">×{times}</span>}
        </li>
      ))}
    </ul>
  );
}

function MissedFace(
  { cards, index, side }: { cards: Deck["cards"]; index: number; side: "front" | "back" },
): JSX.Element {
  const face = cards[index][side]!;
  return "text" in face
    ? <b dir="auto">{face.text}</b>
    : <CardTile face={face} side={side} width={56} height={60} number={index + 1} />;
}
