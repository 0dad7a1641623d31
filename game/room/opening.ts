// Opens a match: draws its board from its deck, if it has one, and waits a while for everyone's pictures.
import type { Refusal } from "../core/puzzle.ts";
import type { Deck } from "../decks/deck.ts";
import { deckOf, puzzleOf, rulesOf } from "../puzzles.ts";
import { mixSeed } from "../core/random.ts";
import type { RoomEvent, Started } from "./events.ts";
import type { Sources } from "./feature.ts";
import { gentleBoard, gentleTable } from "./gentle.ts";
import type { Match } from "./match.ts";
import { sharesBoard } from "./mode.ts";
import { modeOf, type Settings, setupOf, specOf } from "./settings.ts";
import { type Member, memberOf, type RoomState } from "./state.ts";

export const COUNTDOWN = 3000;
/** The longest that a match waits for a player's pictures. */
export const DOWNLOAD_WAIT = 15_000;

/** The protocol's codes for a deck that the host doesn't have, or is still reading. */
export type MissingDeck = "no-material" | "material-coming";
/** Answers at once. Asking for what is not at hand has it fetched, for a later asking. */
export type FindDeck = (name: string) => Deck | Refusal<MissingDeck>;

/** The deck as it was last saved, whichever version was chosen. Null for settings that need none. */
export function deckFor(settings: Settings, sources: Sources): ReturnType<FindDeck> | null {
  const name = deckOf(setupOf(settings));
  if (name === undefined) return null;
  const deck = sources.findDeck?.(sources.newestDeck?.(name) ?? name) ?? { refused: "no-material" };
  const earlier = findEarlier(settings, sources);
  return earlier && "refused" in earlier && earlier.refused === "material-coming" ? earlier : deck;
}

/** The version that some cards were chosen from, if the deck has been corrected since and the host still has it. */
export function earlierDeck(settings: Settings, sources: Sources): Deck | undefined {
  const earlier = findEarlier(settings, sources);
  return earlier && "refused" in earlier ? undefined : earlier;
}

function findEarlier(
  settings: Settings,
  { findDeck, newestDeck }: Sources,
): ReturnType<FindDeck> | undefined {
  const name = deckOf(setupOf(settings));
  return name && settings.cards && (newestDeck?.(name) ?? name) !== name ? findDeck?.(name) : undefined;
}

/** Whether they name a deck that the host is sure it doesn't have. */
export function lacksDeck(settings: Settings, sources: Sources): boolean {
  const deck = deckFor(settings, sources);
  return deck !== null && "refused" in deck && deck.refused === "no-material";
}

/** `row` says which of a row of boards through the deck this is, or else its `cards`. */
export function startMatch(
  room: RoomState,
  players: Member[],
  now: number,
  sources: Sources,
  row: { seed: number; number: number; cards?: number[] } = {
    seed: mixSeed(room.id),
    number: room.match?.number ?? 0,
  },
): Started | Refusal<MissingDeck> {
  const deck = deckFor(room.settings, sources);
  if (deck && "refused" in deck) return deck;
  const settings = deck ? settingsFor(room, deck, sources) : room.settings;
  const spec = specOf(settings, Math.floor(sources.random() * 2 ** 32));
  const puzzle = rulesOf(spec);
  if (deck && deckOf(spec.setup)) {
    spec.setup = row.cards
      ? puzzle.cards!.drawThese(spec.setup, deck, row.cards)
      : puzzle.cards!.draw(spec.setup, deck, row.seed, row.number);
  }
  const started = {
    is: "started",
    spec: sharesBoard(modeOf(settings)) && players.some(({ needs }) => needs) ? gentleTable(spec) : spec,
    startsAt: now + COUNTDOWN,
    players: players.map(({ id }) => id),
  } as const;
  if (!puzzle.cards?.hasDownloads(spec.setup)) return started;
  const awaited = players.filter(({ bot }) => !bot).map(({ id }) => id);
  return { ...started, startsAt: started.startsAt + DOWNLOAD_WAIT, awaited };
}

/** The same for a quick match, in which a marked player's own board is the only one to differ. */
export function startQuickMatch(
  room: RoomState,
  players: Member[],
  now: number,
  sources: Sources,
): Started | Refusal<MissingDeck> {
  const started = startMatch(room, players, now, sources);
  if ("refused" in started || sharesBoard(modeOf(room.settings))) return started;
  const specs = players.flatMap(({ id, needs }) => needs ? [[id, gentleBoard(started.spec, needs)]] : []);
  return specs.length > 0 ? { ...started, specs: Object.fromEntries(specs) } : started;
}

/** The room's choice of cards as the deck numbers them now, less those with a photo that was declined. */
function settingsFor({ settings, withheld }: RoomState, deck: Deck, sources: Sources): Settings {
  const { follow, withhold } = puzzleOf(settings).cards!;
  const earlier = earlierDeck(settings, sources);
  const followed = { ...settings, ...earlier && follow(setupOf(settings), deck, earlier) };
  return { ...followed, ...withheld && withhold(setupOf(followed), deck, withheld) };
}

/** When the countdown begins, whoever is still awaited. */
export function awaitedUntil({ awaited, startsAt }: Match): number {
  return awaited ? startsAt - COUNTDOWN : Infinity;
}

/** Nobody waits for a player who has left or lost the connection. */
export function dueCountdown(room: RoomState, match: Match, now: number): RoomEvent[] {
  const isWaiting = now < awaitedUntil(match) &&
    match.awaited?.some((id) => memberOf(room, id)?.away === null);
  return match.awaited && !isWaiting ? [{ is: "counting", startsAt: now + COUNTDOWN }] : [];
}
