// English for the list of decks, a deck's page, and a link to its units.

export default {
  importDeck: "Import",
  decksIntro: "Play with your own words, sums and photos: paste a list, and it is a game.",
  decksWhenTapped: (name: string) =>
    `This device only tapped the name ${name}, so it shows just the decks that were made on it.`,
  deckStorage: (used: number, most: number) => `Storage: ${used} of ${most} MB`,
  showEveryones: "Show decks from all devices",
  eraseOldDecks: "Erase old versions",
  eraseOldDecksHelp:
    "Deleted decks and earlier versions are erased for good, with their photos. Saved games, replays and reports that used them will no longer open.",
  deckLinkHelp: "Anyone on this network can scan the code to play this deck.",
  editThisDeck: "Edit",
  startClassWithDeck: "Start a class with this deck",
  copyDeck: "Copy",
  copyName: (name: string) => `${name} (copy)`,
  deckCopied: "This copy is yours to change.",
  homeworkHelp: "The game and this deck in one file, to practise at home",
  saveDeckFile: "Save as a file",
  deleteDeck: "Delete",
  deleteDeckHelp:
    "The deck leaves the lists, and its link stops working, also for those who are practising it. Open rooms and reports keep their cards.",
  deckDeleted: "The deck is deleted.",
  unitUnknown: "No such unit",
  unitUnknownHelp: (deck: string, unit: string) =>
    `${deck} has no unit called “${unit}”. It may have been renamed.`,
  openItsDeck: "Open the deck",
  homeworkOfUnits: "One file to practise at home, with these units ticked",
};
