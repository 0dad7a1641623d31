// Keeps two servers off one data folder, where each would overwrite what the other stores.
//
// A lock is on a file and not on its name, so it guards nothing once that file is deleted. Where the system allows
// it the folder itself is locked too, and a server locks anew before it writes into a folder that was made again.
import { join } from "node:path";
import { within } from "../timers.ts";

/** A lock that isn't had within this time is another copy's. */
const RENEW_TIME = 2000;

export class FolderLock {
  readonly #file: string;
  readonly #paths: string[];
  /** By their identity. None is ever let go, since a folder that was moved away may be put back. */
  readonly #held = new Map<string | null, Deno.FsFile>();
  #isInUse = false;
  #taking: Promise<boolean> | null = null;
  #isWanted = false;

  constructor(folder: string) {
    this.#file = join(folder, "lianliankan.lock");
    this.#paths = Deno.build.os === "windows" ? [this.#file] : [this.#file, folder];
  }

  get hasFile(): boolean {
    return identityOf(this.#file) !== null;
  }

  /** Nothing that was locked is in its place any more, so what is there now may be another copy's. */
  get isLost(): boolean {
    return this.#held.size > 0 && !this.#paths.some((path) => this.#holds(path));
  }

  /** Waits for the lock. False for a folder that can't be locked, such as an unwritable one. It ends with the process. */
  take(): Promise<boolean> {
    this.#isInUse = this.#isWanted = true;
    return this.#taking ??= this.#lockAll().finally(() => this.#taking = null);
  }

  /** Locks what has been replaced since `take`. False if another copy has it. */
  async renew(): Promise<boolean> {
    if (!this.#isInUse || await within(RENEW_TIME, this.take()) !== null) return true;
    return this.#isWanted = false;
  }

  #holds(path: string): boolean {
    return this.#held.has(identityOf(path));
  }

  /** Nothing counts as held until all is. */
  async #lockAll(): Promise<boolean> {
    const taken = new Map<string, Deno.FsFile>();
    for (const path of this.#paths.filter((path) => !this.#holds(path))) {
      const options = path === this.#file ? { write: true, create: true } : { read: true };
      const file = await Deno.open(path, options).catch(() => null);
      const identity = identityOf(path);
      if (file && identity && await file.lock(true).then(() => true, () => false)) taken.set(identity, file);
      else {
        file?.close();
        if (path === this.#file) return false;
      }
    }
    // A wait can't be called off, so a lock that comes too late is given back.
    for (const [identity, file] of taken) this.#isWanted ? this.#held.set(identity, file) : file.close();
    return this.#isWanted;
  }
}

function identityOf(path: string): string | null {
  try {
    const { dev, ino, birthtime } = Deno.statSync(path);
    return [dev, ino ?? birthtime?.getTime()].join();
  } catch {
    return null;
  }
}
