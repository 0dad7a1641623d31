// Keeps the players in the database, and changes them one turn at a time.
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { Queue } from "../../game/core/queue.ts";
import type { PlayerRefusal } from "../../game/players/player.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { PlayerDirectory } from "./directory.ts";
import type { Entry, StoredPlayer } from "./stored_player.ts";

/** A new player has no `before`, and one who was deleted or merged into another has no `after`. */
export type PlayerChange = { before?: StoredPlayer; after?: StoredPlayer };

/** What a change comes to: the entries to write, all or nothing, or why not. */
type Decision = Entry[] | PlayerRefusal;

/** KV takes 1,000 changes and 800 kB in one write, and an entry is two changes. */
const WRITE_BATCH = { entries: 250, bytes: 600_000 };

export class PlayerStore extends PlayerDirectory {
  readonly #listeners: ((changes: PlayerChange[]) => void)[] = [];
  readonly #queue = new Queue();

  constructor(
    private readonly database: Pick<Database, "scan" | "write">,
    private readonly most: number = LIMITS.players,
  ) {
    super();
  }

  async recover(): Promise<void> {
    for await (const { value } of this.database.scan(["player"])) {
      const stored = decodeStored<{ v: number; entry: Entry }>("player", value);
      if (stored) this.put([stored.entry]);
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

  /**
   * Changes run one after another: `decide` sees every earlier one, and what it returns is in memory once it is on
   * disk. Resolves with the first player that was written, if any.
   */
  change(decide: () => Decision | Promise<Decision>): Promise<StoredPlayer | PlayerRefusal | null> {
    return this.#queue.run(async () => {
      const decision = await decide();
      if (typeof decision === "string") return decision;
      const entries = decision.map((entry) =>
        "gone" in entry
          ? entry
          : { ...entry, secrets: [...new Set(entry.secrets.map((one) => this.unspent(one)))] }
      );
      if (!this.#hasRoomFor(entries, "guest") || !this.#hasRoomFor(entries, "named")) return "players-full";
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

  /** Guests and named players are counted apart, so that visitors never keep a class out. */
  #hasRoomFor(entries: Entry[], kind: "guest" | "named"): boolean {
    const count = (all: (Entry | undefined)[]): number =>
      all.filter((one) => one && !("gone" in one) && (one.isGuest ? "guest" : "named") === kind).length;
    const growth = count(entries) - count(entries.map(({ id }) => this.get(id)));
    return growth <= 0 || count(this.list()) + growth <= this.most;
  }

  async #write({ entries, writes }: Batch): Promise<boolean> {
    if (!await this.database.write(writes)) return false;
    const changes = entries.map((entry) => (
      { before: this.get(entry.id), after: "gone" in entry ? undefined : entry }
    ));
    this.put(entries);
    for (const listener of this.#listeners) listener(changes);
    return true;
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
