// The copies of each player's values, such as stars and saved games, as their devices sent them.
import * as v from "valibot";
import { versionOf } from "../../game/core/formats.ts";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { addCopy, inListOrder, isWithin, mergeCopies } from "../../game/players/adding.ts";
import { type Copy, digestOf, type ValueReport } from "../../game/players/copies.ts";
import type { PlayerValue } from "../../game/players/value.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Database, Key } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import type { StoredPlayer } from "./stored_player.ts";

type StoredCopy = { name: string; digest: string; text: string; bytes: number };

export type ArrivedValues = <T>(value: PlayerValue<T>) => Promise<T | null>;

export class PlayerValueStore {
  /** One for each player, so that nobody waits for another's sync. */
  readonly #queues = new Map<string, Queue>();

  constructor(private readonly database: Database) {}

  /** Takes in the device's new copies, and answers with what the device lacks. */
  exchange(
    player: string,
    reports: ValueReport[],
    proved: boolean,
  ): Promise<{ copies: Copy[]; unkept: string[] }> {
    return this.#inTurn(player, async () => {
      const copies = await this.#copiesOf(player);
      const unkept = new Set<string>();
      const known = new Set<string>();
      const remade = new Map<StoredCopy, string[]>();
      for (const { name, text, covers, holds = [], takes } of inListOrder(reports)) {
        for (const digest of [...covers, ...holds]) known.add(`${name}/${digest}`);
        const covered = copies.filter((old) => old.name === name && covers.includes(old.digest));
        if (text === undefined) {
          if (takes && proved && covered.length > 0) await this.#replace(player, copies, covered);
          continue;
        }
        const sent = copyOf(name, text);
        known.add(`${name}/${sent.digest}`);
        // A page without the value's code can't tell that a copy which it holds has all of its own.
        const fuller = covered.length === 0 &&
          copies.find((old) => old.name === name && holds.includes(old.digest) && isWithin(sent, old));
        const stored = !proved
          ? await this.#add(player, copies, sent)
          : fuller || (await this.#replace(player, copies, covered, sent) && sent);
        if (!stored) unkept.add(name);
        else if (stored.digest !== sent.digest) {
          remade.set(stored, [...remade.get(stored) ?? [], sent.digest]);
        }
      }
      const answer = (copy: StoredCopy): Copy => {
        const { name, digest, text } = copy;
        if (remade.has(copy)) return { name, digest, text, replaces: remade.get(copy) };
        return known.has(`${name}/${digest}`) ? { name, digest } : { name, digest, text };
      };
      return { copies: copies.map(answer), unkept: [...unkept] };
    });
  }

  /** The merge of all the copies of one value. */
  async merged<T>(player: string, value: PlayerValue<T>): Promise<T> {
    return mergeCopies(value, await this.#copiesOf(player, value.name));
  }

  /** Reads a value only if one of these reports brought a copy of it. */
  arrivedWith(player: string, reports: ValueReport[]): ArrivedValues {
    return async (value) =>
      reports.some(({ name, text }) => name === value.name && text) ? await this.merged(player, value) : null;
  }

  /** The data of each copy of one value, unchecked. */
  async read(player: string, name: string): Promise<unknown[]> {
    const copies = await this.#copiesOf(player, name);
    return copies.flatMap(({ text }) => readJson(v.object({ data: v.unknown() }), text) ?? [])
      .map(({ data }) => data);
  }

  /**
   * The copies of both lie side by side until a device merges them. A tapped device can bring a guest along, so a
   * guest's copies only add.
   */
  async mergePlayers(from: StoredPlayer, into: StoredPlayer): Promise<boolean> {
    const moving = await this.#inTurn(from.id, () => this.#copiesOf(from.id));
    return await this.#inTurn(into.id, async () => {
      const copies = await this.#copiesOf(into.id);
      for (const copy of inListOrder(moving)) {
        // What finds no room is still on the guest's device.
        if (from.isGuest) await this.#add(into.id, copies, copy);
        const moved = await this.database.write([
          ...from.isGuest ? [] : [{ key: keyOf(into.id, copy), value: storedForm(copy.text) }],
          { key: keyOf(from.id, copy), value: null },
        ]);
        if (!moved) return false;
      }
      return true;
    });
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

  /** Stores what a tapped device's copy adds, and resolves with the copy that holds it. */
  async #add(player: string, copies: StoredCopy[], sent: StoredCopy): Promise<StoredCopy | null> {
    const added = sent.bytes <= LIMITS.playerValue && addCopy(sent, copies, Date.now());
    if (!added) return null;
    const { text, covered } = added;
    if (covered.length === 1 && covered[0].text === text) return covered[0];
    const copy = copyOf(sent.name, text);
    const rest = copies.filter((old) => !covered.includes(old));
    // The rest of the room is left to the player's own devices.
    if (copy.bytes > bytesOf(covered) && !fits(copy, rest, LIMITS.tappedShare)) return null;
    return await this.#replace(player, copies, covered, copy) ? copy : null;
  }

  /** Drops the `covered` copies and stores the new one, in the database and in `copies`. False if it can't. */
  async #replace(
    player: string,
    copies: StoredCopy[],
    covered: StoredCopy[],
    copy?: StoredCopy,
  ): Promise<boolean> {
    const rest = copies.filter((old) => !covered.includes(old) && !(copy && isSame(old, copy)));
    if (copy && !fits(copy, rest)) return false;
    const isWritten = await this.database.write([
      ...covered.map((old) => ({ key: keyOf(player, old), value: null })),
      ...copy ? [{ key: keyOf(player, copy), value: storedForm(copy.text) }] : [],
    ]);
    if (isWritten) copies.splice(0, copies.length, ...rest, ...copy ? [copy] : []);
    return isWritten;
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

function storedForm(text: string): Uint8Array {
  return encode({ v: versionOf("player"), text });
}

function copyOf(name: string, text: string): StoredCopy {
  return { name, digest: digestOf(text), text, bytes: storedForm(text).length };
}

function bytesOf(copies: StoredCopy[]): number {
  return copies.reduce((sum, { bytes }) => sum + bytes, 0);
}

function keyOf(player: string, { name, digest }: Copy): string[] {
  return ["player-value", player, name, digest];
}

function isSame(a: Copy, b: Copy): boolean {
  return a.name === b.name && a.digest === b.digest;
}

function fits(copy: StoredCopy, others: StoredCopy[], share = 1): boolean {
  const all = [copy, ...others];
  return copy.bytes <= share * LIMITS.playerValue && bytesOf(all) <= share * LIMITS.playerValuesInAll &&
    all.filter(({ name }) => name === copy.name).length <= LIMITS.playerValueCopies &&
    new Set(all.map(({ name }) => name)).size <= LIMITS.playerValues;
}
