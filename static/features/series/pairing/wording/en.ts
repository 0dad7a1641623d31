// English for which pairs clear in a round of cards.

export default {
  anyPairHelp:
    "In this class, a card's front and back clear wherever they lie, with no line, Shuffle or Bomb.",
  seriesHowToAnyPair: "Tap two tiles that belong together, wherever they lie.",
};
