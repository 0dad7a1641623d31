// The deck that a room's owner makes of the photos that they accept. It is theirs, and outlives the room.
import { type Card, formatDeckRef, parseDeckRef, photosOf } from "../../../../game/decks/deck.ts";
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

async function change(
  { session, room, me }: Presence,
  photos: string[],
  accepted: boolean,
): Promise<DeckFailure | null> {
  // The id stays the same after a reload. The next owner gets another, since they may not change this owner's decks.
  const id = room.id.slice(0, TIME_LENGTH) + me.id.slice(TIME_LENGTH);
  const before = await loadDeck(id);
  if ("refused" in before && before.refused !== "no-such-deck") return before;
  const kept = "cards" in before ? before : undefined;

  const isIn = new Map(photosOf(kept?.cards ?? []).map((photo) => [photo, true]));
  for (const { photo, accepted } of room.members.flatMap(({ offers = [] }) => offers)) {
    const answer = answers.get(`${id}/${photo}`) ?? accepted;
    if (answer !== undefined) isIn.set(photo, answer);
  }
  const wasIn = photos.some((photo) => isIn.get(photo));
  for (const photo of photos) isIn.set(photo, accepted);
  const cards = [...isIn].flatMap(([photo, is]): Card[] => is ? [{ front: { photo } }] : []);

  const isPlayed = parseDeckRef(room.settings.deck ?? "")?.id === id;
  if ((accepted || wasIn) && cards.length >= FEWEST_PHOTOS) {
    const saved = await saveDeck(id, {
      name: kept?.name ?? t.roomPhotosName(room.code),
      cards,
      languages: {},
    }, kept?.version);
    if ("refused" in saved) return saved;
    if (accepted || isPlayed) session.do({ do: "settings", changes: { deck: formatDeckRef(saved) } });
  } else if (wasIn && isPlayed) session.do({ do: "settings", changes: { deck: null } });
  for (const photo of photos) answers.set(`${id}/${photo}`, accepted);
  return null;
}
