// The copies of each player's values, such as stars and saved games, as their devices sent them.
import * as v from "valibot";
import { versionOf } from "../../game/core/formats.ts";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { type Copy, digestOf, type Synced, type ValueReport } from "../../game/players/copies.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Change, Database, Key } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import type { StoredPlayer } from "./store.ts";

type StoredCopy = Required<Copy> & { bytes: number };

export class PlayerValueStore {
  /** One for each player, so that nobody waits for another's sync. */
  readonly #queues = new Map<string, Queue>();

  constructor(private readonly database: Database) {}

  /** Takes the device's new copies in place of those that they cover, and answers with what the device lacks. */
  exchange(player: string, reports: ValueReport[]): Promise<Pick<Synced, "copies" | "unkept">> {
    return this.#inTurn(player, async () => {
      let copies = await this.#copiesOf(player);
      const unkept: string[] = [];
      const known = new Set<string>();
      for (const { name, text, covers, holds = [] } of reports) {
        for (const digest of [...covers, ...holds]) known.add(`${name}/${digest}`);
        if (text === undefined) continue;
        const value = encode({ v: versionOf("player"), text });
        const copy = { name, digest: digestOf(text), text, bytes: value.length };
        known.add(`${name}/${copy.digest}`);
        const covered = copies.filter((old) => old.name === name && covers.includes(old.digest));
        const rest = copies.filter((old) => !covered.includes(old) && !isSame(old, copy));
        const changes: Change[] = [
          ...covered.map((old) => ({ key: keyOf(player, old), value: null })),
          { key: keyOf(player, copy), value },
        ];
        if (fits(copy, rest) && await this.database.write(changes)) copies = [...rest, copy];
        else unkept.push(name);
      }
      const answer = ({ name, digest, text }: Copy): Copy =>
        known.has(`${name}/${digest}`) ? { name, digest } : { name, digest, text };
      return { copies: copies.map(answer), unkept };
    });
  }

  /** The data of each copy of one value, unchecked. */
  async read(player: string, name: string): Promise<unknown[]> {
    const copies = await this.#copiesOf(player, name);
    return copies.flatMap(({ text }) => readJson(v.object({ data: v.unknown() }), text) ?? [])
      .map(({ data }) => data);
  }

  /** The copies of both lie side by side until a device merges them. */
  async mergePlayers(from: StoredPlayer, into: StoredPlayer): Promise<boolean> {
    for (const copy of await this.#inTurn(from.id, () => this.#copiesOf(from.id))) {
      const moved = await this.database.write([
        { key: keyOf(into.id, copy), value: encode({ v: versionOf("player"), text: copy.text }) },
        { key: keyOf(from.id, copy), value: null },
      ]);
      if (!moved) return false;
    }
    return true;
  }

  /** One value at a time, since all their copies together are more keys than one write takes. */
  forgetPlayer({ id }: StoredPlayer): Promise<boolean> {
    return this.#inTurn(id, async () => {
      const names = new Set<Key[number]>();
      for await (const { key } of this.database.scan(["player-value", id])) names.add(key[2]);
      for (const name of names) {
        if (!await this.database.write([{ key: ["player-value", id, name], value: null }])) return false;
      }
      return true;
    });
  }

  async #copiesOf(player: string, ...name: string[]): Promise<StoredCopy[]> {
    const copies: StoredCopy[] = [];
    for await (const { key, value } of this.database.scan(["player-value", player, ...name])) {
      const stored = decodeStored<{ v: number; text: string }>("player", value);
      if (stored) {
        copies.push({ name: `${key[2]}`, digest: `${key[3]}`, text: stored.text, bytes: value.length });
      }
    }
    return copies;
  }

  #inTurn<T>(player: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(player) ?? new Queue();
    this.#queues.set(player, queue);
    return queue.run(work);
  }
}

function keyOf(player: string, { name, digest }: Copy): string[] {
  return ["player-value", player, name, digest];
}

function isSame(a: Copy, b: Copy): boolean {
  return a.name === b.name && a.digest === b.digest;
}

function fits(copy: StoredCopy, others: StoredCopy[]): boolean {
  const all = [copy, ...others];
  return copy.bytes <= LIMITS.playerValue &&
    all.reduce((sum, { bytes }) => sum + bytes, 0) <= LIMITS.playerValuesInAll &&
    all.filter(({ name }) => name === copy.name).length <= LIMITS.playerValueCopies &&
    new Set(all.map(({ name }) => name)).size <= LIMITS.playerValues;
}
