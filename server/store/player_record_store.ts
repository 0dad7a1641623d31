// Whose each record is. It is kept under a secret, so a guest's records follow them into the player they become.
import * as v from "valibot";
import { versionOf } from "../../game/formats.ts";
import { UlidSchema } from "../../game/json.ts";
import { nameKey } from "../../game/text.ts";
import { type Database, encode } from "./database.ts";
import type { PlayerStore, StoredPlayer } from "./player_store.ts";
import type { RecordStore } from "./record_store.ts";

/** As many as a browser remembers. */
const MOST_CLAIMED = 500;
const ProgressSchema = v.object({ records: v.array(v.object({ id: UlidSchema })) });

export class PlayerRecordStore {
  readonly #secrets = new Map<string, string>();
  readonly #bySecret = new Map<string, Set<string>>();

  constructor(
    private readonly database: Database,
    private readonly players: PlayerStore,
    private readonly records: RecordStore,
  ) {}

  async recover(): Promise<void> {
    for await (const { key } of this.database.scan(["player-record"])) this.#index(`${key[1]}`, `${key[2]}`);
  }

  /** The player's id. */
  ownerOf(record: string): string | undefined {
    return this.players.withSecret(this.#secrets.get(record))?.id;
  }

  /** Ids, also of records that the host has removed since. */
  recordsOf(player: string): string[] {
    return this.players.get(player)?.secrets.flatMap((secret) => [...this.#bySecret.get(secret) ?? []]) ?? [];
  }

  async add(secret: string, record: string): Promise<void> {
    const change = { key: ["player-record", secret, record], value: encode({ v: versionOf("player") }) };
    if (!this.#secrets.has(record) && await this.database.write([change])) this.#index(secret, record);
  }

  /**
   * The first release noted a record's owner only in their browser. Anyone can list an id there, so a record counts
   * as the player's only if it is nobody's yet and bears their name.
   */
  async claim(player: StoredPlayer, progress: unknown): Promise<void> {
    if (!v.is(ProgressSchema, progress)) return;
    for (const { id } of progress.records.slice(0, MOST_CLAIMED)) {
      const run = this.#secrets.has(id) ? null : await this.records.run(id);
      if (run && nameKey(run.record.name) === nameKey(player.name)) await this.add(player.secrets[0], id);
    }
  }

  async forgetPlayer({ secrets }: StoredPlayer): Promise<boolean> {
    for (const secret of secrets) {
      for (const id of this.#bySecret.get(secret) ?? []) {
        if (await this.records.remove(id) === "not-kept") return false;
        if (!await this.database.write([{ key: ["player-record", secret, id], value: null }])) return false;
        this.#secrets.delete(id);
      }
      this.#bySecret.delete(secret);
    }
    return true;
  }

  #index(secret: string, record: string): void {
    this.#secrets.set(record, secret);
    this.#bySecret.set(secret, (this.#bySecret.get(secret) ?? new Set<string>()).add(record));
  }
}
