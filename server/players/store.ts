// The players. All are in memory, so that a room's greeting is answered without a read.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { ulid } from "ulid";
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { ListedPlayer, Player, PlayerRefusal } from "../../game/players/player.ts";
import { nameKey } from "../../game/core/text.ts";
import { sha256 } from "../sha256.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { Queue } from "../../game/core/queue.ts";

/** `proved`: it made the player, gave the PIN or was approved. `seenAt` is right to the day. */
export type Device = { token: string; proved: boolean; seenAt: number };

export type StoredPlayer = Omit<Player, "hasPin"> & {
  /** What seats, decks and records are kept under. New ones take the first; the rest came with guests and merges. */
  secrets: string[];
  devices: Device[];
  /** The hashes of the tokens that were signed out, the latest last. */
  signedOut: string[];
  pin: { hash: string; misses: number; lockedUntil: number } | null;
  pinVersion: number;
  teaches: string[];
  /** When a device made them again, on a host that had lost them. */
  remadeAt?: number;
  /** The token that last entered each of the latest rooms, where that isn't the seat's own secret. */
  entered: { room: string; token: string }[];
};

/** What stays of a player who was deleted, or merged `into` another, so that their devices can be told. */
type Gone = { id: string; gone: true; into?: string; tokenHashes?: string[] };
export type Entry = StoredPlayer | Gone;

/** A player and how one of their devices knows them. */
export type SignedIn = { player: StoredPlayer; proved: boolean };

/** A new player has no `before`, and one who was deleted or merged into another has no `after`. */
export type PlayerChange = { before?: StoredPlayer; after?: StoredPlayer };

/** What a change comes to: the entries to write, all or nothing, or why not. */
type Decision = Entry[] | PlayerRefusal;

/** KV takes 1,000 changes and 800 kB in one write, and an entry is two changes. */
const WRITE_BATCH = { entries: 250, bytes: 600_000 };

export class PlayerStore {
  readonly #players = new Map<string, StoredPlayer>();
  readonly #gone = new Map<string, Gone>();
  readonly #byToken = new Map<string, StoredPlayer>();
  readonly #bySecret = new Map<string, StoredPlayer>();
  readonly #bySignedOut = new Map<string, StoredPlayer>();
  readonly #byName = new Map<string, StoredPlayer[]>();
  readonly #deletedTokens = new Set<string>();
  readonly #listeners: ((changes: PlayerChange[]) => void)[] = [];
  readonly #queue = new Queue();

  constructor(
    private readonly database: Pick<Database, "scan" | "write">,
    private readonly most: number = LIMITS.players,
  ) {}

  async recover(): Promise<void> {
    for await (const { value } of this.database.scan(["player"])) {
      const stored = decodeStored<{ v: number; entry: Entry }>("player", value);
      if (stored) this.#index(stored.entry);
    }
  }

  idle(): Promise<void> {
    return this.#queue.run(() => Promise.resolve());
  }

