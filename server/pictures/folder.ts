// The pictures that the host drops into the data folder. The folder is read on each request.
import { join } from "node:path";
import { pictureType, SIGNATURE_BYTES } from "../../game/pictures/picture.ts";
import { plainFiles } from "../host/plain_files.ts";
import { sha256 } from "../sha256.ts";

/** The first so many, by name. */
export async function listPictures(
  folder: string,
  limit = Infinity,
): Promise<{ name: string; version: string }[]> {
  const pictures = [];
  for (const name of await plainFiles(folder)) {
    const picture = await open(folder, name);
    picture?.file.close();
    if (picture && pictures.push({ name, version: picture.version }) >= limit) break;
  }
  return pictures;
}

export type OpenPicture = { file: Deno.FsFile; type: string; size: number; version: string };

/** Only a name that the folder itself lists is opened, so no path or link can lead out of it. */
export async function openPicture(folder: string, name: string): Promise<OpenPicture | null> {
  return (await plainFiles(folder)).includes(name) ? await open(folder, name) : null;
}

async function open(folder: string, name: string): Promise<OpenPicture | null> {
  let file: Deno.FsFile | undefined;
  try {
    file = await Deno.open(join(folder, name));
    const start = new Uint8Array(SIGNATURE_BYTES);
    const type = pictureType(start.subarray(0, await file.read(start) ?? 0));
    if (type) {
      await file.seek(0, Deno.SeekMode.Start);
      // A copy may keep its size and date, but not the time of its last change, where the system tells that.
      const { size, mtime, ctime } = await file.stat();
      return { file, type, size, version: sha256(JSON.stringify([name, size, mtime, ctime])).slice(0, 16) };
    }
  } catch {
    // A file that is still being copied may be locked; it appears on a later look.
  }
  file?.close();
  return null;
}
