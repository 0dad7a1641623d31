// The pictures that the host drops into the data folder. The folder is read on each request.
import { join } from "node:path";

/** SVG is left out on purpose: it can carry scripts. */
const SIGNATURES: [type: string, start: RegExp][] = [
  ["image/jpeg", /^ffd8ff/],
  ["image/png", /^89504e470d0a1a0a/],
  ["image/gif", /^47494638(37|39)61/],
  ["image/webp", /^52494646.{8}57454250/],
  ["image/avif", /^.{8}66747970617669(66|73)/],
  ["image/heic", /^.{8}66747970(686569|6d696631)/],
  ["image/bmp", /^424d.{8}00000000/],
];
const SIGNATURE_BYTES = 12;
const MAX_LISTED = 200;

/** The media type that a file's first bytes show, whatever its name says. */
export function pictureType(bytes: Uint8Array): string | null {
  const hex = Array.from(bytes.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return SIGNATURES.find(([, start]) => start.test(hex))?.[0] ?? null;
}

export async function listPictures(folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const name of await plainFiles(folder)) {
    const picture = await open(folder, name);
    picture?.file.close();
    if (picture && names.push(name) === MAX_LISTED) break;
  }
  return names;
}

export type OpenPicture = { file: Deno.FsFile; type: string; size: number; modified: number };

/** Only a name that the folder itself lists is opened, so no path or link can lead out of it. */
export async function openPicture(folder: string, name: string): Promise<OpenPicture | null> {
  return (await plainFiles(folder)).includes(name) ? await open(folder, name) : null;
}

async function plainFiles(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const { name, isFile, isSymlink } of Deno.readDir(folder)) {
      if (isFile && !isSymlink && !name.startsWith(".")) names.push(name);
    }
  } catch {
    // A folder that is missing or unreadable has no pictures.
  }
  return names.sort();
}

async function open(folder: string, name: string): Promise<OpenPicture | null> {
  let file: Deno.FsFile | undefined;
  try {
    file = await Deno.open(join(folder, name));
    const start = new Uint8Array(SIGNATURE_BYTES);
    const type = pictureType(start.subarray(0, await file.read(start) ?? 0));
    if (type) {
      await file.seek(0, Deno.SeekMode.Start);
      const { size, mtime } = await file.stat();
      return { file, type, size, modified: mtime?.getTime() ?? 0 };
    }
  } catch {
    // A file that is still being copied may be locked; it appears on a later look.
  }
  file?.close();
  return null;
}
