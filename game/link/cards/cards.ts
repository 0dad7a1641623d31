// Lianliankan's ability to play a deck: drawing a round's hand, and saying afterwards how a player answered it.
import type { CardAbility, Review } from "../../core/abilities.ts";
import { followSubset } from "../../decks/corrected.ts";
import { facesOf, formatDeckRef } from "../../decks/deck.ts";
import { drawHand, handNumber } from "../../decks/draw.ts";
import { type Hand, isTheme } from "../../decks/hand.ts";
import { type Board, isTile, kindOf } from "../board.ts";
import type { LinkSetup } from "../levels.ts";
import type { LinkPosition } from "../position.ts";
import { chosenSourceOf, sourceOf } from "../source.ts";
import { type Answers, listMisses } from "./answers.ts";
import { withhold } from "./withhold.ts";

export const cards: CardAbility<LinkSetup, LinkPosition> = {
  deckOf(setup) {
    const source = chosenSourceOf(setup);
    return source.is === "deck" ? source.deck : undefined;
  },
  draw: (setup, deck, seed, number) => ({
    ...setup,
    deck: formatDeckRef(deck),
    hand: handNumber(deck, setup, seed, number),
  }),
  drawThese: (setup, deck, cards) => ({
    ...setup,
    deck: formatDeckRef(deck),
    hand: drawHand(deck, cards, cards, setup.pairs),
  }),
  follow: ({ cards }, deck, earlier) => cards ? { cards: followSubset(cards, deck, earlier) } : {},
  withhold,
  hasAnswers(setup) {
    const source = sourceOf(setup);
    return source.is === "hand" && !isTheme(source.hand.cards);
  },
  hasDownloads(setup) {
    const source = sourceOf(setup);
    return source.is === "hand" && source.hand.cards.flatMap(facesOf).some((face) => !("text" in face));
  },
  review(setup, { answers, board }, player) {
    const source = sourceOf(setup);
    return source.is === "hand" && answers ? reviewOf(source.hand, answers, board, player) : null;
  },
};

/** Null for a theme: its cards have no backs, so there are no answers to review. */
function reviewOf(hand: Hand, answers: Answers, board: Board, player?: string): Review | null {
  if (isTheme(hand.cards)) return null;
  const indicesOf = (kinds: number[]): number[] =>
    hand.cards.filter(({ back }, i) => back && kinds.includes(i + 1)).map(({ index }) => index);
  const isOwn = ({ by }: { by?: string }): boolean => !player || !by || by === player;
  return {
    cards: hand.cards.filter(({ back }) => back),
    misses: listMisses(hand, answers).filter(isOwn)
      .map(({ card, mistakenFor }) => [card.index, mistakenFor.index]),
    helped: indicesOf(answers.helped),
    unsolved: indicesOf(board.cells.filter(isTile).map(kindOf)),
    taken: indicesOf((answers.taken ?? []).filter((each) => !isOwn(each)).map(({ kind }) => kind)),
  };
}
