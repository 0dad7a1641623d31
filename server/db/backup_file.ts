// A backup: every key of the database in one gzipped file, whichever store wrote it.
//
// Each line is JSON: a header, then changes as `[key, base64 or null]` to be made in order, then their count.
import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { RestoreRefusal } from "../../game/host/api.ts";
import { upgrade, versionOf } from "../../game/core/formats.ts";
import { CountSchema, readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { DATA_FORMAT } from "../host/data_folder.ts";
import type { Change } from "./byte_store.ts";

const KIND = "lianliankan-backup";
/** Characters to compress at a time. */
const CHUNK_LENGTH = 64 * 1024;
/** More than the largest value that KV can write, in base64. */
const LINE_LENGTH = 1_200_000;

const HeaderSchema = v.object({ kind: v.literal(KIND), v: v.number(), format: v.optional(v.number(), 1) });
const KeySchema = v.pipe(v.array(v.union([v.string(), v.number()])), v.nonEmpty());
const LineSchema = v.union([v.tuple([KeySchema, v.nullable(v.string())]), v.object({ count: CountSchema })]);

export class BadBackup extends Error {
  constructor(readonly refused: RestoreRefusal | "too-large") {
    super(`The backup can't be used: ${refused}.`);
  }
}

export function writeBackup(changes: AsyncIterable<Change>): ReadableStream<Uint8Array> {
  async function* chunks(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    let text = `${JSON.stringify({ kind: KIND, v: versionOf("backup"), format: DATA_FORMAT })}\n`;
    let count = 0;
    for await (const { key, value } of changes) {
      text += `${JSON.stringify([key, value && Buffer.from(value).toString("base64")])}\n`;
      count++;
      if (text.length < CHUNK_LENGTH) continue;
      yield new TextEncoder().encode(text);
      text = "";
    }
    yield new TextEncoder().encode(`${text}${JSON.stringify({ count })}\n`);
  }
  return ReadableStream.from(chunks()).pipeThrough(new CompressionStream("gzip"));
}

/** Throws `BadBackup`, perhaps only at the end, so the changes are of no use until all have come. */
export async function* readBackup(path: string): AsyncGenerator<Change> {
  let [hasHeader, isComplete, count] = [false, false, 0];
  try {
    for await (const text of linesOf(path)) {
      if (!hasHeader) {
        checkHeader(text);
        hasHeader = true;
        continue;
      }
      const line = readJson(LineSchema, text);
      if (!line || isComplete) throw new BadBackup("backup-damaged");
      if ("count" in line) isComplete = line.count === count;
      else {
        count++;
        yield {
          key: line[0],
          value: line[1] === null ? null : new Uint8Array(Buffer.from(line[1], "base64")),
        };
      }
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

async function* linesOf(path: string): AsyncGenerator<string> {
  const { readable } = await Deno.open(path);
  let [rest, length] = ["", 0];
  for await (
    const text of readable.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream())
  ) {
    if ((length += text.length) > LIMITS.backupContent) throw new BadBackup("too-large");
    const lines = (rest + text).split("\n");
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > LINE_LENGTH) throw new RangeError("A line has no end.");
  }
}
