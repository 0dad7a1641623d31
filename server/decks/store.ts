// The host's decks: who made each, which version is its newest, and how much room they all take.
import { ulid } from "ulid";
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import {
  type Deck,
  type DeckContent,
  type DeckSummary,
  type ListedDeck,
  type Origin,
  parseDeckRef,
  photosOf,
  summarise,
} from "../../game/decks/deck.ts";
import { findReadyDeck, READY_DECKS } from "../../game/decks/ready.ts";
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import { sha256 } from "../sha256.ts";
import type { Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { DeckPhotoStore } from "./photo_store.ts";
import { DeckVersionStore } from "./version_store.ts";
import type { StoredPlayer } from "../players/store.ts";
import { Queue } from "../../game/core/queue.ts";

/** Who is asking. A deck that was made without a secret can be changed only by the host. */
export type Caller = { secret: string | null; isHost: boolean };
export type Saved = { id: string; version: number };
type StoreRefusal = Refusal<DeckApiRefusal>;

/** Writing this is what makes a version count. `maker` is the hash of a secret, and `at` the time of the last save. */
type Head = {
  v: number;
  newest: DeckSummary;
  maker: string | null;
  byHost: boolean;
  at: number;
  deleted: boolean;
};

const HOUR = 60 * 60 * 1000;
/** How long a photo waits for the deck that is being made with it. */
const PHOTO_WAIT = 7 * 24 * HOUR;

export class DeckStore {
  readonly photos: DeckPhotoStore;
  readonly #versions: DeckVersionStore;
  readonly #heads = new Map<string, Head>();
  readonly #queue = new Queue();
  #sweptAt = -Infinity;
  /** The decks that a newer release has written. Their versions and photos would look unused. */
  readonly #newer = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly now: () => number = Date.now,
    private readonly capacity: number = LIMITS.decksInAll,
  ) {
    this.photos = new DeckPhotoStore(database);
    this.#versions = new DeckVersionStore(database);
  }

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["deck"])) {
      const head = decodeStored<Head>("deckIndex", value);
      if (head) this.#heads.set(key[1] as string, head);
      else this.#newer.add(key[1] as string);
    }
    await this.#versions.recover();
    await this.photos.recover();
  }

  get bytes(): number {
    return this.#versions.bytes + this.photos.bytes;
  }

  /** A ref with a version is answered also after an edit or a delete. */
  async get(ref: string): Promise<Deck | null> {
    const { id, version } = parseDeckRef(ref) ?? { id: "", version: null };
    const ready = findReadyDeck(id);
    if (ready) return (version ?? ready.version) === ready.version ? ready : null;
    const head = this.#heads.get(id);
    if (!head || (version === null ? head.deleted : version > head.newest.version)) return null;
    return await this.#versions.get(id, version ?? head.newest.version);
  }

  /** The caller's, the host's and the ready decks, the last saved first. `everyone` adds all others. */
  list(caller: Caller, everyone = false): ListedDeck[] {
    const maker = makerOf(caller.secret);
    const made = [...this.#heads.values()].filter(({ deleted }) => !deleted).sort((a, b) => b.at - a.at)
      .map((head) => ({ ...head.newest, origin: originOf(head, maker) }));
    return [
      ...made.filter(({ origin }) => everyone || origin !== "other"),
      ...READY_DECKS.map((deck) => ({ ...summarise(deck), origin: "ready" as const })),
    ];
  }

  mayChange(id: string, { secret, isHost }: Caller): boolean {
    const head = this.#heads.get(id);
    return head !== undefined && (isHost || originOf(head, makerOf(secret)) === "own");
  }

  /**
   * Makes a deck or its next version. A caller who chooses the id can repeat a save without making a second deck.
   * `base` is the version that was edited, so that one edit doesn't silently undo another.
   */
  save(content: DeckContent, caller: Caller, id = ulid(), base?: number): Promise<Saved | StoreRefusal> {
    return this.#queue.run(async () => {
      if (this.#newer.has(id)) return { refused: "deck-file-newer" };
      await this.#sweep();
      const head = this.#heads.get(id);
      if (head && !this.mayChange(id, caller)) return { refused: "not-maker" };
      const current = await this.get(id);
      if (current && isSame(current, content)) return { id, version: current.version };
      if (base !== undefined && base !== head?.newest.version) {
        return { refused: head ? "deck-changed" : "no-such-deck" };
      }
      if (!current && [...this.#heads.values()].filter(({ deleted }) => !deleted).length >= LIMITS.decks) {
        return { refused: "decks-full" };
      }
      if (!photosOf(content.cards).every((photo) => this.photos.has(photo))) {
        return { refused: "missing-photo" };
      }

      const { name, languages, cards } = content;
      const deck = { id, version: (head?.newest.version ?? 0) + 1, name, languages, cards };
      const refused = await this.#versions.put(deck, this.capacity - this.bytes);
      if (refused) return { refused };
      const { maker, byHost } = head ?? { maker: makerOf(caller.secret), byHost: caller.isHost };
      const next = {
        v: versionOf("deckIndex"),
        newest: summarise(deck),
        maker,
        byHost,
        at: this.now(),
        deleted: false,
      };
      return await this.#write(next) ? { id, version: deck.version } : { refused: "deck-not-kept" };
    });
  }

  addPhoto(bytes: Uint8Array): Promise<{ photo: string } | StoreRefusal> {
    return this.#queue.run(async () => {
      await this.#sweep();
      const photo = sha256(bytes);
      if (!this.photos.has(photo) && this.bytes + bytes.length > this.capacity) {
        return { refused: "decks-full" };
      }
      return await this.photos.put(photo, bytes, this.now()) ? { photo } : { refused: "deck-not-kept" };
    });
  }

  /** Takes a deck off the lists and ends its link. Its versions stay for the saves and reports that name them. */
  remove(id: string, caller: Caller): Promise<StoreRefusal | null> {
    return this.#queue.run(async () => {
      const head = this.#heads.get(id);
      if (!head) return { refused: findReadyDeck(id) ? "not-maker" : "no-such-deck" };
      if (!this.mayChange(id, caller)) return { refused: "not-maker" };
      return await this.#write({ ...head, deleted: true }) ? null : { refused: "deck-not-kept" };
    });
  }

  /** Hands all of one maker's decks to another. Returns false if the database failed. */
  transfer(fromSecret: string, toSecret: string): Promise<boolean> {
    return this.#queue.run(async () => {
      const [from, maker] = [makerOf(fromSecret), makerOf(toSecret)];
      for (const head of [...this.#heads.values()]) {
        if (originOf(head, from) === "own" && !await this.#write({ ...head, maker })) return false;
      }
      return true;
    });
  }

  mergePlayers(from: StoredPlayer, into: StoredPlayer): Promise<boolean> {
    return this.transfer(from.secrets[0], into.secrets[0]);
  }

  /** Unlike `remove`, this leaves nothing: no version, and no photo that only these decks showed. */
  forgetPlayer({ secrets }: StoredPlayer): Promise<boolean> {
    return this.#queue.run(async () => {
      const makers = secrets.map(makerOf);
      const ids = [...this.#heads].flatMap(([id, { maker }]) => makers.includes(maker) ? [id] : []);
      if (ids.length === 0) return true;
      const shown = this.#versions.usedPhotos();
      if (!await this.#versions.erase((id) => ids.includes(id))) return false;
      for (const id of ids) {
        if (!await this.database.write([{ key: ["deck", id], value: null }])) return false;
        this.#heads.delete(id);
      }
      const stillShown = this.#versions.usedPhotos();
      if (this.#newer.size === 0) {
        await this.photos.drop((photo) => shown.has(photo) && !stillShown.has(photo));
      }
      return true;
    });
  }

  /** Frees the room of deleted decks, earlier versions and the photos that only they showed. */
  eraseOld(): Promise<boolean> {
    return this.#queue.run(async () => {
      const isOld = (id: string, version: number): boolean =>
        this.#heads.get(id)?.deleted !== false || this.#heads.get(id)!.newest.version !== version;
      if (this.#newer.size > 0 || !await this.#versions.erase(isOld)) return false;
      for (const [id, { deleted }] of this.#heads) {
        if (deleted && await this.database.write([{ key: ["deck", id], value: null }])) {
          this.#heads.delete(id);
        }
      }
      await this.photos.dropUnused(this.now() - HOUR, this.#versions.usedPhotos());
      return true;
    });
  }

  /** Erases saves that were cut short, and photos that no deck took. */
  async #sweep(): Promise<void> {
    if (this.#newer.size > 0 || this.now() - this.#sweptAt < HOUR) return;
    this.#sweptAt = this.now();
    await this.#versions.erase((id, version) => version > (this.#heads.get(id)?.newest.version ?? 0));
    await this.photos.dropUnused(this.now() - PHOTO_WAIT, this.#versions.usedPhotos());
  }

  async #write(head: Head): Promise<boolean> {
    const written = await this.database.write([{ key: ["deck", head.newest.id], value: encode(head) }]);
    if (written) this.#heads.set(head.newest.id, head);
    return written;
  }
}

function makerOf(secret: string | null): string | null {
  return secret ? sha256(secret) : null;
}

function originOf(head: Head, maker: string | null): Origin {
  return maker !== null && head.maker === maker ? "own" : head.byHost ? "host" : "other";
}

function isSame(a: DeckContent, b: DeckContent): boolean {
  const text = ({ name, cards, languages }: DeckContent): string =>
    JSON.stringify([name, cards, languages.front, languages.back]);
  return text(a) === text(b);
}
