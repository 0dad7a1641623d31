// A backup: the host's pictures and every key of the database, whichever store wrote it, in one gzipped file.
//
// Each line is JSON: a header, the pictures, changes as `[key, base64 or null]` to be made in order, and a count.
import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { RestoreRefusal } from "../../game/host/api.ts";
import { upgrade, versionOf } from "../../game/core/formats.ts";
import { CountSchema, readJson } from "../../game/core/json.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { DATA_FORMAT } from "../host/data_folder.ts";
import { pacer } from "../timers.ts";
import type { Change } from "./byte_store.ts";
import { chunksOf } from "./file_streams.ts";

const KIND = "lianliankan-backup";
/** Characters to compress at a time. */
const CHUNK_LENGTH = 64 * 1024;
/** More than the largest value that KV can write, in base64. */
const LINE_LENGTH = 1_200_000;
/** Bytes to unpack at a time. They may grow a thousandfold. */
const PACKED_BYTES = 16 * 1024;

const HeaderSchema = v.object({ kind: v.literal(KIND), v: v.number(), format: v.optional(v.number(), 1) });
const SharedSchema = v.object({
  picture: v.string(),
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  stamp: v.string(),
});
const LineSchema = v.union([
  v.tuple([v.pipe(v.array(v.union([v.string(), v.number()])), v.nonEmpty()), v.nullable(v.string())]),
  SharedSchema,
  v.strictObject({ picture: v.string() }),
  v.object({ bytes: v.string() }),
  v.object({ count: CountSchema }),
]);

/** A picture that lies beside the automatic backups, under its hash. `stamp` changes when its file does. */
export type SharedPicture = v.InferOutput<typeof SharedSchema>;
/** Any other picture is its name, followed by its bytes in pieces. */
export type PictureItem = SharedPicture | { picture: string } | { bytes: Uint8Array };
export type Item = Change | PictureItem;

export class BadBackup extends Error {
  constructor(readonly refused: RestoreRefusal | "too-large") {
    super(`The backup can't be used: ${refused}.`);
  }
}

export function writeBackup(...sources: (AsyncIterable<Item> | Item[])[]): ReadableStream<Uint8Array> {
  async function* chunks(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    let text = `${JSON.stringify({ kind: KIND, v: versionOf("backup"), format: DATA_FORMAT })}\n`;
    let count = 0;
    const letOthersRun = pacer();
    for (const source of sources) {
      for await (const item of source) {
        text += `${lineOf(item)}\n`;
        count++;
        if (text.length < CHUNK_LENGTH) continue;
        yield new TextEncoder().encode(text);
        text = "";
        await letOthersRun();
      }
    }
    yield new TextEncoder().encode(`${text}${JSON.stringify({ count })}\n`);
  }
  return ReadableStream.from(chunks()).pipeThrough(new CompressionStream("gzip"));
}

/** Base64 needs no escapes, so it is spared `JSON.stringify`. */
function lineOf(item: Item): string {
  const quoted = ({ buffer, byteOffset, length }: Uint8Array): string =>
    `"${Buffer.from(buffer, byteOffset, length).toString("base64")}"`;
  if ("key" in item) return `[${JSON.stringify(item.key)},${item.value && quoted(item.value)}]`;
  return "bytes" in item ? `{"bytes":${quoted(item.bytes)}}` : JSON.stringify(item);
}

type Reader = {
  /** Without it the pictures are passed over. */
  onPicture?(item: PictureItem): Promise<void>;
  /** Hears which share of the file has been read. */
  onProgress?(done: number): void;
};

/** Throws `BadBackup`, perhaps only at the end, so the changes are of no use until all have come. */
export async function* readBackup(
  path: string,
  { onPicture, onProgress }: Reader = {},
): AsyncGenerator<Change> {
  for await (const items of itemsOf(path, onProgress)) {
    for (const item of items) {
      if ("key" in item) yield item;
      else await onPicture?.(item);
    }
  }
}

/** The pictures come first, so this reads only the start of the file. Throws `BadBackup`. */
export async function sharedPicturesOf(path: string): Promise<SharedPicture[]> {
  const pictures: SharedPicture[] = [];
  for await (const items of itemsOf(path)) {
    for (const item of items) {
      if (!("sha256" in item)) return pictures;
      pictures.push(item);
    }
  }
  return pictures;
}

async function* itemsOf(path: string, onProgress?: Reader["onProgress"]): AsyncGenerator<Item[]> {
  let [hasHeader, isComplete, count] = [false, false, 0];
  const bytesOf = (base64: string): Uint8Array => new Uint8Array(Buffer.from(base64, "base64"));
  try {
    for await (const lines of linesOf(path, onProgress)) {
      if (!hasHeader && lines.length > 0) {
        checkHeader(lines.shift()!);
        hasHeader = true;
      }
      const items: Item[] = [];
      for (const text of lines) {
        const line = v.parse(LineSchema, JSON.parse(text));
        if (isComplete) throw new BadBackup("backup-damaged");
        if (Array.isArray(line)) {
          items.push({ key: line[0], value: line[1] === null ? null : bytesOf(line[1]) });
        } else if ("count" in line) isComplete = line.count === count + items.length;
        else items.push("bytes" in line ? { bytes: bytesOf(line.bytes) } : line);
      }
      count += items.length;
      yield items;
    }
  } catch (error) {
    if (error instanceof BadBackup) throw error;
    // Unpacking a small file can fail before its first line has come out.
    throw new BadBackup(
      hasHeader || (!(error instanceof RangeError) && await isGzip(path)) ? "backup-damaged" : "not-a-backup",
    );
  }
  if (!isComplete) throw new BadBackup(hasHeader ? "backup-damaged" : "not-a-backup");
}

function checkHeader(text: string): void {
  const header = readJson(HeaderSchema, text);
  if (!header) throw new BadBackup("not-a-backup");
  const current = upgrade("backup", header);
  if ("refused" in current) {
    throw new BadBackup(current.refused === "newer" ? "backup-newer" : "not-a-backup");
  }
  if (header.format > DATA_FORMAT) throw new BadBackup("backup-newer");
}

async function isGzip(path: string): Promise<boolean> {
  const start = new Uint8Array(2);
  const file = await Deno.open(path);
  await file.read(start).finally(() => file.close());
  return start[0] === 0x1f && start[1] === 0x8b;
}

async function* linesOf(path: string, onProgress?: Reader["onProgress"]): AsyncGenerator<string[]> {
  const { size } = await Deno.stat(path);
  const most = SERVER_LIMITS.backupContent + size * SERVER_LIMITS.backupGrowth;
  const letOthersRun = pacer();
  let [rest, length, read] = ["", 0, 0];
  async function* packed(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    for await (const chunk of chunksOf(await Deno.open(path), PACKED_BYTES)) {
      onProgress?.((read += chunk.length) / size);
      yield chunk;
    }
  }
  const source = packed();
  const unpacked = ReadableStream.from(source).pipeThrough(new DecompressionStream("gzip"));
  try {
    for await (const text of unpacked.pipeThrough(new TextDecoderStream())) {
      if ((length += text.length) > most) throw new BadBackup("too-large");
      const lines = (rest + text).split("\n");
      rest = lines.pop()!;
      yield lines;
      if (rest.length > LINE_LENGTH) throw new RangeError("A line has no end.");
      await letOthersRun();
    }
  } finally {
    // The streams would close the file only later.
    await source.return(null);
  }
}
