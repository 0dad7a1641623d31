// The players. All are in memory, so that a room's greeting is answered without a read.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { ulid } from "ulid";
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Player, PlayerRefusal } from "../../game/players/player.ts";
import { sha256 } from "../sha256.ts";
import type { Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { Queue } from "../../game/core/queue.ts";

/** `proved`: it made the player, or was last let in by the PIN or the host. */
export type Device = { token: string; proved: boolean };

export type StoredPlayer = Omit<Player, "hasPin"> & {
  /** What seats, decks and records are kept under. New ones take the first; the rest came with guests and merges. */
  secrets: string[];
  devices: Device[];
  pin: { hash: string; misses: number; lockedUntil: number } | null;
  /** The token that last entered each of the latest rooms, where that isn't the seat's own secret. */
  entered: { room: string; token: string }[];
};

/** What stays of a player who was deleted, or merged `into` another, so that their devices can be told. */
type Gone = { id: string; gone: true; into?: string };
type Entry = StoredPlayer | Gone;

/** What a change comes to: the entries to write, all or nothing, or why not. */
type Decision = Entry[] | PlayerRefusal;

/** KV takes 1,000 changes in one write, and an entry is two. */
const WRITE_BATCH = 250;

export class PlayerStore {
  readonly #players = new Map<string, StoredPlayer>();
  readonly #gone = new Map<string, Gone>();
  readonly #byToken = new Map<string, StoredPlayer>();
  readonly #bySecret = new Map<string, StoredPlayer>();
  readonly #queue = new Queue();

  constructor(private readonly database: Database, private readonly most: number = LIMITS.players) {}

  async recover(): Promise<void> {
    for await (const { value } of this.database.scan(["player"])) {
      const stored = decodeStored<{ v: number; entry: Entry }>("player", value);
      if (stored) this.#index(stored.entry);
    }
  }

  /** Follows merges. */
  get(id: string): StoredPlayer | undefined {
    const into = this.#gone.get(id)?.into;
    return into ? this.get(into) : this.#players.get(id);
  }

  wasDeleted(id: string): boolean {
    return this.#gone.has(id) && !this.get(id);
  }

  withToken(token: string | null): StoredPlayer | undefined {
    return this.#byToken.get(token ?? "");
  }

  withSecret(secret: string | undefined): StoredPlayer | undefined {
    return this.#bySecret.get(secret ?? "");
  }

  /** The same from each of a player's devices. A guest's is their token. */
  secretOf(token: string): string {
    const player = this.withToken(token);
    if (player) return player.secrets[0];
    // A device that was signed out may still know a secret, as its own token, and must get nothing by it.
    return this.withSecret(token) ? sha256(token).slice(0, 32) : token;
  }

  list(group?: string): StoredPlayer[] {
    return [...this.#players.values()].filter((player) => group === undefined || player.group === group);
  }

  groups(): string[] {
    return [...new Set(this.list().flatMap(({ group }) => group ?? []))].sort();
  }

  /**
   * Changes run one after another: `decide` sees every earlier one, and what it returns is in memory once it is on
   * disk. Resolves with the first player that was written, if any.
   */
  change(decide: () => Decision | Promise<Decision>): Promise<StoredPlayer | PlayerRefusal | null> {
    return this.#queue.run(async () => {
      const entries = await decide();
      if (typeof entries === "string") return entries;
      const newcomers = entries.filter(({ id }) => !this.#players.has(id)).length;
      if (newcomers > 0 && this.#players.size + newcomers > this.most) return "players-full";
      for (let from = 0; from < entries.length; from += WRITE_BATCH) {
        if (!await this.#write(entries.slice(from, from + WRITE_BATCH))) return "player-not-kept";
      }
      return entries.find((entry): entry is StoredPlayer => !("gone" in entry)) ?? null;
    });
  }

  /** Changes one player, as they are when its turn comes. */
  async update(
    id: string,
    decide: (player: StoredPlayer) => Partial<StoredPlayer> | PlayerRefusal,
  ): Promise<StoredPlayer | PlayerRefusal> {
    const changed = await this.change(() => {
      const player = this.get(id);
      if (!player) return "unknown-player";
      const changes = decide(player);
      return typeof changes === "string" ? changes : [{ ...player, ...changes }];
    });
    return changed!;
  }

  async #write(entries: Entry[]): Promise<boolean> {
    const changes = entries.map((entry) => ({
      key: ["player", entry.id],
      value: encode({ v: versionOf("player"), entry }),
    }));
    if (!await this.database.write(changes)) return false;
    for (const { id } of entries) this.#unindex(id);
    for (const entry of entries) this.#index(entry);
    return true;
  }

  #unindex(id: string): void {
    const player = this.#players.get(id);
    for (const { token } of player?.devices ?? []) this.#byToken.delete(token);
    for (const secret of player?.secrets ?? []) this.#bySecret.delete(secret);
  }

  #index(entry: Entry): void {
    if ("gone" in entry) {
      this.#players.delete(entry.id);
      this.#gone.set(entry.id, entry);
      return;
    }
    this.#players.set(entry.id, entry);
    for (const { token } of entry.devices) this.#byToken.set(token, entry);
    for (const secret of entry.secrets) this.#bySecret.set(secret, entry);
  }
}

/** A device's token becomes the secret, so that the seats and decks that it had as a guest stay its own. */
export function newPlayer(name: string, avatar: number, token?: string): StoredPlayer {
  return {
    id: ulid(),
    name,
    avatar,
    group: null,
    seenAt: token ? Date.now() : null,
    secrets: [token ?? bytesToHex(randomBytes(16))],
    devices: token ? [{ token, proved: true }] : [],
    pin: null,
    entered: [],
  };
}

export function isProved({ devices }: StoredPlayer, token: string): boolean {
  return devices.some((device) => device.token === token && device.proved);
}

export function publicOf({ id, name, avatar, group, pin, seenAt }: StoredPlayer): Player {
  return { id, name, avatar, group, hasPin: pin !== null, seenAt };
}
