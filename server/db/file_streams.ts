// Reads and writes files a piece at a time, so that their size costs no memory.
import { Buffer } from "node:buffer";

const CHUNK_BYTES = 256 * 1024;

/** Closes the file at the end. */
export async function* chunksOf(
  file: Deno.FsFile,
  size = CHUNK_BYTES,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    while (true) {
      const chunk = new Uint8Array(size);
      const length = await file.read(chunk);
      if (length === null) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    file.close();
  }
}

/** Resolves once all is on the disk. `onChunk` may throw to stop it. */
export async function saveStream(
  path: string,
  stream: AsyncIterable<Uint8Array>,
  onChunk?: (chunk: Uint8Array) => void,
): Promise<void> {
  const file = await Deno.open(path, { write: true, create: true, truncate: true });
  try {
    // Each write waits its turn on another thread, so small chunks are gathered.
    const gathered: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of stream) {
      onChunk?.(chunk);
      gathered.push(chunk);
      if ((length += chunk.length) < CHUNK_BYTES) continue;
      await writeAll(file, gathered.splice(0));
      length = 0;
    }
    await writeAll(file, gathered);
    await file.sync();
  } finally {
    file.close();
  }
}

async function writeAll(file: Deno.FsFile, chunks: Uint8Array[]): Promise<void> {
  const bytes = Buffer.concat(chunks);
  for (let written = 0; written < bytes.length;) written += await file.write(bytes.subarray(written));
}
