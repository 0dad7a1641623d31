// The host's pictures on their way into a backup.
//
// A download holds their bytes. The automatic backups only name them, and share one copy of each.
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { DataFolder } from "../host/data_folder.ts";
import { plainFiles } from "../host/plain_files.ts";
import type { PictureItem, SharedPicture } from "./backup_file.ts";
import { statOf } from "./database_files.ts";
import { chunksOf, saveStream } from "./file_streams.ts";

/** A file that can't be opened is reported and left out, so that it doesn't cost the whole backup. */
export async function* wholePictures(
  folder: DataFolder,
  report: (error: unknown) => void,
): AsyncGenerator<PictureItem> {
  for (const picture of await plainFiles(folder.pictures)) {
    const file = await Deno.open(join(folder.pictures, picture)).catch(unlessDeleted(report));
    if (!file) continue;
    let isNamed = false;
    for await (const bytes of chunksOf(file)) {
      if (!isNamed) yield { picture };
      isNamed = true;
      yield { bytes };
    }
    if (!isNamed) yield { picture };
  }
}

/** Whether the folder has a picture that is not among `known` as it is now. */
export async function hasNewPictures(folder: DataFolder, known: SharedPicture[]): Promise<boolean> {
  const stamps = new Map(known.map(({ picture, stamp }) => [picture, stamp]));
  for (const picture of await plainFiles(folder.pictures)) {
    if (stamps.get(picture) !== await stampOf(join(folder.pictures, picture)).catch(() => null)) return true;
  }
  return false;
}

/** Copies the pictures that the backups don't share yet. One that can't be copied is reported and left out. */
export async function sharePictures(
  folder: DataFolder,
  known: SharedPicture[],
  { report, onChunk }: { report(error: unknown): void; onChunk(): void },
): Promise<SharedPicture[]> {
  const byName = new Map(known.map((shared) => [shared.picture, shared]));
  const unfinished = join(folder.sharedPictures, "unfinished");

  async function share(picture: string): Promise<SharedPicture> {
    const path = join(folder.pictures, picture);
    const [stamp, before] = [await stampOf(path), byName.get(picture)];
    if (before?.stamp === stamp && statOf(join(folder.sharedPictures, before.sha256))) return before;
    await Deno.mkdir(folder.sharedPictures, { recursive: true });
    const sha256 = await copyAndHash(path, unfinished, onChunk);
    await Deno.rename(unfinished, join(folder.sharedPictures, sha256));
    return { picture, sha256, stamp };
  }

  const shared: SharedPicture[] = [];
  for (const picture of await plainFiles(folder.pictures)) {
    const one = await share(picture).catch(unlessDeleted(report));
    if (one) shared.push(one);
  }
  await Deno.remove(unfinished).catch(() => {});
  return shared;
}

export async function keepOnlyShared(folder: DataFolder, wanted: SharedPicture[]): Promise<void> {
  const hashes = new Set(wanted.map(({ sha256 }) => sha256));
  for (const name of await plainFiles(folder.sharedPictures)) {
    if (!hashes.has(name)) await Deno.remove(join(folder.sharedPictures, name));
  }
}

export async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunksOf(await Deno.open(path))) hash.update(chunk);
  return hash.digest("hex");
}

async function copyAndHash(from: string, to: string, onChunk: () => void): Promise<string> {
  async function* source(): AsyncGenerator<Uint8Array> {
    yield* chunksOf(await Deno.open(from));
  }
  const hash = createHash("sha256");
  await saveStream(to, source(), (chunk) => (onChunk(), hash.update(chunk)));
  return hash.digest("hex");
}

/** Deno 1 doesn't tell `ctime`. */
async function stampOf(path: string): Promise<string> {
  const { size, mtime, ctime } = await Deno.stat(path);
  return [size, mtime?.getTime(), ctime?.getTime()].join();
}

function unlessDeleted(report: (error: unknown) => void): (error: unknown) => void {
  return (error) => void (error instanceof Deno.errors.NotFound || report(error));
}
