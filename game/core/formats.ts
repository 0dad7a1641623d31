// The versions of all stored formats, and the one place where an older value is brought up to date.
import type { Refusal } from "./puzzle.ts";

/** A stored value carries its format's version as `v`. */
type Versioned = { v: number };
/** Turns a value of one version into the next. It sees the stored form, which today's types no longer describe. */
// deno-lint-ignore no-explicit-any
type Upgrade = (value: any) => object;

/** Each format's upgrades in order, the first from version 1 to 2. A format without any is at version 1. */
const UPGRADES = {
  replay: [],
  record: [],
  /** The index of a leaderboard. It can always be built again from the records. */
  ranking: [],
  /** The host's note of a player's first try at a day's board. */
  firstTry: [],
  /** A room's snapshot. */
  room: [markDraws],
  /** A page of the journal. It holds events as the protocol sends them, and those only ever gain fields. */
  journal: [],
  /** A version of a deck, on the host or in a file. Version 2 only adds units. */
  deck: [(deck) => deck],
  /** What the host notes about a deck, its versions and its photos. */
  deckIndex: [addHoldingRooms],
  /** A player on the host, or a copy of one of their values. */
  player: [addRights],
  /** The host's note of a delete or a merge that it has yet to finish. */
  departure: [],
  /** The size of a player's values, and the address that answers for it. */
  valueShare: [],
  /** The results of a series, and what the host notes about them. */
  series: [],
  seriesIndex: [noteSeatsPlayers],
  /** A backup file. The values in it keep their own versions. Version 2 only adds lines for pictures. */
  backup: [(header) => header],
  /** Every value in a browser's storage. */
  browser: [],
} satisfies Record<string, Upgrade[]>;

export type Format = keyof typeof UPGRADES;

/** The version that is written today. */
export function versionOf(format: Format): number {
  return UPGRADES[format].length + 1;
}

/** The value in today's version. One that a newer release wrote is refused, and its reader must leave it alone. */
export function upgrade<T extends Versioned>(
  format: Format,
  value: unknown,
): T | Refusal<"newer" | "unversioned"> {
  const version = (value as Versioned | null)?.v;
  if (!Number.isInteger(version) || version! < 1) return { refused: "unversioned" };
  if (version! > versionOf(format)) return { refused: "newer" };
  const steps: Upgrade[] = UPGRADES[format].slice(version! - 1);
  return { ...steps.reduce((older, step) => step(older), value as object), v: versionOf(format) } as T;
}

/** In version 1 several winners were a team in Together, and a draw in every other mode. */
function markDraws(
  room: { state: { match: { mode: string; verdict: { winners: string[] } | null } | null } },
): object {
  const { match } = room.state;
  if (!match?.verdict) return room;
  const drawn = match.mode !== "together" && match.verdict.winners.length > 1;
  return { ...room, state: { ...room.state, match: { ...match, verdict: { ...match.verdict, drawn } } } };
}

/** In version 1 a deleted deck stayed open to all, so nothing noted which rooms still had it. */
function addHoldingRooms(entry: { deleted?: boolean }): object {
  return "deleted" in entry ? { ...entry, rooms: entry.deleted ? null : [] } : entry;
}

type PlayerV1 = { seenAt: number | null; secrets: string[]; pin: object | null; devices?: DeviceV1[] };
type DeviceV1 = { token: string; proved: boolean };

/** In version 1 a tap took the proof from the device that had made the player. Copies of values are unchanged. */
function addRights(stored: { entry?: PlayerV1 }): object {
  const { entry } = stored;
  if (!entry?.devices) return stored;
  const devices = entry.devices.map(({ token, proved }) => (
    { token, proved: proved || token === entry.secrets[0], seenAt: entry.seenAt ?? 0 }
  ));
  return { entry: { ...entry, devices, pinVersion: entry.pin ? 1 : 0, teaches: [], signedOut: [] } };
}

/** Version 1 knew a seat only by its secret, by which the host still finds the player of a seat that names none. */
function noteSeatsPlayers(entry: object): object {
  return { ...entry, players: {} };
}
