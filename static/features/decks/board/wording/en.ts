// English for boards of cards.

export default {
  cardsRule:
    "With a deck, a pair is a light front and its dark back. A wrong back is a miss: it ends the combo and locks the board for a second.",
  cardsMayTurn:
    "A screen may turn the board to fit the words. The arrow beside the clock shows the way that tiles fall there.",
  pictureN: (number: number) => `Picture ${number}`,
  readAloud: "Read matched cards aloud",
  noVoiceFor: (names: string[]) =>
    `This device has no voice for ${names.join(" or ")}. Its settings may offer one.`,
  someDeck: "A deck",
  chosenDeck: "Deck",
  noDeckChosen: "No deck",
  madeDecksGroup: "Made here",
  readyDecksGroup: "Ready-made",
  pairsOnBoard: "Pairs",
  pairsThatFit: "As many as fit",
  pairsUpTo: (count: number) => `Up to ${count}`,
  readAloudTool: "Aloud",
};
