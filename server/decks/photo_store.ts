// The photos of decks, each kept once under the hash of its bytes.
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { pictureType } from "../../game/pictures/picture.ts";
import type { Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import type { DeckShares, Payer } from "./shares.ts";

/** Kept apart from the photo, so that a start reads only these. `at` is when it last arrived. */
type Entry = { v: number; size: number; at: number; payer?: Payer };

/** What a photo counts as at least, which bounds how many there can be. */
const LEAST_WEIGHT = 4096;

export function photoWeight(size: number): number {
  return Math.max(size, LEAST_WEIGHT);
}

/** A small file can describe a picture that fills a phone's memory, so its size in pixels is checked too. */
export function isDeckPhoto(bytes: Uint8Array): boolean {
  if (bytes.length > LIMITS.deckPhoto || pictureType(bytes) !== "image/jpeg") return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    const startsFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (!startsFrame) continue;
    const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
    return height === width && width > 0 && width <= SERVER_LIMITS.deckPhotoSide;
  }
  return false;
}

/** The deck store makes every change, one at a time. */
export class DeckPhotoStore {
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly database: Database, private readonly shares: DeckShares) {}

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["deck-photo-entry"])) {
      const entry = decodeStored<Entry>("deckIndex", value);
      if (entry) this.#note(key[1] as string, entry);
    }
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  arrivedAt(id: string): number | undefined {
    return this.#entries.get(id)?.at;
  }

  async get(id: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const bytes = this.has(id) ? await this.database.read(["deck-photo", id]) : null;
    return bytes && new Uint8Array(bytes);
  }

  /** A photo that is kept already stays in the share of whoever sent it first. */
  async put(id: string, bytes: Uint8Array, now: number, payer: Payer | undefined): Promise<boolean> {
    const first = this.#entries.get(id) ?? { payer };
    const entry = { v: versionOf("deckIndex"), size: bytes.length, at: now, payer: first.payer };
    const written = await this.database.write([
      { key: ["deck-photo-entry", id], value: encode(entry) },
      ...this.has(id) ? [] : [{ key: ["deck-photo", id], value: bytes }],
    ]);
    if (written) this.#note(id, entry);
    return written;
  }

  /** Deletes the photos that arrived before a time and that no deck shows. */
  dropUnused(before: number, used: Set<string>): Promise<boolean> {
    return this.drop((id, at) => at < before && !used.has(id));
  }

  /** Returns false if the database failed. */
  async drop(isUnwanted: (id: string, arrivedAt: number) => boolean): Promise<boolean> {
    for (const [id, { size, at, payer }] of this.#entries) {
      if (!isUnwanted(id, at)) continue;
      const keys = [["deck-photo-entry", id], ["deck-photo", id]];
      if (!await this.database.write(keys.map((key) => ({ key, value: null })))) return false;
      this.#entries.delete(id);
      this.shares.count(payer, -photoWeight(size));
    }
    return true;
  }

  #note(id: string, entry: Entry): void {
    if (!this.has(id)) this.shares.count(entry.payer, photoWeight(entry.size));
    this.#entries.set(id, entry);
  }
}
