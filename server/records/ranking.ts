// The index of one leaderboard, which gives a place or each owner's best without reading all its records.
//
// The table's ranks are stored in sorted pages, and a head lists each page's first rank and length. So a place costs
// the head and one page. All of it follows from the records, and is built from them whenever the head is missing.
import { versionOf } from "../../game/core/formats.ts";
import { rankOf } from "../../game/records/record.ts";
import { nameKey } from "../../game/core/text.ts";
import { writeInBatches } from "../db/batches.ts";
import type { Change, Database, Key } from "../db/database.ts";
import { decode, decodeStored, encode } from "../db/stored_json.ts";
import type { OwnedEntry, StoredEntry } from "./entries.ts";

/** A page that grows past this many ranks is split. */
export const PAGE_RANKS = 1000;
const NAME_IN_KEY = 60;

/** A page that has been emptied stays, with the `first` that it had. */
type PageNote = { number: number; first: number; length: number };
/** A head of another `edition` was written before something else changed the records. */
type Head = { v: number; edition: string; pages: PageNote[] };
/** `holder` is an owner's secret, or stands for the name on records that have no owner. */
export type Best = { holder: string; rank: number; id: string };

export class Ranking {
  #notes: PageNote[] = [];
  readonly #pages = new Map<number, number[]>();
  #bests: Map<string, Best> | undefined;
  /** False where the disk took no writes, so that all of the index is in memory only. */
  #isStored = true;

  private constructor(
    private readonly database: Database,
    private readonly table: string,
    private readonly edition: string,
  ) {}

  /** Null if the table's index is missing or stale. */
  static async read(database: Database, table: string, edition: string): Promise<Ranking | null> {
    const bytes = await database.read(headKey(table));
    const head = bytes && decodeStored<Head>("ranking", bytes);
    if (head?.edition !== edition) return null;
    const ranking = new Ranking(database, table, edition);
    ranking.#notes = head.pages;
    return ranking;
  }

  /** Reads every record of the table. `withHead` is written together with the head. */
  static async build(database: Database, table: string, edition: string, withHead: Change): Promise<Ranking> {
    const ranking = new Ranking(database, table, edition);
    await ranking.#build(withHead);
    return ranking;
  }

  /** Goes into a write that changes records without their index. Nothing of it goes on naming these `holders`. */
  static discard(table: string, holders: string[] = []): Change[] {
    return [headKey(table), ...holders.map((holder) => ["ranking", table, "best", holder])]
      .map((key) => ({ key, value: null }));
  }

