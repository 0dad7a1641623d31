// English for making decks.
import type { DeckApiRefusal } from "../../../../game/decks/api.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { count } from "../../../core/wording/plural.ts";
import type { ListFileRefusal } from "../../lists/list_file.ts";

export default {
  allDecks: "All decks",
  newDeck: "New deck",
  deckGroups: {
    own: "Your decks",
    host: "From the host",
    other: "Made on other devices",
    ready: "Ready to play",
  },
  cardsN: (cards: number) => count(cards, "card"),
  deckMissing: "This deck can't be opened",
  unitsToPlay: "Units",
  wholeDeck: "Whole deck",
  aPhoto: "Photo",
  tilePreview: "Preview of the tiles",
  earlierRows: "Earlier rows",
  laterRows: "Later rows",
  rowsShown: "Rows shown",
  unnamedDeck: "My deck",
  aboutFile: (name: string, problem: string) => `${name}: ${problem}`,
  sheet: "Sheet",
  operations: "Operations",
  deckProblems: {
    "not-a-deck": "That isn't a deck's file. For a word list, choose New deck.",
    "deck-unnamed": "Give the deck a name.",
    "unit-too-long": `A unit's name can have at most ${LIMITS.unitLength} characters.`,
    "deck-name-too-long": `A deck's name can have at most ${LIMITS.deckNameLength} characters.`,
    "too-few-cards": "A game needs at least 2 cards. Add some more.",
    "cards-alike":
      "All these cards share a face, so no two can lie on one board. Add different cards, or choose other columns.",
    "too-many-cards":
      `A deck holds at most ${LIMITS.deckCards} cards. Choose a range of rows under More options.`,
    "too-many-photos": `A deck holds at most ${LIMITS.deckPhotos} photos.`,
    "face-empty": "One of the cards has an empty face.",
    "face-too-long": `A face can have at most ${LIMITS.faceLength} characters.`,
    "unknown-tile": "One of the cards shows a tile that this version doesn't have.",
    "no-such-deck": "This deck has been deleted, or it is on another host.",
    "not-maker": "Only the deck's maker or the host can change it.",
    "deck-changed": "The deck was changed somewhere else while you were editing it.",
    "missing-photo": "A photo is missing. Remove the pictures that don't show, and add them again.",
    "bad-photo": "A photo is damaged.",
    "deck-file-newer": "That deck was saved by a newer version of the game. Update this one to open it.",
    "decks-full":
      "The host has no room for more decks. The host can delete some and then erase old versions under Decks.",
    "deck-share-full":
      "Your decks have used up your share of the host's room. Delete one that you no longer need, or ask the host to erase old versions under Decks.",
    "decks-reserved":
      "The host is short of room for decks and keeps the rest for others. Ask the host to make room under Decks, or to save this deck for you.",
    "browser-full": "This browser can't keep another deck. Delete one under Decks, or use a shorter list.",
    "deck-not-kept": "The host couldn't write to its disk, which may be full.",
    "list-file-empty": "That file is empty.",
    "list-too-long":
      `That list is too large. Copy up to ${LIMITS.deckCards} rows of it, and paste them here.`,
    "not-utf-8": "That file isn't UTF-8 text. Choose the encoding that it was saved in:",
    "old-workbook":
      "That is an old .xls workbook, or one with a password. Save it as a plain .xlsx, or paste its cells here.",
    "not-a-list":
      "That file is damaged, or isn't a .txt, .csv, .tsv or .xlsx. Open it and paste its words here.",
    "no-reader": "The host can't be reached to open workbooks. Reload the page, or paste the cells here.",
    "one-list": "Not opened, because a deck takes one list at a time.",
    "is-deck-file": "To open a deck's file, choose Import in the list of decks.",
  } satisfies Record<DeckApiRefusal | ListFileRefusal | "one-list" | "is-deck-file" | "browser-full", string>,
  chooseAnotherDeck: "Choose a deck",
  photosTitle: "Photos for the tiles",
  useOwnPhotos: "Use our photos",
  offerPhotos: "Offer photos",
  photosOffered: (count: number) => `Photos offered: ${count}`,
  photosForOwner: (fewest: number) =>
    `Everyone here can offer photos. Accept ${fewest} or more and they become the tiles, and a deck of yours.`,
  photosForGuest: "The room's owner chooses which become tiles. Those stay on the host as a deck.",
  photoFrom: (name: string) => `Photo from ${name}`,
  offersWaiting: "Photos are waiting for your answer. Only those that you accept become tiles.",
  lookAtOffers: "Look at them",
  startWithoutOffers: "Start anyway",
  offerAccepted: "Accepted",
  offerDeclined: "Not used",
  offerWaiting: "Waiting",
  acceptPhoto: "Accept",
  declinePhoto: "Decline",
  acceptAllPhotos: "Accept all",
  chooseOfferedPhotos: "Choose photos",
  sendingPhotos: "Sending…",
  roomPhotosName: (code: string) => `Photos of room ${code}`,
};
