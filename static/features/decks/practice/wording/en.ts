// English for practising a deck.

export default {
  cardsKnown: (done: number, size: number) => `${done} of ${size} cards`,
  cardsReturning: (count: number) =>
    count === 1 ? "1 card will come back." : `${count} cards will come back.`,
  nextBoard: "Next board",
  deckFinished: "Deck finished!",
  noMisses: "Not one miss.",
  missesLabel: "Misses",
  cardsLabel: "Cards",
  missedCards: "Missed cards",
  mistakenFor: (names: string[]) => `not ${names.join(", ")}`,
  practiseThese: "Practise these",
  wholeDeckAgain: "Whole deck again",
  watchBoard: "Replay",
  deckUnavailable: "This deck can't be opened",
  deckGoneHelp: "It was deleted, or it is on another host. Ask for a new link.",
};
