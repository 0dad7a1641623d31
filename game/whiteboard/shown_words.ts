// What the seated class may be shown of a heat's cards, without giving an answer away to a pupil at the board.
import { type Card, cardKey } from "../decks/deck.ts";
import type { Hand } from "../decks/hand.ts";
import { isTile, kindOf } from "../link/board.ts";
import { sourceOf } from "../link/source.ts";
import type { Match } from "../room/match.ts";
import type { Round } from "../round/round.ts";

/** Null for a board that isn't of cards. */
export function handOn({ spec: { setup } }: Round): Hand | null {
  const source = setup.puzzle === "link" ? sourceOf(setup) : null;
  return source?.is === "hand" ? source.hand : null;
}

/** The cards that are still on a board. */
export function cardsLeft(round: Round): Card[] {
  const { position } = round;
  if (position.puzzle !== "link") return [];
  const cards = handOn(round)?.cards ?? [];
  return cards.filter((_, index) =>
    position.board.cells.some((tile) => isTile(tile) && kindOf(tile) === index + 1)
  );
}

/** Whether someone has yet to find this card's back. A card without one has no answer to give away. */
export function isSought({ verdict, rounds }: Match, card: Card): boolean {
  const key = cardKey(card);
  return !verdict && Boolean(card.back) && rounds.flatMap(cardsLeft).some((other) => cardKey(other) === key);
}
