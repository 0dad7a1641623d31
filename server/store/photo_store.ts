// The photo that a room's owner has uploaded: one for each room, kept for as long as the room is.
import { ulid } from "ulid";
import { LIMITS } from "../../game/limits.ts";
import type { Change, Database } from "./database.ts";

type Photo = { id: string; bytes: Uint8Array<ArrayBuffer> };

export class PhotoStore {
  readonly #photos = new Map<string, Photo>();

  constructor(private readonly database: Database) {}

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["photo"])) {
      const [, room, id] = key as string[];
      this.#photos.set(room, { id, bytes: new Uint8Array(value) });
    }
  }

  /** Deletes the photos of rooms that are gone. */
  async keepOnly(isOpen: (room: string) => boolean): Promise<void> {
    for (const room of [...this.#photos.keys()]) if (!isOpen(room)) await this.remove(room);
  }

  get(room: string): Photo | undefined {
    return this.#photos.get(room);
  }

  /** The photo's id, or null if the photos of all rooms together would pass their limit. */
  async put(room: string, bytes: Photo["bytes"]): Promise<string | null> {
    let total = bytes.length;
    for (const [other, photo] of this.#photos) if (other !== room) total += photo.bytes.length;
    if (total > LIMITS.roomPicturesInAll) return null;
    const id = ulid();
    const removal = this.#forget(room);
    this.#photos.set(room, { id, bytes });
    await this.database.write([...removal, { key: ["photo", room, id], value: bytes }]);
    return id;
  }

  async remove(room: string): Promise<void> {
    if (this.#photos.has(room)) await this.database.write(this.#forget(room));
  }

  #forget(room: string): Change[] {
    const photo = this.#photos.get(room);
    this.#photos.delete(room);
    return photo ? [{ key: ["photo", room, photo.id], value: null }] : [];
  }
}
