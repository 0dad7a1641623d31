// The deck that a room's owner makes of the photos that they accept. It is theirs, and outlives the room.
import { type Card, formatDeckRef, parseDeckRef, photosOf } from "../../../../game/decks/deck.ts";
import { puzzleOf } from "../../../../game/puzzles.ts";
import { firstUnplayed } from "../../../../game/series/series.ts";
import { Queue } from "../../../../game/core/queue.ts";
import { type DeckFailure, loadDeck, saveDeck } from "../requests.ts";
import type { Presence } from "../../room/session/presence.ts";
import { t } from "../../../core/language.ts";

/** Characters of a ULID that hold its time. */
const TIME_LENGTH = 10;
export const FEWEST_PHOTOS = 2;

/** One change at a time, since each builds on the version before it. */
const changes = new Queue();
/** This page's answers, which the room may not show yet. */
const answers = new Map<string, boolean>();

/** Puts photos into the deck or takes them out, and has the room play it. Null if that worked. */
export function changePhotoDeck(
  presence: Presence,
  photos: string[],
  accepted: boolean,
): Promise<DeckFailure | null> {
  return changes.run(() => change(presence.session.presence.peek() ?? presence, photos, accepted));
}

async function change(presence: Presence, photos: string[], accepted: boolean): Promise<DeckFailure | null> {
  const { session, room, me } = presence;
  // The id stays the same after a reload. The next owner gets another, since they may not change this owner's decks.
  const id = room.id.slice(0, TIME_LENGTH) + me.id.slice(TIME_LENGTH);
  const before = await loadDeck(id);
  if ("refused" in before && before.refused !== "no-such-deck") return before;
  const kept = "cards" in before ? before : undefined;

  const held = photosOf(kept?.cards ?? []);
  const isIn = new Map(held.map((photo) => [photo, !room.withheld?.includes(photo)]));
  for (const { photo, accepted } of room.members.flatMap(({ offers = [] }) => offers)) {
    // Once the room shows this page's answer, a later one from another device counts.
    if (answers.get(`${id}/${photo}`) === accepted) answers.delete(`${id}/${photo}`);
    const answer = answers.get(`${id}/${photo}`) ?? accepted;
    if (answer !== undefined) isIn.set(photo, answer);
  }
  const wasIn = photos.some((photo) => held.includes(photo));
  for (const photo of photos) isIn.set(photo, accepted);
  const cards = [...isIn].flatMap(([photo, is]): Card[] => is ? [{ front: { photo } }] : []);

  if ((accepted || wasIn) && cards.length >= FEWEST_PHOTOS) {
    const saved = await saveDeck(id, {
      name: kept?.name ?? t.roomPhotosName(room.code),
      cards,
      languages: {},
    }, kept?.version);
    if ("refused" in saved) return saved;
    replaceDeck(session.presence.peek() ?? presence, id, formatDeckRef(saved), accepted);
  } else if (wasIn) replaceDeck(session.presence.peek() ?? presence, id, null, false);
  for (const photo of photos) answers.set(`${id}/${photo}`, accepted);
  return null;
}

/** Changes every round to come that plays the deck `id`. If none does, `isWanted` gives it the first that can. */
function replaceDeck({ session, room }: Presence, id: string, deck: string | null, isWanted: boolean): void {
  const { series, settings } = room;
  const coming = series
    ? series.playlist.map(({ game }, round) => ({ game, round })).slice(firstUnplayed(series))
    : [{ game: settings, round: 0 }];
  const rounds = coming.filter(({ game }) => parseDeckRef(game.deck ?? "")?.id === id);
  if (rounds.length === 0 && isWanted) {
    rounds.push(...coming.filter(({ game }) => puzzleOf(game).cards).slice(0, 1));
  }
  for (const { round } of rounds) {
    session.do(series ? { do: "plan", round, changes: { deck } } : { do: "settings", changes: { deck } });
  }
}
