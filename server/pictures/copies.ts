// The small copies of the host's pictures, named by the version of the file that each was made from. They can be
// made again at any time, so they lie in a folder of their own and not in the database or its backups.
import { join } from "node:path";
import { COPIES, type CopyKind } from "../../game/pictures/picture.ts";
import { plainFiles } from "../host/plain_files.ts";

export class PictureCopies {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, "picture-copies");
  }

  /** Those of the versions that have every kind of copy. */
  async whole(versions: string[]): Promise<Set<string>> {
    const names = new Set(await plainFiles(this.#folder));
    const kinds = Object.keys(COPIES) as CopyKind[];
    return new Set(versions.filter((version) => kinds.every((kind) => names.has(nameOf(version, kind)))));
  }

  read(version: string, kind: CopyKind): Promise<Uint8Array<ArrayBuffer> | null> {
    return Deno.readFile(join(this.#folder, nameOf(version, kind))).catch(() => null);
  }

  /** False if the copy can't be written. It appears under its name only once it is complete. */
  async write(version: string, kind: CopyKind, bytes: Uint8Array): Promise<boolean> {
    const part = join(this.#folder, `${version}.${crypto.randomUUID()}.part`);
    try {
      await Deno.mkdir(this.#folder, { recursive: true });
      await Deno.writeFile(part, bytes);
      await Deno.rename(part, join(this.#folder, nameOf(version, kind)));
      return true;
    } catch {
      await Deno.remove(part).catch(() => {});
      return false;
    }
  }

  /** Deletes the copies of pictures that were replaced or removed. */
  async keepOnly(versions: string[]): Promise<void> {
    const wanted = new Set(versions);
    for (const name of await plainFiles(this.#folder)) {
      if (!wanted.has(name.split(".")[0])) await Deno.remove(join(this.#folder, name)).catch(() => {});
    }
  }
}

function nameOf(version: string, kind: CopyKind): string {
  return `${version}.${kind}-${COPIES[kind].side}.jpg`;
}
