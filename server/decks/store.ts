// The host's decks: who made each, which version is its newest, and how much room they all take.
import { ulid } from "ulid";
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import {
  type Deck,
  type DeckContent,
  formatDeckRef,
  type ListedDeck,
  parseDeckRef,
  photosOf,
  summarise,
} from "../../game/decks/deck.ts";
import { findReadyDeck, READY_DECKS } from "../../game/decks/ready.ts";
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import type { SavedRoom } from "../../game/room/saved.ts";
import type { RoomState } from "../../game/room/state.ts";
import { sha256 } from "../sha256.ts";
import type { Database } from "../db/database.ts";
import { decodeStored, encode, expectOwnKey } from "../db/stored_json.ts";
import { type Caller, type Head, makersOf, mayChange, originOf, roomsWith } from "./heads.ts";
import { DeckPhotoStore, photoWeight } from "./photo_store.ts";
import { DeckShares, payerOf, type ShareRefusal } from "./shares.ts";
import { DeckVersionStore, OVERHEAD, storedForm } from "./version_store.ts";
import { type StoredPlayer, tappedSecret } from "../players/stored_player.ts";
import { Queue } from "../../game/core/queue.ts";

export type Saved = { id: string; version: number };
type StoreRefusal = Refusal<DeckApiRefusal>;
/** What is to be added and, for a save, the deck that it is part of. */
type Addition = { bytes: number; decks: number; deck?: Deck };

const HOUR = 60 * 60 * 1000;
/** How long a photo waits for the deck that is being made with it. */
const PHOTO_WAIT = 7 * 24 * HOUR;