  /** Does work during which no player is merged, deleted or signed out. It must not change players itself. */
  betweenChanges<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.run(work);
  }

  /** The listener hears of each change once it is on disk and in memory. It must not wait for another change. */
  onChange(listener: (changes: PlayerChange[]) => void): void {
    this.#listeners.push(listener);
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

  /** Everyone whose name counts as this one. */
  named(name: string): StoredPlayer[] {
    return this.#byName.get(nameKey(name)) ?? [];
  }

  /** The player from whom this token was signed out. */
  signedOutOf(token: string): StoredPlayer | undefined {
    if (this.withToken(token)) return undefined;
    return this.withSecret(token) ?? this.#bySignedOut.get(hashOfToken(token));
  }

  /** Whose device this is, or why it is nobody's any more. Null for a stranger. */
  standingOf(token: string | null): SignedIn | "signed-out" | "player-deleted" | null {
    if (!token) return null;
    const player = this.withToken(token);
    if (player) return { player, proved: isProved(player, token) };
    if (this.signedOutOf(token)) return "signed-out";
    return this.#deletedTokens.has(hashOfToken(token)) ? "player-deleted" : null;
  }

  /** The secrets whose things the caller may see and change. What it makes belongs under the first. */
  ownersOf(token: string | null): string[] {
    const standing = this.standingOf(token);
    if (!token || typeof standing === "string") return [];
    if (!standing) return [token];
    const { player, proved } = standing;
    if (!proved) return [tappedSecret(player, token)];
    return player.secrets.includes(token) ? [...new Set([token, ...player.secrets])] : player.secrets;
  }

  /** The classes of the teacher whose proved device this is. */
  classesOf(token: string | null): string[] {
    const player = this.withToken(token);
    return player && isProved(player, token!) ? player.teaches : [];
  }

  mayLead(token: string | null, group: string | null): boolean {
    return group !== null && this.classesOf(token).includes(group);
  }

  /** The same from each of a player's devices. A guest's is their token. */
  secretOf(token: string): string {
    const player = this.withToken(token);
    if (player) return player.secrets[0];
    // A device that was signed out may still know a secret, as its own token, and must get nothing by it.
    // It may also have brought in that token's hash, while it could still tap.
    let secret = token;
    while (this.withSecret(secret)) secret = hashOfToken(secret);
    return secret;
  }

  list(group?: string): StoredPlayer[] {
    return [...this.#players.values()].filter((player) => group === undefined || player.group === group);
  }

  /** Every class that has a pupil or a teacher. */
  groups(): string[] {
    return [...new Set(this.list().flatMap(({ group, teaches }) => group ? [group, ...teaches] : teaches))]
      .sort();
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
      for (const batch of batchesOf(entries)) if (!await this.#write(batch)) return "player-not-kept";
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

  async #write({ entries, writes }: Batch): Promise<boolean> {
    if (!await this.database.write(writes)) return false;
    const changes = entries.map((entry) => (
      { before: this.#players.get(entry.id), after: "gone" in entry ? undefined : entry }
    ));
    for (const { before } of changes) if (before) this.#unindex(before);
    for (const entry of entries) this.#index(entry);
    for (const listener of this.#listeners) listener(changes);
    return true;
  }

  #unindex(player: StoredPlayer): void {
    for (const { token } of player.devices) this.#byToken.delete(token);
    for (const secret of player.secrets) this.#bySecret.delete(secret);
    for (const hash of player.signedOut) this.#bySignedOut.delete(hash);
    const others = this.named(player.name).filter(({ id }) => id !== player.id);
    if (others.length > 0) this.#byName.set(nameKey(player.name), others);
    else this.#byName.delete(nameKey(player.name));
  }

  #index(entry: Entry): void {
    if ("gone" in entry) {
      this.#players.delete(entry.id);
      this.#gone.set(entry.id, entry);
      for (const hash of entry.tokenHashes ?? []) this.#deletedTokens.add(hash);
      return;
    }
    this.#players.set(entry.id, entry);
    for (const { token } of entry.devices) this.#byToken.set(token, entry);
    for (const secret of entry.secrets) this.#bySecret.set(secret, entry);
    for (const hash of entry.signedOut) this.#bySignedOut.set(hash, entry);
    this.#byName.set(nameKey(entry.name), [...this.named(entry.name), entry]);
  }
}

type Batch = { entries: Entry[]; writes: Change[]; bytes: number };

function batchesOf(entries: Entry[]): Batch[] {
  const batches: Batch[] = [];
  for (const entry of entries) {
    const value = encode({ v: versionOf("player"), entry });
    let batch = batches.at(-1);
    if (
      !batch || batch.entries.length === WRITE_BATCH.entries || batch.bytes + value.length > WRITE_BATCH.bytes
    ) {
      batches.push(batch = { entries: [], writes: [], bytes: 0 });
    }
    batch.entries.push(entry);
    batch.writes.push({ key: ["player", entry.id], value });
    batch.bytes += value.length;
  }
  return batches;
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
    devices: token ? [{ token, proved: true, seenAt: Date.now() }] : [],
    signedOut: [],
    pin: null,
    pinVersion: 0,
    teaches: [],
    entered: [],
  };
}

export function isProved({ devices }: StoredPlayer, token: string): boolean {
  return devices.some((device) => device.token === token && device.proved);
}

/** Recognises a token without giving it away. It has the form of a secret. */
export function hashOfToken(token: string): string {
  return sha256(token).slice(0, 32);
}

/** What a tapped device's own things are kept under. Never the first secret, which holds the player's. */
export function tappedSecret({ secrets }: StoredPlayer, token: string): string {
  return token === secrets[0] ? hashOfToken(`tapped:${token}`) : token;
}

export function publicOf({ id, name, avatar, group, pin, seenAt, isGuest }: StoredPlayer): Player {
  return { id, name, avatar, group, hasPin: pin !== null, seenAt, ...isGuest && { isGuest } };
}

export function listedOf(player: StoredPlayer): ListedPlayer {
  return { ...publicOf(player), ...player.teaches.length > 0 && { teaches: player.teaches } };
}
