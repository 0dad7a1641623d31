// The status and the English message of each refusal that only the routes for decks give.
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { refuserWith } from "../http/answers.ts";

export const refuse = refuserWith<DeckApiRefusal>({
  "not-a-deck": [
    400,
    "A deck is { name, cards: [{ front, back, unit }] }, and a face { text }, { tile } or { photo }.",
  ],
  "not-maker": [403, "Only the deck's maker or the host may change it."],
  "no-such-deck": [404, "There is no such deck."],
  "deck-changed": [409, "The deck has a newer version than the one that was edited."],
  "too-many-cards": [413, `A deck has at most ${LIMITS.deckCards} cards.`],
  "too-many-photos": [413, `A deck has at most ${LIMITS.deckPhotos} photos.`],
  "bad-photo": [
    415,
    `A photo is a square JPEG of at most ${SERVER_LIMITS.deckPhotoSide} pixels, named by its SHA-256.`,
  ],
  "deck-unnamed": [422, "The deck has no name."],
  "deck-name-too-long": [422, `A deck's name has at most ${LIMITS.deckNameLength} characters.`],
  "too-few-cards": [422, "A deck needs at least 2 cards."],
  "cards-alike": [422, "Every two of these cards share a face, so they can't fill a board."],
  "face-empty": [422, "A card has an empty face."],
  "face-too-long": [422, `A face has at most ${LIMITS.faceLength} characters.`],
  "unit-too-long": [422, `A unit's name has at most ${LIMITS.unitLength} characters.`],
  "unknown-tile": [422, "A card names a tile that doesn't exist."],
  "missing-photo": [422, "A card names a photo that the host doesn't have."],
  "deck-file-newer": [422, "The file was saved by a newer version."],
  "deck-not-kept": [503, "The host can't write to its disk."],
  "decks-full": [507, "The host has no room for more decks."],
  "deck-share-full": [507, "This maker's decks, with their earlier versions and photos, fill their share."],
  "decks-reserved": [507, "The room that is left for decks is kept for others."],
});