export class DeckStore {
  readonly photos: DeckPhotoStore;
  readonly #versions: DeckVersionStore;
  readonly #shares: DeckShares;
  readonly #heads = new Map<string, Head>();
  readonly #queue = new Queue();
  #rooms: ReadonlyMap<string, { state: RoomState }> = new Map();
  #sweptAt = -Infinity;
  /** The decks that a newer release has written. Their versions and photos would look unused. */
  readonly #newer = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly now: () => number = Date.now,
    capacity: number = LIMITS.decksInAll,
  ) {
    this.#shares = new DeckShares(capacity, now);
    this.photos = new DeckPhotoStore(database, this.#shares);
    this.#versions = new DeckVersionStore(database, this.#shares);
  }

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["deck"])) {
      const head = decodeStored<Head>("deckIndex", value);
      if (head) expectOwnKey(key, head.newest.id);
      if (head) this.#heads.set(key[1] as string, head);
      else this.#newer.add(key[1] as string);
    }
    await this.#versions.recover();
    await this.photos.recover();
  }

  get bytes(): number {
    return this.#shares.bytes;
  }

  /** Why the caller has no room for a new deck with so many bytes of photos. It is asked before a long upload. */
  whyNoRoom(caller: Caller, bytes = 0): Promise<StoreRefusal | null> {
    return this.#queue.run(async () => {
      await this.#sweep();
      const refused = await this.#makeRoom(caller, { bytes: bytes + OVERHEAD, decks: 1 });
      return refused && { refused };
    });
  }

  /** Whether the id is that of a deck which the caller may not change. */
  isAnothers(id: string, caller: Caller): boolean {
    return this.#heads.has(id) && !this.mayChange(id, caller);
  }

  followRooms(rooms: ReadonlyMap<string, { state: RoomState }>): void {
    this.#rooms = rooms;
  }

  noteRoom({ state: { series, match, settings } }: SavedRoom): void {
    const ref = series && match && settings.deck;
    if (!ref || !this.#headOf(ref) || this.#headOf(ref)!.isInReport) return;
    this.#queue.run(async () => {
      const head = this.#headOf(ref);
      if (head && !head.isInReport) await this.#write({ ...head, isInReport: true });
    });
  }

  keepOnlyRooms(isOpen: (room: string) => boolean): Promise<void> {
    return this.#queue.run(async () => {
      for (const [id, head] of this.#heads) {
        if (head.rooms?.every(isOpen)) continue;
        await this.#write({
          ...head,
          rooms: head.rooms?.filter(isOpen) ?? roomsWith(id, this.#rooms.values()),
        });
      }
    });
  }

  /** A room's maker chooses its id, so the next room of this id must inherit nothing. */
  forgetRoom(closed: string): Promise<void> {
    return this.keepOnlyRooms((room) => room !== closed);
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** A ref with a version is answered also after an edit or a delete. `mayRead` says who may have it. */
  async get(ref: string): Promise<Deck | null> {
    const { id, version } = parseDeckRef(ref) ?? { id: "", version: null };
    const ready = findReadyDeck(id);
    if (ready) return (version ?? ready.version) === ready.version ? ready : null;
    const head = this.#heads.get(id);
    if (!head || (version === null ? head.deleted : version > head.newest.version)) return null;
    return await this.#versions.get(id, version ?? head.newest.version);
  }

  /** The ref of a deck's latest version. One that names no version of the host's decks stays as it is. */
  newest(ref: string): string {
    const newest = this.#headOf(ref)?.newest;
    return newest && (parseDeckRef(ref)!.version ?? 0) <= newest.version ? formatDeckRef(newest) : ref;
  }

  /** Its link opens a deck to anyone, until it is deleted. */
  mayRead(ref: string, caller: Caller): boolean {
    const head = this.#headOf(ref);
    return !head?.deleted || mayChange(head, caller);
  }

  /** A room plays on with a deck that was deleted under it, but no other room takes that deck up. */
  mayPlay(ref: string, room: string | undefined): boolean {
    const head = this.#headOf(ref);
    return !head?.deleted || (head.rooms ?? []).some((holder) => holder === room);
  }

  /** A photo is hidden once only deleted decks show it, unless someone has just sent it again for a new deck. */
  maySeePhoto(photo: string, caller: Caller, room?: string): boolean {
    const arrivedAt = this.photos.arrivedAt(photo);
    if (arrivedAt === undefined) return false;
    const heads = this.#versions.decksShowing(photo).flatMap((id) => this.#heads.get(id) ?? []);
    if (heads.some((head) => this.mayPlay(head.newest.id, room) || mayChange(head, caller))) return true;
    return heads.length === 0 ||
      (this.now() - arrivedAt < PHOTO_WAIT && heads.every(({ at }) => at < arrivedAt));
  }

  mayChange(id: string, caller: Caller): boolean {
    const head = this.#heads.get(id);
    return head !== undefined && mayChange(head, caller);
  }

  /** The caller's, the host's and the ready decks, the last saved first. `everyone` adds all others. */
  list(caller: Caller, everyone = false): ListedDeck[] {
    const made = [...this.#heads.values()].filter(({ deleted }) => !deleted).sort((a, b) => b.at - a.at)
      .map((head) => ({ ...head.newest, origin: originOf(head, caller) }));
    return [
      ...made.filter(({ origin }) => everyone || origin !== "other"),
      ...READY_DECKS.map((deck) => ({ ...summarise(deck), origin: "ready" as const })),
    ];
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
      if (this.isAnothers(id, caller)) return { refused: "not-maker" };
      const current = await this.get(id);
      if (current && isSame(current, content)) return { id, version: current.version };
      if (base !== undefined && base !== head?.newest.version) {
        return { refused: head ? "deck-changed" : "no-such-deck" };
      }
      if (!photosOf(content.cards).every((photo) => this.maySeePhoto(photo, caller))) {
        return { refused: "missing-photo" };
      }

      const { name, languages, cards } = content;
      const deck = { id, version: (head?.newest.version ?? 0) + 1, name, languages, cards };
      const bytes = storedForm(deck);
      const put = () => this.#versions.put(deck, bytes, payerOf(caller));
      const addition = { bytes: bytes.length + OVERHEAD, decks: current ? 0 : 1, deck };
      const refusal = await this.#addWithinShare(caller, addition, put);
      if (refusal) return refusal;
      const { maker, byHost } = head ?? { maker: caller.makers[0] ?? null, byHost: caller.isHost };
      const next = {
        v: versionOf("deckIndex"),
        newest: summarise(deck),
        maker,
        byHost,
        byTeacher: caller.isHost ? head?.byTeacher : caller.isTeacher,
        isInReport: head?.isInReport,
        at: this.now(),
        deleted: false,
        rooms: [],
      };
      return await this.#write(next) ? { id, version: deck.version } : { refused: "deck-not-kept" };
    });
  }

  addPhoto(bytes: Uint8Array, caller: Caller): Promise<{ photo: string } | StoreRefusal> {
    return this.#queue.run(async () => {
      await this.#sweep();
      const photo = sha256(bytes);
      const put = () => this.photos.put(photo, bytes, this.now(), payerOf(caller));
      if (this.photos.has(photo)) return await put() ? { photo } : { refused: "deck-not-kept" };
      return await this.#addWithinShare(caller, { bytes: photoWeight(bytes.length), decks: 0 }, put) ??
        { photo };
    });
  }

  /** Takes a deck off the lists and ends its link. Its versions stay for its maker, and for the rooms that have it. */
  remove(id: string, caller: Caller): Promise<StoreRefusal | null> {
    return this.#queue.run(async () => {
      const head = this.#heads.get(id);
      if (!head) return { refused: findReadyDeck(id) ? "not-maker" : "no-such-deck" };
      if (!this.mayChange(id, caller)) return { refused: "not-maker" };
      if (head.deleted) return null;
      const rooms = roomsWith(id, this.#rooms.values());
      return await this.#write({ ...head, deleted: true, at: this.now(), rooms })
        ? null
        : { refused: "deck-not-kept" };
    });
  }

  /** Unlike `remove`, this leaves nothing: no version, and no photo that only these decks showed. */
  forgetPlayer(player: StoredPlayer): Promise<boolean> {
    return this.#queue.run(async () => {
      const tokens = [player.secrets[0], ...player.devices.map(({ token }) => token)];
      const makers = makersOf([...player.secrets, ...tokens.map((token) => tappedSecret(player, token))]);
      const ids = [...this.#heads].flatMap(([id, head]) => originOf(head, { makers }) === "own" ? [id] : []);
      return ids.length === 0 || await this.#erase(ids);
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

  async #addWithinShare(
    caller: Caller,
    addition: Addition,
    put: () => Promise<boolean>,
  ): Promise<StoreRefusal | null> {
    const refused = await this.#makeRoom(caller, addition);
    if (refused) return { refused };
    if (!await put()) return { refused: "deck-not-kept" };
    this.#shares.noteAdded(caller, [...this.#heads.values()], addition.bytes, addition.decks);
    return null;
  }

  /** While the caller's share is too full, erases the decks that they have deleted, the earliest first. */
  async #makeRoom(caller: Caller, { bytes, decks, deck }: Addition): Promise<ShareRefusal | null> {
    const refusal = () => this.#shares.refusal(caller, [...this.#heads.values()], bytes, decks);
    if (refusal() !== "deck-share-full") return refusal();
    const needed = photosOf(deck?.cards ?? []);
    const spare = [...this.#heads.values()]
      .filter((head) =>
        originOf(head, caller) === "own" && head.newest.id !== deck?.id && this.#isSpare(head)
      )
      .sort((a, b) => a.at - b.at);
    for (const { newest, at } of spare) {
      // A photo that has arrived again since is in somebody's draft.
      await this.#erase([newest.id], (photo, arrivedAt) => arrivedAt > at || needed.includes(photo));
      if (refusal() !== "deck-share-full") break;
    }
    return refusal();
  }

  /** Whether the deck is deleted, and neither a room nor a report needs it. A report has its own copy of the words. */
  #isSpare({ deleted, rooms, isInReport, newest }: Head): boolean {
    return deleted && rooms?.length === 0 && !(isInReport && this.#versions.hasPhotos(newest.id));
  }

  /** Erases decks, and the photos that only they showed. Returns false if the database failed. */
  async #erase(ids: string[], stays?: (photo: string, arrivedAt: number) => boolean): Promise<boolean> {
    // The photos go first, since only the versions say whose they are.
    const goes = (photo: string, at: number): boolean => {
      const decks = this.#versions.decksShowing(photo);
      return decks.length > 0 && decks.every((id) => ids.includes(id)) && !stays?.(photo, at);
    };
    if (this.#newer.size === 0 && !await this.photos.drop(goes)) return false;
    if (!await this.#versions.erase((id) => ids.includes(id))) return false;
    for (const id of ids) {
      if (!await this.database.write([{ key: ["deck", id], value: null }])) return false;
      this.#heads.delete(id);
    }
    return true;
  }

  /** Erases saves that were cut short, and photos that no deck took. */
  async #sweep(): Promise<void> {
    if (this.#newer.size > 0 || this.now() - this.#sweptAt < HOUR) return;
    this.#sweptAt = this.now();
    await this.#versions.erase((id, version) => version > (this.#heads.get(id)?.newest.version ?? 0));
    await this.photos.dropUnused(this.now() - PHOTO_WAIT, this.#versions.usedPhotos());
  }

  #headOf(ref: string): Head | undefined {
    return this.#heads.get(parseDeckRef(ref)?.id ?? "");
  }

  async #write(head: Head): Promise<boolean> {
    const written = await this.database.write([{ key: ["deck", head.newest.id], value: encode(head) }]);
    if (written) this.#heads.set(head.newest.id, head);
    return written;
  }
}

function isSame(a: DeckContent, b: DeckContent): boolean {
  const text = ({ name, cards, languages }: DeckContent): string =>
    JSON.stringify([name, cards, languages.front, languages.back]);
  return text(a) === text(b);
}
