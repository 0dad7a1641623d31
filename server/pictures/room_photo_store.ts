// The photos that rooms' owners have uploaded. A room has those that its rounds are played on, and one on offer,
// which has been uploaded but not yet picked.
import { ulid } from "ulid";
import { SERVER_LIMITS } from "../limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import type { RoomState } from "../../game/room/state.ts";
import type { Change, Database } from "../db/database.ts";
import type { Sender } from "../http/rate_limits.ts";

/** A restart forgets the senders. */
type Photo = { id: string; bytes: Uint8Array<ArrayBuffer>; isPicked: boolean; sender?: Sender };
type NoRoom = "own-photos-full" | "pictures-full";

export class PhotoStore {
  /** Each room's photos, oldest first. */
  readonly #photos = new Map<string, Photo[]>();

  constructor(private readonly database: Database) {}

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["photo"])) {
      const [, room, id] = key as string[];
      this.#photos.set(room, [...this.#of(room), { id, bytes: new Uint8Array(value), isPicked: false }]);
    }
  }

  async keepOnlyRooms(isOpen: (room: string) => boolean): Promise<void> {
    for (const room of [...this.#photos.keys()]) if (!isOpen(room)) await this.forgetRoom(room);
  }

  /** Without an id, the room's newest. */
  get(room: string, id?: string): Photo | undefined {
    return this.#of(room).findLast((photo) => id === undefined || photo.id === id);
  }

  /** Replaces the photo on offer, unless the sender or the host has no room for it. */
  async put(room: string, bytes: Photo["bytes"], sender: Sender): Promise<{ id: string } | Refusal<NoRoom>> {
    const refused = this.#refusalFor(room, bytes.length, sender);
    if (refused) return { refused };
    const id = ulid();
    const removals = this.#forget(room, ({ isPicked }) => !isPicked);
    this.#photos.set(room, [...this.#of(room), { id, bytes, isPicked: false, sender }]);
    await this.database.writeOrWait([...removals, { key: ["photo", room, id], value: bytes }]);
    return { id };
  }

  /** Notes which photos the rooms have picked, and deletes those that they have since given up. */
  followRooms(rooms: ReadonlyMap<string, { state: RoomState }>): void {
    for (const [room, photos] of this.#photos) {
      const state = rooms.get(room)?.state;
      if (!state) continue;
      const pictures = picturesOf(state);
      const picked = photos.filter(({ id }) => pictures.some((picture) => picture.endsWith(id)));
      for (const photo of picked) photo.isPicked = true;
      const isGivenUp = (photo: Photo): boolean => photo.isPicked && !picked.includes(photo);
      if (photos.some(isGivenUp)) this.#remove(room, isGivenUp);
    }
  }

  withdrawOffer(room: string): Promise<void> {
    return this.#remove(room, ({ isPicked }) => !isPicked);
  }

  forgetRoom(room: string): Promise<void> {
    return this.#remove(room, () => true);
  }

  /** Anyone can make up tokens, so an address has a share too. The last of the space is the host's alone. */
  #refusalFor(room: string, size: number, { token, peer, isHost }: Sender): NoRoom | null {
    const staying = [...this.#photos].flatMap(([other, photos]) =>
      photos.filter(({ isPicked }) => other !== room || isPicked)
    );
    const passes = (limit: number, counts: (sender?: Sender) => boolean): boolean =>
      staying.reduce((sum, { bytes, sender }) => sum + (counts(sender) ? bytes.length : 0), size) > limit;
    const { roomPicturesInAll: inAll, roomPicturesPerSender: share, roomPicturesPerAddress } = SERVER_LIMITS;
    if (isHost) return passes(inAll, () => true) ? "pictures-full" : null;
    if (passes(share, (sender) => sender?.token === token)) return "own-photos-full";
    const isFull = passes(roomPicturesPerAddress, (sender) => sender?.peer === peer && !sender.isHost) ||
      passes(inAll - share, () => true);
    return isFull ? "pictures-full" : null;
  }

  async #remove(room: string, isUnwanted: (photo: Photo) => boolean): Promise<void> {
    const removals = this.#forget(room, isUnwanted);
    if (removals.length > 0) await this.database.writeOrWait(removals);
  }

  #of(room: string): Photo[] {
    return this.#photos.get(room) ?? [];
  }

  #forget(room: string, isUnwanted: (photo: Photo) => boolean): Change[] {
    const photos = this.#of(room);
    const kept = photos.filter((photo) => !isUnwanted(photo));
    if (kept.length > 0) this.#photos.set(room, kept);
    else this.#photos.delete(room);
    return photos.filter(isUnwanted).map(({ id }) => ({ key: ["photo", room, id], value: null }));
  }
}

/** The pictures that the room is set to, for this match and for the rounds of its series. */
function picturesOf({ settings, series }: RoomState): string[] {
  return [settings.picture, ...series?.playlist.map(({ game }) => game.picture) ?? []];
}
