// Opens a match: draws its board from the host's material, and waits a while for everyone's pictures.
import type { Refusal } from "../core/puzzle.ts";
import type { Deck } from "../decks/deck.ts";
import { puzzleOf, rulesOf } from "../puzzles.ts";
import { mixSeed, type Random } from "../core/random.ts";
import type { RoomEvent, Started } from "./events.ts";
import type { Match } from "./match.ts";
import { type Settings, setupOf, specOf } from "./settings.ts";
import { type Member, memberOf, type RoomState } from "./state.ts";

export const COUNTDOWN = 3000;
/** The longest that a match waits for a player's pictures. */
export const DOWNLOAD_WAIT = 15_000;

export type MaterialRefusal = "no-material" | "material-coming";
/** Answers at once. Asking for what is not at hand has it fetched, for a later asking. */
export type FindMaterial = (name: string) => Deck | Refusal<MaterialRefusal>;

type Sources = { random: Random; findMaterial?: FindMaterial };

/** Null for settings that need none. */
export function materialFor(settings: Settings, { findMaterial }: Sources): ReturnType<FindMaterial> | null {
  const name = puzzleOf(settings).cards?.deckOf(setupOf(settings));
  return name === undefined ? null : findMaterial?.(name) ?? { refused: "no-material" };
}

/** `row` says which of a row of boards through the material this is. */
export function startMatch(
  room: RoomState,
  players: Member[],
  now: number,
  sources: Sources,
  row = { seed: mixSeed(room.id), number: room.match?.number ?? 0 },
): Started | Refusal<MaterialRefusal> {
  const material = materialFor(room.settings, sources);
  if (material && "refused" in material) return material;
  const spec = specOf(room.settings, Math.floor(sources.random() * 2 ** 32));
  const puzzle = rulesOf(spec);
  if (material) spec.setup = puzzle.cards!.draw(spec.setup, material, row.seed, row.number);
  const started = {
    is: "started",
    spec,
    startsAt: now + COUNTDOWN,
    players: players.map(({ id }) => id),
  } as const;
  if (!puzzle.cards?.hasDownloads(spec.setup)) return started;
  const awaited = players.filter(({ bot }) => !bot).map(({ id }) => id);
  return { ...started, startsAt: started.startsAt + DOWNLOAD_WAIT, awaited };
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
