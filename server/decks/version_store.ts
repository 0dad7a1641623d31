// The versions of decks. Each is written once, in pages, because a long deck is more than one write can hold.
import { Buffer } from "node:buffer";
import { type Deck, formatDeckRef, photosOf } from "../../game/decks/deck.ts";
import { formatOf } from "../../game/decks/file.ts";
import { versionOf } from "../../game/core/formats.ts";
import type { Database } from "../db/database.ts";
import { decodeStored, encode, expectOwnKey } from "../db/stored_json.ts";
import type { DeckShares, Payer } from "./shares.ts";

/** Written before the pages, so that a save which was cut short can be found and erased. */
type Entry = { v: number; id: string; version: number; size: number; photos: string[]; payer?: Payer };

const PAGE_BYTES = 600_000;
/** What a version counts as beyond its own bytes. It also bounds how many there can be. */
export const OVERHEAD = 8192;
/** A whole class asks for one deck at once. */
const DECKS_CACHED = 8;

export function storedForm(deck: Deck): Uint8Array {
  return encode({ v: formatOf(deck.cards), ...deck });
}

/** The deck store makes every change, one at a time. */
export class DeckVersionStore {
  readonly #entries = new Map<string, Entry>();
  readonly #byPhoto = new Map<string, Set<Entry>>();
  readonly #recent = new Map<string, Promise<Deck | null>>();

  constructor(private readonly database: Database, private readonly shares: DeckShares) {}

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["deck-version"])) {
      const entry = decodeStored<Entry>("deckIndex", value);
      if (!entry) continue;
      expectOwnKey(key, entry.id, entry.version);
      this.#note(entry);
    }
  }

  usedPhotos(): Set<string> {
    return new Set(this.#byPhoto.keys());
  }

  hasPhotos(deck: string): boolean {
    return [...this.#entries.values()].some(({ id, photos }) => id === deck && photos.length > 0);
  }

  /** The ids of the decks that show a photo in any version. */
  decksShowing(photo: string): string[] {
    return [...new Set([...this.#byPhoto.get(photo) ?? []].map(({ id }) => id))];
  }

  get(id: string, version: number): Promise<Deck | null> {
    const ref = formatDeckRef({ id, version });
    if (!this.#entries.has(ref)) return Promise.resolve(null);
    const deck = this.#recent.get(ref) ?? this.#read(id, version).catch((error) => {
      this.#recent.delete(ref);
      throw error;
    });
    this.#recent.delete(ref);
    this.#recent.set(ref, deck);
    if (this.#recent.size > DECKS_CACHED) this.#recent.delete([...this.#recent.keys()][0]);
    return deck;
  }

  /** `bytes` are the deck's `storedForm`. Returns false if the database failed. */
  async put(deck: Deck, bytes: Uint8Array, payer: Payer | undefined): Promise<boolean> {
    const { id, version } = deck;
    const entry = {
      v: versionOf("deckIndex"),
      id,
      version,
      size: bytes.length,
      photos: photosOf(deck.cards),
      payer,
    };
    const key = ["deck-version", id, version];
    const cleared = { key: ["deck-page", id, version], value: null };
    if (!await this.database.write([cleared, { key, value: encode(entry) }])) return false;
    this.#note(entry);
    for (let page = 0; page * PAGE_BYTES < bytes.length; page++) {
      const value = bytes.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
      if (!await this.database.write([{ key: ["deck-page", id, version, page], value }])) {
        return false;
      }
    }
    return true;
  }

  /** Returns false if the database failed. */
  async erase(isUnwanted: (id: string, version: number) => boolean): Promise<boolean> {
    for (const [ref, { id, version }] of this.#entries) {
      if (!isUnwanted(id, version)) continue;
      const keys = [["deck-version", id, version], ["deck-page", id, version]];
      if (!await this.database.write(keys.map((key) => ({ key, value: null })))) return false;
      this.#forget(ref);
    }
    return true;
  }

  async #read(id: string, version: number): Promise<Deck | null> {
    const pages: Uint8Array[] = [];
    for await (const { value } of this.database.scan(["deck-page", id, version])) pages.push(value);
    if (pages.length === 0) return null;
    const stored = decodeStored<Deck & { v: number }>("deck", Buffer.concat(pages));
    if (!stored) return null;
    const { v: _, ...deck } = stored;
    return deck;
  }

  #note(entry: Entry): void {
    this.#forget(formatDeckRef(entry));
    this.#entries.set(formatDeckRef(entry), entry);
    this.shares.count(entry.payer, entry.size + OVERHEAD);
    for (const photo of entry.photos) {
      this.#byPhoto.set(photo, (this.#byPhoto.get(photo) ?? new Set()).add(entry));
    }
  }

  #forget(ref: string): void {
    const entry = this.#entries.get(ref);
    if (!entry) return;
    this.shares.count(entry.payer, -entry.size - OVERHEAD);
    for (const photo of entry.photos) {
      const showing = this.#byPhoto.get(photo);
      if (showing?.delete(entry) && showing.size === 0) this.#byPhoto.delete(photo);
    }
    this.#entries.delete(ref);
    this.#recent.delete(ref);
  }
}
