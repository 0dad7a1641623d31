// Judges the turning of a tile: which tile it is, and what it makes with the one before.
import { pick, type Random } from "../core/random.ts";
import { isTile, kindOf, type Tile } from "../link/board.ts";
import { isAlsoRight } from "../link/cards/answers.ts";
import type { LinkPosition } from "../link/position.ts";
import type { Judgement } from "../room/events.ts";
import type { CommandContext } from "../room/feature.ts";
import { entrantOf, isOpen, type Match, matchTime, playedNow, START_GRACE } from "../room/match.ts";
import { type Finding, isSeen, positionOf, type Seen, type Table } from "./table.ts";
import { nextPlayer } from "./turns.ts";

/** A tap that was meant for a turn that has passed, or a second one on the same tile, is accepted without effect. */
export function judgeTurning(
  { room, sender: { id }, now, sources }: CommandContext,
  match: Match,
  { turn, place }: { turn: number; place: number },
): Judgement {
  const player = entrantOf(match, id);
  if (!player || player.forfeited) return { refused: "not-playing" };
  const { board } = player;
  const table = match.memory?.[board];
  if (!table || place >= table.places.length) return { refused: "not-allowed" };
  if (match.pausedAt !== undefined) return { refused: "paused" };
  if (match.awaited || now < match.startsAt - START_GRACE) return { refused: "not-started" };
  const at = matchTime(match, now);
  if (table.isDeserted || !isOpen(match.rounds[board], at)) return { refused: "over" };
  if (turn < table.turn) return [];
  if (turn > table.turn || table.player !== id) return { refused: "not-allowed" };
  if (table.places[place] === "empty") return { refused: "gone" };
  if (place === table.first) return [];

  const position = positionOf(match, board);
  const tile = tileIn(table, place, position, sources.random);
  const turned = { is: "turned", id, board, place, tile, at } as const;
  if (table.first === null) return [turned];
  const first = (table.places[table.first] as Seen).tile;
  const found = findingOf(position, [first, tile]);
  const second = { ...turned, found };
  if (found === "pair") return [second, playedNow(match, id, { do: "pair", a: first, b: tile }, now)];
  // Only once in a turn, or the same two cards would keep it for ever.
  if (found === "also-right" && !table.hasRetried) return [second];
  return [second, { is: "turn-passed", board, at, to: nextPlayer(room, match, board, at) }];
}

function tileIn({ places }: Table, index: number, { board }: LinkPosition, random: Random): Tile {
  const place = places[index];
  if (isSeen(place)) return place.tile;
  const seen = new Set(places.filter(isSeen).map(({ tile }) => tile));
  return pick(board.cells.filter((cell) => isTile(cell) && !seen.has(cell)), random);
}

function findingOf({ answers }: LinkPosition, tiles: [Tile, Tile]): Finding {
  if (kindOf(tiles[0]) === kindOf(tiles[1])) return "pair";
  return answers && isAlsoRight(answers, tiles) ? "also-right" : "miss";
}
