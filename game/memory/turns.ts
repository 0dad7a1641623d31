// Who plays next, and how long a table waits for them.
import { type Entrant, entrantOf, isOpen, type Match, matchTime } from "../room/match.ts";
import { memberOf, type RoomState } from "../room/state.ts";
import { playersAt, type TableEvent } from "./table.ts";

/** Milliseconds for each of a turn's two tiles. A small child, or one who needs large print, gets twice as long. */
export const TILE_TIME = 15_000;
/** For one who has lost the connection, or has let so many turns in a row lapse. It is enough for a reload. */
export const SHORT_TIME = 5000;
export const LAPSES_ALLOWED = 2;
/** One who has been away this long gets no turn until they are back. */
export const SKIPPED_AFTER = 30_000;
/** Without a tile being turned for this long a board's time is up, and sooner if other tables are waiting for it. */
export const DESERTED_AFTER = { alone: 300_000, awaited: 60_000 };

/** When they lost the connection, on the round's clock. Infinity while they are here. */
function awaySince(room: RoomState, match: Match, { id }: Entrant): number {
  return (memberOf(room, id)?.away ?? Infinity) - match.startsAt;
}

function isHere(room: RoomState, match: Match, player: Entrant): boolean {
  return !player.forfeited && awaySince(room, match, player) === Infinity;
}

/** Undefined once play on the board is over. */
export function whoseTurn(match: Match, board: number): string | undefined {
  const { status } = match.rounds[board];
  const table = match.memory![board];
  return match.verdict || status !== "playing" || table.isDeserted ? undefined : table.player;
}

/** When the turn lapses, on the round's clock. */
export function turnEndsAt(room: RoomState, match: Match, board: number): number {
  const { player: id, since } = match.memory![board];
  if (since === null) return Infinity;
  const player = entrantOf(match, id);
  // Two seats of a class that become one may leave the turn with somebody at another table.
  if (player?.board !== board || player.forfeited) return since;
  const usual = (player.lapses ?? 0) < LAPSES_ALLOWED ? TILE_TIME : SHORT_TIME;
  const allowed = memberOf(room, id)?.needs ? 2 * usual : usual;
  return Math.min(since + allowed, Math.max(since, awaySince(room, match, player)) + SHORT_TIME);
}

/** The caller knows that someone is at the table. If nobody else is, the same player goes on. */
export function nextPlayer(room: RoomState, match: Match, board: number, time: number): string {
  const players = playersAt(match, board);
  const next = players.findIndex(({ id }) => id === match.memory![board].player) + 1;
  return [...players.slice(next), ...players.slice(0, next)]
    .find((player) => !player.forfeited && time < awaySince(room, match, player) + SKIPPED_AFTER)!.id;
}

function desertedAt(match: Match, board: number): number {
  const isAwaited = match.rounds.some(({ status }) => status === "won");
  return match.memory![board].turnedAt + DESERTED_AFTER[isAwaited ? "awaited" : "alone"];
}

function boardsInPlay(match: Match, now: number): number[] {
  if (!match.memory || match.awaited || match.pausedAt !== undefined) return [];
  return [...match.memory.keys()].filter((board) =>
    whoseTurn(match, board) && isOpen(match.rounds[board], matchTime(match, now))
  );
}

export function dueTurns(room: RoomState, match: Match, now: number): TableEvent[] {
  const at = matchTime(match, now);
  return boardsInPlay(match, now).flatMap((board): TableEvent[] => {
    if (at >= desertedAt(match, board)) return [{ is: "deserted", board, at }];
    const { player: id, since } = match.memory![board];
    const isHeld = since === null;
    const isAnyoneHere = playersAt(match, board).some((player) => isHere(room, match, player));
    if (isHeld === isAnyoneHere) return [{ is: isHeld ? "turn-resumed" : "turn-held", board, at }];
    if (at < turnEndsAt(room, match, board)) return [];
    const lapsed = playersAt(match, board).some((player) => player.id === id && isHere(room, match, player));
    return [{
      is: "turn-passed",
      board,
      at,
      to: nextPlayer(room, match, board, at),
      ...lapsed && { lapsed },
    }];
  });
}

/** On the server's clock. */
export function turnDeadline(room: RoomState, match: Match, now: number): number {
  const times = boardsInPlay(match, now)
    .flatMap((board) => [turnEndsAt(room, match, board), desertedAt(match, board)]);
  return match.startsAt + Math.min(...times);
}