  get total(): number {
    return lengthOf(this.#notes);
  }

  /** Equal results share a place. */
  async placeOf(rank: number): Promise<number> {
    const index = this.#pageFor(rank);
    return lengthOf(this.#notes.slice(0, index)) + countBelow(await this.#page(index), rank) + 1;
  }

  async bests(): Promise<Best[]> {
    if (!this.#bests) {
      const bests = new Map<string, Best>();
      for await (const { key, value } of this.database.scan(this.#key("best"))) {
        bests.set(`${key[3]}`, decode(value));
      }
      this.#bests = bests;
    }
    return [...this.#bests.values()];
  }

  /** `write` makes these changes together with the record's own. Nothing changes unless it succeeds. */
  async add(owned: OwnedEntry, write: (changes: Change[]) => Promise<boolean>): Promise<boolean> {
    const run = bestOf(owned);
    const index = this.#pageFor(run.rank);
    const ranks = [...await this.#page(index)];
    ranks.splice(countBelow(ranks, run.rank), 0, run.rank);
    const pages = ranks.length > PAGE_RANKS ? [ranks, ranks.splice(PAGE_RANKS / 2)] : [ranks];
    const numbers = [this.#notes[index]?.number ?? 0, this.#notes.length];
    const notes = [...this.#notes];
    notes.splice(index, 1, ...pages.map((page, half) => noteOf(page, numbers[half])));
    const isBest = run.rank < ((await this.#bestOf(run.holder))?.rank ?? Infinity);

    const changes = [
      this.#headChange(notes),
      ...pages.map((page, half) => ({ key: this.#key("page", numbers[half]), value: encode(page) })),
      ...isBest ? [{ key: this.#key("best", run.holder), value: encode(run) }] : [],
    ];
    if (!await write(this.#isStored ? changes : Ranking.discard(this.table))) return false;
    this.#notes = notes;
    for (const [half, page] of pages.entries()) this.#pages.set(numbers[half], page);
    if (isBest) this.#bests?.set(run.holder, run);
    return true;
  }

  /** Takes out some runs of one holder, whose best is then `best`. `write` is as for `add`. */
  async remove(
    runs: OwnedEntry[],
    holder: string,
    best: OwnedEntry | undefined,
    write: (changes: Change[]) => Promise<boolean>,
  ): Promise<boolean> {
    const notes = [...this.#notes];
    const pages = new Map<number, number[]>();
    for (const rank of runs.map(({ entry }) => rankOf(entry))) {
      // Equal ranks may go on over several pages.
      for (let index = this.#pageFor(rank); index < notes.length; index++) {
        const { number, first } = notes[index];
        const page = pages.get(number) ?? [...await this.#page(index)];
        const at = countBelow(page, rank);
        if (page[at] !== rank) continue;
        page.splice(at, 1);
        pages.set(number, page);
        notes[index] = { number, first: page[0] ?? first, length: page.length };
        break;
      }
    }
    const isEmpty = lengthOf(notes) === 0;
    const changes = isEmpty ? [{ key: this.#key(), value: null }] : [
      this.#headChange(notes),
      ...[...pages].map(([number, page]) => ({ key: this.#key("page", number), value: encode(page) })),
      { key: this.#key("best", holder), value: best ? encode(bestOf(best)) : null },
    ];
    if (!await write(this.#isStored ? changes : Ranking.discard(this.table, [holder]))) return false;
    this.#notes = isEmpty ? [] : notes;
    for (const [number, page] of pages) this.#pages.set(number, page);
    if (best) this.#bests?.set(holder, bestOf(best));
    else this.#bests?.delete(holder);
    return true;
  }

  async #build(withHead: Change): Promise<void> {
    const ranks: number[] = [];
    const bests = this.#bests = new Map<string, Best>();
    for await (const { key, value } of this.database.scan(["table", this.table])) {
      ranks.push(key[2] as number);
      const stored = decodeStored<StoredEntry>("record", value);
      const run = stored && bestOf(stored);
      if (run && !bests.has(run.holder)) bests.set(run.holder, run);
    }
    for (let from = 0; from < ranks.length; from += PAGE_RANKS) {
      const page = ranks.slice(from, from + PAGE_RANKS);
      this.#pages.set(this.#notes.length, page);
      this.#notes.push(noteOf(page, this.#notes.length));
    }

    const changes: Change[] = [];
    for await (const { key } of this.database.scan(this.#key())) {
      const isWanted = key[2] === "best" ? bests.has(`${key[3]}`) : this.#pages.has(Number(key[3]));
      if (!isWanted) changes.push({ key, value: null });
    }
    for (const [number, page] of this.#pages) {
      changes.push({ key: this.#key("page", number), value: encode(page) });
    }
    for (const best of bests.values()) {
      changes.push({ key: this.#key("best", best.holder), value: encode(best) });
    }
    // The head comes last, so an index that was cut short is built again. A made-up day gets none.
    if (ranks.length > 0) changes.push(withHead, this.#headChange(this.#notes));
    this.#isStored = await writeInBatches(this.database, changes);
  }

  /** The last page that starts below this rank. */
  #pageFor(rank: number): number {
    return Math.max(0, countBelow(this.#notes.map(({ first }) => first), rank) - 1);
  }

  async #page(index: number): Promise<number[]> {
    if (this.#notes.length === 0) return [];
    const { number } = this.#notes[index];
    if (!this.#pages.has(number)) {
      this.#pages.set(number, decode((await this.database.read(this.#key("page", number)))!));
    }
    return this.#pages.get(number)!;
  }

  async #bestOf(holder: string): Promise<Best | undefined> {
    if (this.#bests) return this.#bests.get(holder);
    const bytes = await this.database.read(this.#key("best", holder));
    return bytes ? decode(bytes) : undefined;
  }

  #headChange(pages: PageNote[]): Change {
    const head: Head = { v: versionOf("ranking"), edition: this.edition, pages };
    return { key: headKey(this.table), value: encode(head) };
  }

  #key(...rest: Key): Key {
    return ["ranking", this.table, ...rest];
  }
}

function headKey(table: string): Key {
  return ["ranking", table, "head"];
}

export function holderOf({ entry, owner }: OwnedEntry): string {
  return owner ?? `name:${[...nameKey(entry.name)].slice(0, NAME_IN_KEY).join("")}`;
}

function bestOf(owned: OwnedEntry): Best {
  return { holder: holderOf(owned), rank: rankOf(owned.entry), id: owned.entry.id };
}

function noteOf(page: number[], number: number): PageNote {
  return { number, first: page[0], length: page.length };
}

function lengthOf(notes: PageNote[]): number {
  return notes.reduce((sum, { length }) => sum + length, 0);
}

export function countBelow(sorted: number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
