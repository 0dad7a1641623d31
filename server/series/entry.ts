// What is stored beside a series' record: who may read it, whose its seats are, and who has been deleted from it.
import { versionOf } from "../../game/core/formats.ts";
import { mixSeed } from "../../game/core/random.ts";
import { nameKey } from "../../game/core/text.ts";
import {
  recordWithout,
  type SeriesRecord,
  type SeriesSummary,
  summariseRecord,
} from "../../game/series/record.ts";
import type { Identity } from "../../game/series/series.ts";
import type { PlayerDirectory } from "../players/directory.ts";

/** While its room is open a series is kept anew, so the entry remembers what must not come back. */
export type Entry = {
  v: number;
  summary: SeriesSummary;
  /** Secrets and tokens. A merged player has those of both, so merging changes nothing here. */
  owners: string[];
  /** The secret of whoever ran it, against whose share it counts. Without one, that is the first owner. */
  leader?: string;
  /** The secrets of the seats that had no player, by member id. A guest may yet become one. */
  seats?: Record<string, string>;
  /** Each seat's player by member id, for the seats that had one when the series was last kept. */
  players: Record<string, string>;
  /** The ids of deleted players and of their seats, and the digests of their names on the class list. */
  forgotten?: string[];
  deleted?: true;
};

export type Kept = { entry: Entry; record: SeriesRecord };
type Known = Omit<Entry, "v" | "summary">;

/** The record without those who were deleted, and its entry brought up to date. */
export function toKeep(whole: SeriesRecord, known: Known, directory: PlayerDirectory): Kept {
  const forgotten = new Set(known.forgotten);
  const isOut = ({ id = "", name, player }: Identity & { id?: string }): boolean => {
    // A deleted pupil's seat may since have been put under another.
    const pupil = player && directory.get(player);
    return pupil ? forgotten.has(pupil.id) : forgotten.has(id) || forgotten.has(digestOfName(name));
  };
  const record = forgotten.size > 0 ? recordWithout(whole, isOut) : whole;
  const [players, seats] = [{ ...known.players, ...playersOf(known, directory) }, { ...known.seats }];
  // The pupil whom a seat was put under counts before the token that it was entered with.
  for (const { id, player } of [...record.series.contestants, ...record.series.gone]) {
    if (player) players[id] = player;
    else if (player === null) { for (const noted of [players, seats]) delete noted[id]; }
  }
  for (const id in players) delete seats[id];
  const summary = summariseRecord(record);
  return { record, entry: { ...known, players, seats, v: versionOf("seriesIndex"), summary } };
}

/** The seats' players as they are now: a merged one is followed, and a deleted one left out. */
export function playersOf(
  { players, seats = {} }: Known,
  directory: PlayerDirectory,
): Record<string, string> {
  return Object.fromEntries(
    Object.keys({ ...seats, ...players }).flatMap((seat) => {
      const player = seat in players ? directory.get(players[seat]) : directory.withSecret(seats[seat]);
      return player ? [[seat, player.id]] : [];
    }),
  );
}

export function digestOfName(name: string): string {
  return mixSeed(nameKey(name)).toString(36);
}
