// Checks the structure of a database before Deno KV opens it.
//
// KV can't be left to find damage itself: on some pages it aborts the whole process, and others it doesn't read
// until it has already written to the file. `node:sqlite` could do this check, but Deno 1.41 lacks it.
import { expectFormat, SqlitePages } from "./sqlite_pages.ts";

const [INDEX_BRANCH, TABLE_BRANCH, INDEX_LEAF, TABLE_LEAF] = [2, 5, 10, 13];
/** SQLite never uses the page at this offset. */
const LOCK_OFFSET = 2 ** 30;

/** What is wrong with the database, or null if it is sound or doesn't exist yet. */
export function findDamage(path: string): string | null {
  const log = sizeOf(`${path}-wal`) > 0 ? Deno.readFileSync(`${path}-wal`) : new Uint8Array();
  if (sizeOf(path) === 0) return log.length > 0 ? "only the write-ahead log is left" : null;
  const file = Deno.openSync(path);
  try {
    new Survey(new SqlitePages(file, log)).run();
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  } finally {
    file.close();
  }
}

function sizeOf(path: string): number {
  try {
    return Deno.statSync(path).size;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return 0;
    throw error;
  }
}

/** In a sound file every page belongs to one tree or to the free list, and every byte of a tree's page adds up. */
class Survey {
  readonly #seen = new Set<number>();
  readonly #header: DataView;
  readonly #pageCount: number;
  readonly #usable: number;

  constructor(private readonly pages: SqlitePages) {
    this.#header = pages.read(1);
    this.#pageCount = this.#header.getUint32(28);
    this.#usable = pages.pageBytes - this.#header.getUint8(20);
  }

  run(): void {
    const roots: number[] = [];
    this.#tree(1, (page, at) => roots.push(rootOf(page, at)));
    for (const root of roots) if (root > 0) this.#tree(root);
    for (let next = this.#header.getUint32(32); next > 0;) {
      const trunk = this.pages.read(this.#claim(next));
      for (let i = 0; i < trunk.getUint32(4); i++) this.#claim(trunk.getUint32(8 + 4 * i));
      next = trunk.getUint32(0);
    }
    const unused = this.#pageCount * this.pages.pageBytes > LOCK_OFFSET ? 1 : 0;
    expectFormat(this.#seen.size + unused === this.#pageCount, "some pages belong to nothing");
  }

  #claim(number: number): number {
    const isFree = number >= 1 && number <= this.#pageCount && !this.#seen.has(number);
    expectFormat(isFree, `page ${number} is missing or used twice`);
    this.#seen.add(number);
    return number;
  }

  #tree(number: number, onRow?: (page: DataView, at: number) => void): void {
    const page = this.pages.read(this.#claim(number));
    const head = number === 1 ? 100 : 0;
    const type = page.getUint8(head);
    const isBranch = type === INDEX_BRANCH || type === TABLE_BRANCH;
    expectFormat(
      isBranch || type === INDEX_LEAF || type === TABLE_LEAF,
      `page ${number} is of no known type`,
    );

    let accounted = page.getUint16(head + 5) + page.getUint8(head + 7);
    for (let cell = 0; cell < page.getUint16(head + 3); cell++) {
      const start = page.getUint16(head + (isBranch ? 12 : 8) + 2 * cell);
      if (isBranch) this.#tree(page.getUint32(start), onRow);
      let [length, at] = readVarint(page, isBranch ? start + 4 : start);
      if (type === TABLE_LEAF) {
        [, at] = readVarint(page, at);
        onRow?.(page, at);
      }
      if (type !== TABLE_BRANCH) at = this.#payload(page, at, length, type === TABLE_LEAF);
      accounted += Math.max(4, at - start);
    }
    for (let free = page.getUint16(head + 1); free > 0; free = page.getUint16(free)) {
      expectFormat(page.getUint16(free + 2) >= 4 && accounted < this.#usable, `page ${number} has a bad gap`);
      accounted += page.getUint16(free + 2);
    }
    expectFormat(accounted === this.#usable, `the bytes of page ${number} don't add up`);
    if (isBranch) this.#tree(page.getUint32(head + 8), onRow);
  }

  /** Follows what doesn't fit the page through its overflow pages. Returns where the cell ends. */
  #payload(page: DataView, at: number, length: number, inTable: boolean): number {
    const usable = this.#usable;
    const most = inTable ? usable - 35 : Math.floor((usable - 12) * 64 / 255) - 23;
    if (length <= most) return at + length;
    const least = Math.floor((usable - 12) * 32 / 255) - 23;
    const fitting = least + (length - least) % (usable - 4);
    const local = fitting <= most ? fitting : least;
    let next = page.getUint32(at + local);
    for (let left = length - local; left > 0; left -= usable - 4) {
      next = this.pages.read(this.#claim(next)).getUint32(0);
    }
    expectFormat(next === 0, "a long value has no end");
    return at + local + 4;
  }
}

/** The fourth column of a row of the schema: the root page of a table or an index. */
function rootOf(page: DataView, row: number): number {
  let [offset, at] = readVarint(page, row);
  for (let column = 0; column < 3; column++) {
    const [textType, next] = readVarint(page, at);
    offset += (textType - 13) / 2;
    at = next;
  }
  const type = page.getUint8(at);
  let root = 0;
  for (let i = 0; type <= 4 && i < type; i++) root = root * 256 + page.getUint8(row + offset + i);
  return root;
}

function readVarint(page: DataView, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; at < start + 8; at++) {
    const byte = page.getUint8(at);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, at + 1];
  }
  return [value * 256 + page.getUint8(start + 8), start + 9];
}
