// The copies of each player's values, such as stars and saved games, as their devices sent them.
import * as v from "valibot";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { addCopy, inListOrder, isWithin, mergeCopies } from "../../game/players/adding.ts";
import type { Copy, ValueReport } from "../../game/players/copies.ts";
import type { PlayerValue } from "../../game/players/value.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Database } from "../db/database.ts";
import { delay } from "../timers.ts";
import { bytesOf, copyOf, CopyShelf, type StoredCopy } from "./copy_shelf.ts";
import type { StoredPlayer } from "./stored_player.ts";

export type ArrivedValues = <T>(value: PlayerValue<T>) => T | null;

/** Who sends copies. */
type Source = {
  proved: boolean;
  /** The address whose share they count against, if any. */
  address?: string | null;
  /** Does work on an unusually large value at the sender's cost. */
  spend?<T>(work: () => T): T | "overdrawn";
};
/** The copy that holds what was sent, or why there is none. */
type Kept = StoredCopy | "no-room" | "not-written" | "overdrawn";

/** How many of the copies that a device holds are searched for one that has all of its own. */
const COMPARED = 3;

export class PlayerValueStore {
  /** One for each player, so that nobody waits for another's sync. */
  readonly #queues = new Map<string, Queue>();
  readonly #shelf: CopyShelf;

  constructor(database: Database) {
    this.#shelf = new CopyShelf(database);
  }

  recover(): Promise<void> {
    return this.#shelf.shares.recover();
  }

  /** Takes in the device's new copies, and answers with what the device lacks. `arrived` reads what it brought. */
  exchange(
    player: string,
    reports: ValueReport[],
    source: Source,
  ): Promise<{ copies: Copy[]; unkept: string[]; arrived: ArrivedValues; isOverdrawn: boolean }> {
    return this.#inTurn(player, async () => {
      const unkept = new Set<string>();
      let isOverdrawn = false;
      const known = new Set<string>();
      const arrivals = new Map<StoredCopy, string[]>();
      for (const report of inListOrder(reports)) {
        const { name, text, covers, holds = [], takes } = report;
        for (const digest of [...covers, ...holds]) known.add(`${name}/${digest}`);
        if (text === undefined) {
          if (takes && source.proved) await this.#drop(player, (old) => isAmong(old, name, covers));
          continue;
        }
        const sent = copyOf(name, text);
        known.add(`${name}/${sent.digest}`);
        const kept =
          await (source.proved ? this.#keep(player, sent, report, source) : this.#add(player, sent, source));
        isOverdrawn ||= kept === "overdrawn";
        if (typeof kept === "string") unkept.add(name);
        else arrivals.set(kept, [...arrivals.get(kept) ?? [], sent.digest]);
      }
      const answer = (copy: StoredCopy): Copy => {
        const { name, digest, text } = copy;
        const replaces = arrivals.get(copy)?.filter((sent) => sent !== digest) ?? [];
        if (replaces.length > 0) return { name, digest, text, replaces };
        return known.has(`${name}/${digest}`) ? { name, digest } : { name, digest, text };
      };
      const arrived: ArrivedValues = (value) => {
        const brought = [...arrivals.keys()].filter(({ name }) => name === value.name);
        return brought.length > 0 ? mergeCopies(value, brought) : null;
      };
      return {
        copies: (await this.#shelf.copiesOf(player)).map(answer),
        unkept: [...unkept],
        arrived,
        isOverdrawn,
      };
    });
  }

  /** The data of each copy of one value, unchecked. */
  async read(player: string, name: string): Promise<unknown[]> {
    const copies = await this.#inTurn(player, () => this.#shelf.copiesOf(player));
    return copies.filter((copy) => copy.name === name)
      .flatMap(({ text }) => readJson(v.object({ data: v.unknown() }), text) ?? []).map(({ data }) => data);
  }

