// Reads the pages of an SQLite database as SQLite would see them, without changing a byte of its files.
// The format is at https://www.sqlite.org/fileformat2.html.

const HEADER_BYTES = 100;
const MAGIC = "SQLite format 3\0";
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** Whatever doesn't fit the format throws a RangeError, as a read beyond a DataView does. */
export function expectFormat(holds: boolean, what: string): void {
  if (!holds) throw new RangeError(what);
}

export class SqlitePages {
  readonly pageBytes: number;
  readonly #logged: Map<number, DataView>;

  /** `log` is the write-ahead log, which holds the latest pages after a crash. */
  constructor(private readonly file: Deno.FsFile, log: Uint8Array) {
    const header = this.#readAt(0, HEADER_BYTES);
    expectFormat(new TextDecoder().decode(header).startsWith(MAGIC), "the header is missing");
    this.pageBytes = header.getUint16(16);
    this.#logged = committedPages(new DataView(log.buffer, log.byteOffset, log.length), this.pageBytes);
  }

  /** Pages count from 1. */
  read(page: number): DataView {
    return this.#logged.get(page) ?? this.#readAt((page - 1) * this.pageBytes, this.pageBytes);
  }

  #readAt(offset: number, length: number): DataView {
    const bytes = new Uint8Array(length);
    this.file.seekSync(offset, Deno.SeekMode.Start);
    for (let filled = 0; filled < length;) {
      const count = this.file.readSync(bytes.subarray(filled));
      expectFormat(count !== null, "the file is cut short");
      filled += count!;
    }
    return new DataView(bytes.buffer);
  }
}

/** The log counts up to the last commit before its running checksum fails; what follows is old or torn. */
function committedPages(log: DataView, pageBytes: number): Map<number, DataView> {
  const committed = new Map<number, DataView>();
  if (log.byteLength < LOG_HEADER_BYTES) return committed;
  const littleEndian = (log.getUint32(0) & 1) === 0;
  let [first, second] = [0, 0];
  function sum(from: number, length: number): void {
    for (let at = from; at < from + length; at += 8) {
      first = (first + log.getUint32(at, littleEndian) + second) >>> 0;
      second = (second + log.getUint32(at + 4, littleEndian) + first) >>> 0;
    }
  }

  sum(0, LOG_HEADER_BYTES - 8);
  const frameBytes = FRAME_HEADER_BYTES + pageBytes;
  const open: [number, DataView][] = [];
  for (let at = LOG_HEADER_BYTES; at + frameBytes <= log.byteLength; at += frameBytes) {
    sum(at, 8);
    sum(at + FRAME_HEADER_BYTES, pageBytes);
    if (first !== log.getUint32(at + 16) || second !== log.getUint32(at + 20)) break;
    const content = new DataView(log.buffer, log.byteOffset + at + FRAME_HEADER_BYTES, pageBytes);
    open.push([log.getUint32(at), content]);
    const endsCommit = log.getUint32(at + 4) !== 0;
    if (endsCommit) { for (const [page, view] of open.splice(0)) committed.set(page, view); }
  }
  return committed;
}
