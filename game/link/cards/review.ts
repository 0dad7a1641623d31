// How a player answered a board of cards, for reports.
import type { Review } from "../../core/abilities.ts";
import { type Board, isTile, kindOf } from "../board.ts";
import { type Answers, listMisses } from "./answers.ts";
import { type Hand, isTheme } from "../../decks/hand.ts";

/** Null for a theme, whose cards have nothing to be known. */
export function reviewOf(hand: Hand, answers: Answers, board: Board, player: string): Review | null {
  if (isTheme(hand.cards)) return null;
  const indicesOf = (kinds: number[]): number[] =>
    hand.cards.filter(({ back }, i) => back && kinds.includes(i + 1)).map(({ index }) => index);
  return {
    cards: hand.cards.filter(({ back }) => back),
    misses: listMisses(hand, answers).filter(({ by = player }) => by === player)
      .map(({ card, mistakenFor }) => [card.index, mistakenFor.index]),
    helped: indicesOf(answers.helped),
    unsolved: indicesOf(board.cells.filter(isTile).map(kindOf)),
  };
}
