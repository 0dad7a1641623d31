// The secret that makes its holder the host. It is a file of its own, so no backup holds it and no restore changes it.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bytesToHex } from "@noble/hashes/utils.js";
import { isHostKey } from "../../game/host/key.ts";
import { sha256 } from "../sha256.ts";
import type { DataFolder } from "./data_folder.ts";

export class HostKey {
  #text: string;

  /** Makes a key if the folder has none. One that can't be written lasts for this run. */
  constructor(private readonly folder: DataFolder) {
    const stored = readHostKey(folder);
    this.#text = stored ?? newKey();
    if (stored === null) this.#write(this.#text);
  }

  get text(): string {
    return this.#text;
  }

  /** Hashes are compared, so the time that it takes says nothing about the key. */
  matches(offered: string | null | undefined): boolean {
    return typeof offered === "string" && sha256(offered) === sha256(this.#text);
  }

  /** Changes nothing and gives false if the old key would come back from its file at the next start. */
  replace(): boolean {
    const text = newKey();
    if (!this.#write(text) && readHostKey(this.folder) !== null) return false;
    this.#text = text;
    return true;
  }

  /** Writes the key into a folder that has lost it. */
  keep(): void {
    if (readHostKey(this.folder) === null) this.#write(this.#text);
  }

  /** The rename makes the write atomic. A leftover file is removed first, since it would keep its permissions. */
  #write(text: string): boolean {
    if (this.folder.isNewer || this.folder.lock.isLost) return false;
    const file = fileIn(this.folder);
    try {
      rmSync(`${file}.new`, { force: true });
      Deno.writeTextFileSync(`${file}.new`, text, { mode: 0o600 });
      Deno.renameSync(`${file}.new`, file);
      return true;
    } catch {
      return false;
    }
  }
}

/** Null if the file is missing, empty or damaged. */
export function readHostKey(folder: DataFolder): string | null {
  try {
    const text = Deno.readTextFileSync(fileIn(folder)).trim();
    return isHostKey(text) ? text : null;
  } catch {
    return null;
  }
}

function fileIn(folder: DataFolder): string {
  return join(folder.path, "host.key");
}

function newKey(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
