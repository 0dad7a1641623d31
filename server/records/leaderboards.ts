// Reads the leaderboards. KV keeps each table in rank order, so the top is one short scan; a place further down, and
// each player's best, come from the table's `Ranking`. A record is shown under the name that its player has now.
import { SERVER_LIMITS } from "../limits.ts";
import { type Leaderboard, type PlacedRecord, rankOf } from "../../game/records/record.ts";
import type { Database } from "../db/database.ts";
import { decodeStored } from "../db/stored_json.ts";
import type { PlayerStore } from "../players/store.ts";
import { type OwnedEntry, readEntry, type StoredEntry } from "./entries.ts";
import { type Best, countBelow, holderOf, type Ranking } from "./ranking.ts";

/** The record store makes every call, one at a time. */
export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly players: Pick<PlayerStore, "withSecret">,
    private readonly rankingOf: (table: string) => Promise<Ranking>,
  ) {}

  async everyRun(table: string, ownIds: string[]): Promise<Leaderboard> {
    const { total } = await this.rankingOf(table);
    const top: PlacedRecord[] = [];
    for await (const { value } of this.database.scan(["table", table], SERVER_LIMITS.topRecordsListed)) {
      const stored = decodeStored<StoredEntry>("record", value);
      if (stored) top.push(await this.placed(stored));
    }
    const own: PlacedRecord[] = [];
    for (const stored of await this.#entriesIn(table, ownIds)) own.push(await this.placed(stored));
    return { total, top, own: own.sort((a, b) => a.place - b.place) };
  }

  /** Each player's best run, placed among those. `own` has that of the caller and of whoever has the named records. */
  async bests(table: string, ownIds: string[], caller?: string): Promise<Leaderboard> {
    const byPerson = new Map<string, Best>();
    const all = await (await this.rankingOf(table)).bests();
    for (const best of all.sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1))) {
      const person = this.#personOf(best.holder);
      if (!byPerson.has(person)) byPerson.set(person, best);
    }
    const bests = [...byPerson.values()];
    const ranks = bests.map(({ rank }) => rank);
    const show = async (some: Best[]): Promise<PlacedRecord[]> =>
      (await this.#entriesIn(table, some.map(({ id }) => id)))
        .map((stored) => this.#shown(stored, countBelow(ranks, rankOf(stored.entry)) + 1));
    const holders = [...(await this.#entriesIn(table, ownIds)).map(holderOf), ...caller ? [caller] : []];
    const own = new Set(holders.map((holder) => byPerson.get(this.#personOf(holder))));
    return {
      total: bests.length,
      top: await show(bests.slice(0, SERVER_LIMITS.topRecordsListed)),
      own: await show(bests.filter((best) => own.has(best))),
    };
  }

  #personOf(holder: string): string {
    return this.players.withSecret(holder)?.id ?? holder;
  }

  #shown({ entry, owner }: OwnedEntry, place: number): PlacedRecord {
    const player = this.players.withSecret(owner);
    return { ...entry, place, ...player && { name: player.name, player: player.id, avatar: player.avatar } };
  }

  async placed(owned: OwnedEntry): Promise<PlacedRecord> {
    if (owned.isDisplaced) return this.#shown(owned, 0);
    return this.#shown(owned, await (await this.rankingOf(owned.entry.table)).placeOf(rankOf(owned.entry)));
  }

  async find(id: string): Promise<PlacedRecord | null> {
    const stored = await readEntry(this.database, id);
    return stored && this.placed(stored);
  }

  async #entriesIn(table: string, ids: string[]): Promise<StoredEntry[]> {
    const all = await Promise.all(ids.map((id) => readEntry(this.database, id)));
    return all.flatMap((stored) => stored?.entry.table === table && !stored.isDisplaced ? [stored] : []);
  }
}
