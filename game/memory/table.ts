// One board of Memory: what has been seen in each place and whose turn it is, and the events that change that.
//
// The round's position says which tiles are left, but not where they lie. A place gets its tile only when it is first
// turned, drawn from those that nobody has seen. That plays exactly as a shuffled board does, and leaves no secret
// for a message, a stored room or a bot to give away.
import { isTile, type Tile } from "../link/board.ts";
import type { LinkPosition } from "../link/position.ts";
import { expectPuzzle } from "../puzzles.ts";
import { type Entrant, entrantOf, type Match } from "../room/match.ts";

/** Milliseconds for which two turned tiles stay up. Words take longer to read than pictures. */
const SHOW_TIME = { pictures: 1800, words: 3000 };

/** A tile that has been turned. That was last the table's `sight`-th turning, and it stays up `until` then. */
export type Seen = { tile: Tile; sight: number; until: number };
export type Place = Seen | "unseen" | "empty";

/** Times are on the round's clock, so a pause stops them all. */
export type Table = {
  /** In the order of the board's cells. */
  places: Place[];
  /** How many tiles have been turned, and when the last one was. */
  sights: number;
  turnedAt: number;
  /** Whose turn it is. `turn` counts the times that this has changed. */
  player: string;
  turn: number;
  /** When their time for the next tile began. Null while nobody is at the table. */
  since: number | null;
  /** The place of the first of their two tiles, while it is up. */
  first: number | null;
  /** They have had another go in this turn, for two cards that belong together and yet are no pair. */
  hasRetried: boolean;
  isDeserted?: true;
};

/** What the second of two tiles makes. Cards that are `also-right` belong together, but each has its own partner. */
export type Finding = "pair" | "miss" | "also-right";

export type TableEvent =
  & { board: number; at: number }
  & (
    | { is: "turned"; id: string; place: number; tile: Tile; found?: Finding }
    /** `lapsed` says that the last player was here and let their time run out. */
    | { is: "turn-passed"; to: string; lapsed?: true }
    /** The turn's time stops while nobody is at the table, and begins anew when someone is back. */
    | { is: "turn-held" | "turn-resumed" }
    /** Nobody has played for so long that the board's time is up. */
    | { is: "deserted" }
  );

export function isSeen(place: Place): place is Seen {
  return typeof place === "object";
}

export function positionOf(match: Match, board: number): LinkPosition {
  return expectPuzzle("link", match.rounds[board].position);
}

export function showTime({ answers }: LinkPosition): number {
  return SHOW_TIME[answers?.backs.length ? "words" : "pictures"];
}

/** The tile that shows in a place at this time, if one does. */
export function faceUpAt({ places, first }: Table, index: number, time: number): Tile | null {
  const place = places[index];
  return isSeen(place) && (index === first || time < place.until) ? place.tile : null;
}

/** The players of a board in the order of their turns: that of their colours, but with teams taking turns too. */
export function playersAt(match: Match, board: number): Entrant[] {
  const seated = match.entrants.filter((each) => each.board === board).sort((a, b) => a.colour - b.colour);
  const teamOf = ({ effort }: Entrant): number => effort?.team ?? -1;
  const rankOf = (player: Entrant): number =>
    seated.filter((other) => teamOf(other) === teamOf(player)).indexOf(player);
  return [...seated].sort((a, b) => (teamOf(a) < 0 ? 0 : rankOf(a) - rankOf(b)) || teamOf(a) - teamOf(b));
}

/** Each match is opened by the next player. */
export function layTable(match: Match, board: number): Table {
  const players = playersAt(match, board);
  return {
    places: positionOf(match, board).board.cells.map((cell) => isTile(cell) ? "unseen" : "empty"),
    sights: 0,
    turnedAt: 0,
    player: players[(match.number - 1) % players.length].id,
    turn: 0,
    since: 0,
    first: null,
    hasRetried: false,
  };
}

export function applyToTable(match: Match, event: TableEvent): void {
  const { board, at } = event;
  const table = match.memory![board];
  switch (event.is) {
    case "turned":
      delete entrantOf(match, event.id)!.lapses;
      return turnUp(table, event, at + showTime(positionOf(match, board)));
    case "turn-passed": {
      const last = entrantOf(match, table.player);
      if (event.lapsed && last) last.lapses = (last.lapses ?? 0) + 1;
      if (event.to !== table.player) table.turn++;
      return void Object.assign(table, { player: event.to, since: at, first: null, hasRetried: false });
    }
    case "turn-held":
    case "turn-resumed":
      table.since = event.is === "turn-held" ? null : at;
      return;
    case "deserted": {
      const round = match.rounds[board];
      table.isDeserted = true;
      match.rounds[board] = { ...round, position: { ...round.position, limit: at } };
    }
  }
}

function turnUp(
  table: Table,
  { place, tile, found, at }: TableEvent & { is: "turned" },
  until: number,
): void {
  const { places, first } = table;
  places[place] = { tile, sight: ++table.sights, until };
  Object.assign(table, { turnedAt: at, since: at, first: found ? null : place });
  if (!found) return;
  if (found === "pair") places[place] = places[first!] = "empty";
  else places[first!] = { ...places[first!] as Seen, until };
  if (found === "also-right") table.hasRetried = true;
}
