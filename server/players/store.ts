// Keeps the players in the database, and changes them one turn at a time.
import { expectWhole } from "./stored_shape.ts";
import { versionOf } from "../../game/core/formats.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { Queue } from "../../game/core/queue.ts";
import type { PlayerRefusal } from "../../game/players/player.ts";
import { batchesOf } from "../db/batches.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { PlayerDirectory } from "./directory.ts";
import { Places } from "./places.ts";
import type { Departure, Entry, StoredPlayer } from "./stored_player.ts";

/** A new player has no `before`, and one who was deleted or merged into another has no `after`. */
export type PlayerChange = { before?: StoredPlayer; after?: StoredPlayer };

/** What a change comes to: the entries to write, with the departure that they begin, or why not. */
export type Decision = (Entry | Departure)[] | PlayerRefusal;

type Write = Change & { item: Entry | Departure };

export class PlayerStore extends PlayerDirectory {
  readonly #listeners: ((changes: PlayerChange[]) => void)[] = [];
  readonly #queue = new Queue();
  readonly #places: Places;
  /** By the id of the player who has left. */
  readonly #departures = new Map<string, Departure>();

  constructor(
    private readonly database: Pick<Database, "scan" | "write">,
    most: number = SERVER_LIMITS.players,
  ) {
    super();
    this.#places = new Places(this, most);
  }

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["player"])) {
      const stored = decodeStored<{ v: number; entry: Entry }>("player", value);
      if (stored) this.put([expectWhole(stored.entry, key[1])]);
    }
    for await (const { value } of this.database.scan(["player-departure"])) {
      const stored = decodeStored<{ v: number } & Departure>("departure", value);
      if (stored) this.#departures.set(stored.player.id, stored);
    }
  }

  /** The deletes and merges that the other stores have yet to follow. */
  departures(): Departure[] {
    return [...this.#departures.values()];
  }

  async endDeparture({ player: { id } }: Departure): Promise<boolean> {
    const isWritten = await this.database.write([{ key: ["player-departure", id], value: null }]);
    if (isWritten) this.#departures.delete(id);
    return isWritten;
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
  change(decide: () => Decision): Promise<StoredPlayer | PlayerRefusal | null> {
    return this.#queue.run(async () => {
      const decision = decide();
      if (typeof decision === "string") return decision;
      const items = decision.map((item) =>
        isPlayer(item)
          ? { ...item, secrets: [...new Set(item.secrets.map((one) => this.unspent(one)))] }
          : item
      );
      const [writes, players] = [items.map(writeOf), items.filter(isPlayer)];
      if (writes.some((write) => this.#outgrows(write)) || !this.#places.admit(players)) {
        return "players-full";
      }
      for (const batch of batchesOf(writes)) if (!await this.#write(batch)) return "player-not-kept";
      return players[0] ?? null;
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

  /** Only new secrets are refused, so that a player who has too many can still be given a name or a PIN. */
  #outgrows({ item, value }: Write): boolean {
    return isPlayer(item) && value!.length > SERVER_LIMITS.playerEntry &&
      item.secrets.length > (this.get(item.id)?.secrets.length ?? 0);
  }

  async #write(batch: Write[]): Promise<boolean> {
    if (!await this.database.write(batch.map(({ key, value }) => ({ key, value })))) return false;
    const entries: Entry[] = [];
    for (const { item } of batch) {
      if ("player" in item) this.#departures.set(item.player.id, item);
      else entries.push(item);
    }
    const changes = entries.map((entry) => (
      { before: this.get(entry.id), after: "gone" in entry ? undefined : entry }
    ));
    this.put(entries);
    for (const listener of this.#listeners) listener(changes);
    return true;
  }
}

function isPlayer(item: Entry | Departure): item is StoredPlayer {
  return "secrets" in item;
}

function writeOf(item: Entry | Departure): Write {
  return "player" in item
    ? {
      item,
      key: ["player-departure", item.player.id],
      value: encode({ v: versionOf("departure"), ...item }),
    }
    : { item, key: ["player", item.id], value: encode({ v: versionOf("player"), entry: item }) };
}
