// A value that belongs to a player: each player of the browser has their own, and it merges with their other devices'.
import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { type Copy, digestOf, type ValueReport } from "../../../game/players/copies.ts";
import { union } from "../../../game/players/merge.ts";
import { isSameJson, type PlayerValue } from "../../../game/players/value.ts";
import { newSecret } from "./identity.ts";
import { currentSlot } from "./players.ts";
import { Stored } from "./stored.ts";

/** How one value stands with the host. */
const StandingSchema = v.object({
  /** The host's copies that are merged into the browser's. */
  covers: v.array(v.string()),
  /** Copies that wait for the value's code, which has the merge rule. */
  inbox: v.array(v.string()),
  /** Copies that came from another player of this browser, and wait for that code or for the host. */
  brought: v.optional(v.array(v.string())),
  /** The digest of the browser's copy, where it differs from the covered one and yet adds nothing to it. */
  settled: v.optional(v.string()),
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

  readonly #name: string;

  /** A value that is `local` stays on the device, and only takes over the copies that the host has of it. */
  constructor(private readonly definition: PlayerValue<T>, readonly reach: "synced" | "local" = "synced") {
    this.#name = definition.name;
    declared.set(this.#name, this);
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
    if (!(this.#name in standings(slot).peek())) standings(slot).change({ [this.#name]: UNSYNCED });
    lastChange.value = { name: this.#name };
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
      const stored = new Stored(keyOf(this.#name, slot), this.definition.schema, this.definition.empty);
      this.#bySlot.set(slot, stored);
      // What is left of a damaged value must not replace the host's copy, which will mend it.
      if (stored.wasDamaged) standings(slot).change({ [this.#name]: unsynced(standingOf(slot, this.#name)) });
      untracked(() => this.mergeInbox(slot));
    }
    return this.#bySlot.get(slot)!;
  }

  mergeInbox(slot: string): void {
    const stored = this.of(slot);
    const { covers, inbox, brought = [] } = standingOf(slot, this.#name);
    const readable = [...inbox, ...brought].flatMap((text) => {
      const copy = stored.read(text);
      return copy ? [{ ...copy, text }] : [];
    });
    if (readable.length === 0) return;
    const { merge } = this.definition;
    stored.update((mine) => readable.reduce((merged, { value }) => merge(merged, value), mine));
    const isRead = (text: string): boolean => readable.some((copy) => copy.text === text);
    const [{ value: theirs, isWhole }] = readable;
    // Two devices may write one value in two ways, and would otherwise send it to and fro for ever.
    const addsNothing = covers.length + brought.length === 0 && readable.length === 1 && isWhole &&
      isSameJson(merge(theirs, stored.peek()), theirs);
    standings(slot).change({
      [this.#name]: {
        covers: [...covers, ...inbox.filter(isRead).map(digestOf)],
        inbox: inbox.filter((text) => !isRead(text)),
        brought: orNone(stored.isKept ? brought.filter((text) => !isRead(text)) : brought),
        settled: addsNothing ? digestIn(stored) : undefined,
        page: stored.isKept ? undefined : PAGE,
      },
    });
  }
}

/** What to tell the host of each of the player's values, also of those whose code isn't loaded. */
export function reportValues(slot: string): ValueReport[] {
  return namesIn(slot).flatMap((name): ValueReport[] => {
    const stored = valueIn(slot, name);
    const text = stored.snapshot();
    const { inbox, settled, brought = [], ...standing } = standingOf(slot, name);
    const report = { name, covers: text === null ? [] : standing.covers, holds: inbox.map(digestOf) };
    if (declared.get(name)?.reach === "local") return [{ ...report, takes: stored.isKept }];
    const isNew = text !== null && ![...report.covers, settled].includes(digestOf(text));
    return [
      { ...report, text: isNew ? text : undefined },
      ...brought.map((text) => ({ name, covers: [], text })),
    ];
  });
}

/** Takes in the host's answer to `sent`. */
export function receiveCopies(slot: string, sent: ValueReport[], copies: Copy[]): void {
  for (const name of new Set([...sent, ...copies].map(({ name }) => name))) {
    const { covers = [], text } = sent.find((report) => report.name === name) ?? {};
    const stored = valueIn(slot, name);
    const all = copies.filter((copy) => copy.name === name);
    const before = standingOf(slot, name);
    const remade = text === undefined ? undefined : takeRemade(stored, all);
    const merged = [...covers, ...text === undefined ? [] : [digestOf(text)], remade];
    const held = [...before.inbox, ...before.brought ?? []];
    const onHost = all.flatMap(({ digest, replaces = [] }) => [digest, ...replaces]);
    const stillCovered = all.map(({ digest }) => digest).filter((digest) => merged.includes(digest));
    const after: Standing = {
      covers: stillCovered,
      inbox: all.filter(({ digest }) => !merged.includes(digest))
        .flatMap(({ digest, text }) => text ?? held.find((one) => digestOf(one) === digest) ?? []),
      brought: orNone(before.brought?.filter((one) => !onHost.includes(digestOf(one)))),
      settled: remade
        ? digestIn(stored)
        : isSameJson(stillCovered, before.covers)
        ? before.settled
        : undefined,
      page: stored.isKept ? undefined : PAGE,
    };
    if (!isSameJson(after, before)) standings(slot).change({ [name]: after });
    declared.get(name)?.mergeInbox(slot);
  }
}

/**
 * Where the host took only a part of a tapped device's copy, what it made of it replaces that copy, unless the player
 * has changed it meanwhile. Gives its digest.
 */
function takeRemade(stored: Stored<unknown>, copies: Copy[]): string | undefined {
  const remade = copies.find(({ replaces }) => replaces?.includes(digestIn(stored)!));
  const read = remade?.text && stored.read(remade.text);
  if (!read) return undefined;
  stored.set(read.value);
  return remade.digest;
}

/** Merges all of one player's values into another's, also those whose code isn't loaded. It is harmless to repeat. */
export function copyValues(fromSlot: string, toSlot: string): void {
  for (const name of namesIn(fromSlot)) {
    const own = valueIn(fromSlot, name).snapshot();
    const { inbox, brought = [] } = standingOf(fromSlot, name);
    const texts = [...own === null ? [] : [own], ...inbox, ...brought];
    if (texts.length === 0) continue;
    standings(toSlot).refresh();
    const before = standingOf(toSlot, name);
    standings(toSlot).change({ [name]: { ...before, brought: union(before.brought ?? [], texts) } });
    declared.get(name)?.mergeInbox(toSlot);
    lastChange.value = { name };
  }
}

/** A value as it is stored, also if its code isn't loaded. Null if there is none and its code isn't loaded. */
export function peekValue(slot: string, name: string): unknown {
  const stored = valueIn(slot, name);
  stored.refresh();
  return stored.peek();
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
  return (standing.page ?? PAGE) === PAGE ? standing : unsynced(standing);
}

/** The host has all the rest, and sends it again. */
function unsynced({ brought }: Standing): Standing {
  return { ...UNSYNCED, brought };
}

function digestIn(stored: Stored<unknown>): string | undefined {
  const text = stored.snapshot();
  return text === null ? undefined : digestOf(text);
}

function orNone(texts: string[] = []): string[] | undefined {
  return texts.length > 0 ? texts : undefined;
}

function open<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Stored<T> {
  if (!opened.has(key)) opened.set(key, new Stored(key, schema, fallback) as Stored<unknown>);
  return opened.get(key) as Stored<T>;
}
