// A class's practice of the cards that it missed: which they are, and the rounds that it takes to play them all.
import { followCards } from "../decks/corrected.ts";
import { cardKey, photosOf } from "../decks/deck.ts";
import { drawHand, poolOf } from "../decks/draw.ts";
import { formatSubset } from "../decks/hand.ts";
import { deckOf } from "../puzzles.ts";
import type { Sources } from "../room/feature.ts";
import { deckFor, earlierDeck } from "../room/opening.ts";
import { DEFAULT_SETTINGS } from "../room/settings.ts";
import type { RoomState } from "../room/state.ts";
import { changeGame, playlistFor, usualRounds } from "./playlist.ts";
import type { SeriesRecord } from "./record.ts";
import type { PlannedRound, Series } from "./series.ts";

type Missed = { deck: string; index: number; times: number; mistakenFor: number[] };

/** The missed cards as `MissedCardsSchema` has them, or null if there are none. Equal cards of two decks are one. */
export function missedCards({ rounds }: SeriesRecord): string | null {
  const byFaces = new Map<string, Missed>();
  // The latest round has the latest version of its deck.
  for (const { setup, cards, rows } of [...rounds].reverse()) {
    const deck = deckOf(setup)!;
    for (const [card, other, count] of rows.flatMap(({ answered }) => answered?.misses ?? [])) {
      const key = cardKey(cards[card]);
      const missed = byFaces.get(key) ?? { deck, index: cards[card].index, times: 0, mistakenFor: [] };
      byFaces.set(key, missed);
      missed.times += count;
      if (missed.deck === deck) missed.mistakenFor.push(cards[other].index);
    }
  }
  const all = [...byFaces.values()].sort((a, b) => b.times - a.times || a.index - b.index);
  return [...new Set(all.map(({ deck }) => deck))].map((deck) => {
    const own = all.filter((missed) => missed.deck === deck);
    const pool = formatSubset(own.flatMap(({ index, mistakenFor }) => [index, ...mistakenFor]));
    return [deck, own.map(({ index }) => index).join("."), pool].join(":");
  }).join(",") || null;
}

/** A round for each deck, which is divided as it starts. Without a `lesson` to return to, the whole decks are one. */
export function practiceOf(missedCards: string, lesson?: Series["lesson"]): Partial<Series> {
  const playlist = missedCards.split(",").map((part): PlannedRound => {
    const [deck, missed, cards] = part.split(":");
    const game = changeGame(DEFAULT_SETTINGS, { puzzle: "link", deck, cards });
    return { game, double: false, missed: missed.split(".").map(Number) };
  });
  const wholeDecks = playlist.flatMap(({ game: { puzzle, deck } }) =>
    playlistFor("class", Math.ceil(usualRounds("class") / playlist.length), { puzzle, deck })
  );
  return { playlist, isPreset: false, lesson: lesson ?? { playlist: wholeDecks, isPreset: false } };
}

/**
 * For a round of missed cards that is about to start: the `cards` of its board, as the deck numbers them now, and the
 * playlist with further rounds for those that the board has no room for. Null for any other round.
 */
export function dividePractice(
  { series, settings, withheld = [] }: RoomState,
  sources: Sources,
): { cards: number[]; playlist: PlannedRound[] } | null {
  const { round, playlist } = series!;
  const planned = playlist[round];
  const deck = planned.missed && deckFor(settings, sources);
  if (!deck || "refused" in deck) return null;
  const earlier = earlierDeck(settings, sources);
  const followed = followCards(deck, earlier);
  for (const [before, now] of followed) {
    if (photosOf([deck.cards[now]]).some((photo) => withheld.includes(photo))) followed.delete(before);
  }
  const follow = (indices: number[]): number[] => indices.flatMap((index) => followed.get(index) ?? []);
  const pool = follow(poolOf(earlier ?? deck, settings));
  const boards: { cards: number[]; missed: number[] }[] = [];
  for (let waiting = planned.missed!.filter((index) => followed.has(index)); waiting.length > 0;) {
    const cards = drawHand(deck, follow(waiting), pool, settings.pairs).cards.map(({ index }) => index);
    const missed = waiting.filter((index) => cards.includes(followed.get(index)!));
    boards.push({ cards, missed });
    waiting = waiting.filter((index) => !missed.includes(index));
  }
  if (boards.length === 0) return null;
  const rounds = boards.map(({ missed }) => ({ ...planned, missed }));
  return {
    cards: boards[0].cards,
    playlist: [...playlist.slice(0, round), ...rounds, ...playlist.slice(round + 1)],
  };
}