  /**
   * The copies of both lie side by side until a device merges them. A tapped device can bring a guest along, so a
   * guest's copies only add.
   */
  async mergePlayers(from: StoredPlayer, into: StoredPlayer): Promise<boolean> {
    const shelf = this.#shelf;
    const moving = await this.#inTurn(from.id, () => shelf.copiesOf(from.id));
    const isCopied = await this.#inTurn(into.id, async () => {
      const address = shelf.shares.of(from.id).address ?? shelf.shares.of(into.id).address;
      for (const copy of inListOrder(moving)) {
        const copies = await shelf.copiesOf(into.id);
        if (copies.some((old) => isSame(old, copy))) continue;
        // What finds no room is still on the guest's device.
        const isWritten = from.isGuest
          ? await this.#add(into.id, copy, { proved: false, address }) !== "not-written"
          : await shelf.put(into.id, [...copies, copy], address);
        if (!isWritten) return false;
      }
      return true;
    });
    return isCopied && await this.forgetPlayer(from);
  }

  forgetPlayer({ id }: StoredPlayer): Promise<boolean> {
    return this.#inTurn(id, () => this.#shelf.clear(id));
  }

  /** Stores a proved device's copy as it is. */
  async #keep(player: string, sent: StoredCopy, report: ValueReport, source: Source): Promise<Kept> {
    const { name, covers, holds = [] } = report;
    const copies = await this.#shelf.copiesOf(player);
    const covered = copies.filter((old) => isAmong(old, name, covers));
    // A page without the value's code can't tell that a copy which it holds has all of its own.
    const held = covered.length > 0 ? [] : copies.filter((old) => isAmong(old, name, holds));
    const compared = held.slice(-COMPARED);
    return await workOn(compared, source, () => compared.find((old) => isWithin(sent, old))) ??
      await this.#replace(player, covered, sent, source);
  }

  /** Stores what a tapped device's copy adds. */
  async #add(player: string, sent: StoredCopy, source: Source): Promise<Kept> {
    const copies = await this.#shelf.copiesOf(player);
    if (sent.bytes > LIMITS.playerValue) return "no-room";
    const involved = [sent, ...copies.filter(({ name }) => name === sent.name)];
    const added = await workOn(involved, source, () => addCopy(sent, copies, Date.now()));
    if (added === "overdrawn") return added;
    if (!added || added.text.length > LIMITS.playerValue) return "no-room";
    const { text, covered } = added;
    if (covered.length === 1 && covered[0].text === text) return covered[0];
    const copy = copyOf(sent.name, text);
    const rest = copies.filter((old) => !covered.includes(old));
    // The rest of the room is left to the player's own devices.
    if (copy.bytes > bytesOf(covered) && !fits(copy, rest, LIMITS.tappedShare)) return "no-room";
    return await this.#replace(player, covered, copy, source);
  }

  /** Drops the `covered` copies and stores the new one. What doesn't grow is never refused for its address. */
  async #replace(player: string, covered: StoredCopy[], sent: StoredCopy, source: Source): Promise<Kept> {
    const shelf = this.#shelf;
    const before = await shelf.copiesOf(player);
    const copy = before.find((old) => isSame(old, sent)) ?? sent;
    const rest = before.filter((old) => !covered.includes(old) && old !== copy);
    const bytes = bytesOf(rest) + copy.bytes;
    const grows = bytes > bytesOf(before);
    const address = grows ? source.address ?? null : shelf.shares.of(player).address;
    if (!fits(copy, rest) || (grows && !shelf.shares.allows(player, { bytes, address }))) return "no-room";
    return await shelf.put(player, [...rest, copy], address) ? copy : "not-written";
  }

  async #drop(player: string, goes: (copy: StoredCopy) => boolean): Promise<void> {
    const rest = (await this.#shelf.copiesOf(player)).filter((copy) => !goes(copy));
    await this.#shelf.put(player, rest, this.#shelf.shares.of(player).address);
  }

  #inTurn<T>(player: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(player) ?? new Queue();
    this.#queues.set(player, queue);
    return queue.run(work);
  }
}

/** Work on copies of an ordinary size is free. Before any other, the rooms get their turn. */
async function workOn<T>(copies: StoredCopy[], { spend }: Source, work: () => T): Promise<T | "overdrawn"> {
  if (bytesOf(copies) <= SERVER_LIMITS.ordinaryValues) return work();
  await delay(0);
  return spend ? spend(work) : work();
}

function isAmong(copy: Copy, name: string, digests: string[]): boolean {
  return copy.name === name && digests.includes(copy.digest);
}

function isSame(a: Copy, b: Copy): boolean {
  return a.name === b.name && a.digest === b.digest;
}

function fits(copy: StoredCopy, others: StoredCopy[], share = 1): boolean {
  const all = [copy, ...others];
  return copy.bytes <= share * LIMITS.playerValue &&
    bytesOf(all) <= share * SERVER_LIMITS.playerValuesInAll &&
    all.filter(({ name }) => name === copy.name).length <= LIMITS.playerValueCopies &&
    new Set(all.map(({ name }) => name)).size <= LIMITS.playerValues;
}
