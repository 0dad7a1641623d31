// A backup's pictures on their way back into the folder, where they join those that are there.
import { Buffer } from "node:buffer";
import { extname, join } from "node:path";
import type { DataFolder } from "../host/data_folder.ts";
import { BadBackup, type PictureItem } from "./backup_file.ts";
import { hashOf } from "./backup_pictures.ts";
import { unlessMissing } from "./database_files.ts";

/** What file systems take, less room for a number. */
const NAME_BYTES = 240;
const LONGEST_EXTENSION = 10;

export class RestoredPictures {
  /** How many the backup only names, and this folder has no sound copy of. */
  missing = 0;
  readonly #arrived: { name: string; path: string }[] = [];
  /** The file to which the next bytes belong. */
  #growing: string | null = null;
  /** Hidden inside the pictures' folder, which may be a link to another disk. */
  readonly #waiting: string;

  constructor(private readonly folder: DataFolder) {
    this.#waiting = join(folder.pictures, ".restoring");
  }

  /** Keeps the item out of sight until `putInPlace`. */
  async take(item: PictureItem): Promise<void> {
    if ("bytes" in item) {
      if (!this.#growing) throw new BadBackup("backup-damaged");
      return await Deno.writeFile(this.#growing, item.bytes, { append: true });
    }
    const name = safeName(item.picture);
    const path = join(this.#waiting, String(this.#arrived.length));
    await Deno.mkdir(this.#waiting, { recursive: true });
    this.#growing = "sha256" in item ? null : path;
    if ("sha256" in item) {
      if (!await this.#placeFor(name, item.sha256)) return;
      const shared = join(this.folder.sharedPictures, item.sha256);
      if (await hashOf(shared).catch(() => null) !== item.sha256) return void this.missing++;
      await Deno.copyFile(shared, path);
    } else await Deno.writeFile(path, new Uint8Array());
    this.#arrived.push({ name, path });
  }

  async putInPlace(): Promise<void> {
    for (const { name, path } of this.#arrived) {
      const place = await this.#placeFor(name, await hashOf(path));
      if (place) await Deno.rename(path, place);
    }
  }

  async discard(): Promise<void> {
    await Deno.remove(this.#waiting, { recursive: true }).catch(() => {});
  }

  /** The first of "cat.jpg", "cat (2).jpg" and so on that is free. Null if one of them is this very picture. */
  async #placeFor(name: string, sha256: string): Promise<string | null> {
    for (let number = 1;; number++) {
      const path = join(this.folder.pictures, number === 1 ? name : withEnding(name, ` (${number})`));
      const there = unlessMissing(() => Deno.lstatSync(path));
      if (!there) return path;
      if (there.isFile && await hashOf(path).catch(() => null) === sha256) return null;
    }
  }
}

/** A name from a backup, changed only as far as needed to be that of a visible file right in the folder. */
export function safeName(name: string, os: string = Deno.build.os): string {
  let safe = name.replace(/[/\p{Cc}\p{Cs}]|^\.|^$/gu, "_");
  if (os === "windows") {
    safe = safe.replace(/[\\:*?"<>|]|[. ]$/g, "_")
      .replace(/^(con|conin\$|conout\$|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i, "_$&");
  }
  return withEnding(safe, "");
}

/** Puts the ending before the extension, and shortens a name that is too long. */
function withEnding(name: string, ending: string): string {
  const extension = extname(name).length <= LONGEST_EXTENSION ? extname(name) : "";
  const letters = [...name.slice(0, name.length - extension.length)].slice(0, NAME_BYTES);
  while (Buffer.byteLength(letters.join("") + extension) > NAME_BYTES) letters.pop();
  return letters.join("") + ending + extension;
}
