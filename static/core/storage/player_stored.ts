// A value that belongs to a player: each player of the browser has their own, and it merges with their other devices'.
import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { type Copy, digestOf, type ValueReport } from "../../../game/players/copies.ts";
import type { PlayerValue } from "../../../game/players/value.ts";
import { newSecret } from "./identity.ts";
import { currentSlot } from "./players.ts";
import { Stored } from "./stored.ts";

/** How one value stands with the host. */
const StandingSchema = v.object({
  /** The host's copies that are merged into the browser's. */
  covers: v.array(v.string()),
  /** Copies that wait for the value's code, which has the merge rule. */
  inbox: v.array(v.string()),
  /** Set while the merged value is only in the memory of this page, so that `covers` holds for no other. */
  page: v.optional(v.string()),
});
type Standing = v.InferOutput<typeof StandingSchema>;

const UNSYNCED: Standing = { covers: [], inbox: [] };
const PAGE = newSecret();

// deno-lint-ignore no-explicit-any
const declared = new Map<string, PlayerStored<any>>();
const opened = new Map<string, Stored<unknown>>();

/** The name of the value that the player changed last. It is a new object each time. */
export const lastChange = signal({ name: "" });

export class PlayerStored<T> {
  readonly #bySlot = new Map<string, Stored<T>>();

  private readonly name: string;

  constructor(private readonly definition: PlayerValue<T>) {
    this.name = definition.name;
    declared.set(this.name, this);
  }

  /** The current player's. Whatever reads it follows its changes, and a change of player. */
  get value(): T {
    return this.of(currentSlot.value).value;
  }

  get isKept(): boolean {
    return this.of(currentSlot.peek()).isKept;
  }

  set(value: T): void {
    this.update(() => value);
  }

  /** Work that may end after a change of player names the `slot` that it began with. */
  update(change: (value: T) => T, slot = currentSlot.peek()): void {
    this.of(slot).update(change);
    if (!(this.name in standings(slot).peek())) standings(slot).change({ [this.name]: UNSYNCED });
    lastChange.value = { name: this.name };
  }

  change(changes: Partial<T>): void {
    this.update((value) => ({ ...value, ...changes }));
  }

  refresh(): void {
    this.of(currentSlot.peek()).refresh();
  }

  /** One player's value, to read. */
  of(slot: string): Stored<T> {
    if (!this.#bySlot.has(slot)) {
      const stored = new Stored(keyOf(this.name, slot), this.definition.schema, this.definition.empty);
      this.#bySlot.set(slot, stored);
      // What is left of a damaged value must not replace the host's copy, which will mend it.
      if (stored.wasDamaged) standings(slot).change({ [this.name]: UNSYNCED });
      untracked(() => this.mergeInbox(slot));
    }
    return this.#bySlot.get(slot)!;
  }

  mergeInbox(slot: string): void {
    const stored = this.of(slot);
    const { covers, inbox } = standingOf(slot, this.name);
    const readable = inbox.flatMap((text) => {
      const copy = stored.read(text);
      return copy ? [{ ...copy, text }] : [];
    });
    if (readable.length === 0) return;
    stored.update((mine) =>
      readable.reduce((merged, { value }) => this.definition.merge(merged, value), mine)
    );
    standings(slot).change({
      [this.name]: {
        covers: [...covers, ...readable.map(({ text }) => digestOf(text))],
        inbox: inbox.filter((text) => !readable.some((copy) => copy.text === text)),
        page: stored.isKept ? undefined : PAGE,
      },
    });
  }
}

/** What to tell the host of each of the player's values, also of those whose code isn't loaded. */
export function reportValues(slot: string): ValueReport[] {
  return namesIn(slot).map((name) => {
    const text = valueIn(slot, name).snapshot();
    const { covers, inbox } = text === null
      ? { ...standingOf(slot, name), covers: [] }
      : standingOf(slot, name);
    const isNew = text !== null && !covers.includes(digestOf(text));
    return { name, covers, holds: inbox.map(digestOf), text: isNew ? text : undefined };
  });
}

/** Takes in the host's answer to `sent`. */
export function receiveCopies(slot: string, sent: ValueReport[], copies: Copy[]): void {
  for (const name of new Set([...sent, ...copies].map(({ name }) => name))) {
    const { covers = [], text } = sent.find((report) => report.name === name) ?? {};
    const merged = text === undefined ? covers : [...covers, digestOf(text)];
    const before = standingOf(slot, name);
    const all = copies.filter((copy) => copy.name === name);
    const inbox = all.filter(({ digest }) => !merged.includes(digest))
      .flatMap(({ digest, text }) => text ?? before.inbox.filter((held) => digestOf(held) === digest));
    const page = valueIn(slot, name).isKept ? undefined : PAGE;
    const after = {
      covers: all.map(({ digest }) => digest).filter((one) => merged.includes(one)),
      inbox,
      page,
    };
    if (JSON.stringify(after) !== JSON.stringify(before)) standings(slot).change({ [name]: after });
    declared.get(name)?.mergeInbox(slot);
  }
}

export function eraseValues(slot: string): void {
  for (const name of namesIn(slot)) valueIn(slot, name).erase();
  standings(slot).erase();
}

function keyOf(name: string, slot: string): string {
  return slot ? `${name}@${slot}` : name;
}

function namesIn(slot: string): string[] {
  standings(slot).refresh();
  return [...new Set([...declared.keys(), ...Object.keys(standings(slot).peek())])];
}

function valueIn(slot: string, name: string): Stored<unknown> {
  return declared.get(name)?.of(slot) ?? open(keyOf(name, slot), v.unknown(), null);
}

function standings(slot: string): Stored<Record<string, Standing>> {
  return open(keyOf("synced", slot), v.record(v.string(), StandingSchema), {});
}

function standingOf(slot: string, name: string): Standing {
  const standing = new Map(Object.entries(standings(slot).peek())).get(name) ?? UNSYNCED;
  return (standing.page ?? PAGE) === PAGE ? standing : UNSYNCED;
}

function open<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Stored<T> {
  if (!opened.has(key)) opened.set(key, new Stored(key, schema, fallback) as Stored<unknown>);
  return opened.get(key) as Stored<T>;
}
