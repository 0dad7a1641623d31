// A value that the browser keeps. Storage may be blocked, full, damaged or written by a newer version, and none of
// that stops the game: the value then lives for as long as the page.
import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { formatValue, parseValue } from "../../../game/core/browser_value.ts";

export class Stored<T> {
  /** Whether the latest value reached the storage. */
  isKept = true;
  /** Whether the storage held something that could not be read whole. */
  wasDamaged = false;
  readonly #key: string;
  readonly #current: Signal<T>;
  #isNewer = false;
  /** What the storage held when this tab last read or wrote it. */
  #text: string | null;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly fallback: NoInfer<T>,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.#key = `lianliankan.${name}`;
    this.#text = this.#load();
    this.#current = signal(this.#text === null ? fallback : this.#parse(this.#text));
    addEventListener("storage", (event) => (event as StorageEvent).key === this.#key && this.refresh());
    // A page that was frozen, or kept for the Back button, has missed those events.
    for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, () => this.refresh(), true);
  }

  /** A signal's value: whatever reads it follows its changes, also those made in another tab. */
  get value(): T {
    return this.#current.value;
  }

  /** The value, without following its changes. */
  peek(): T {
    return this.#current.peek();
  }

  /** The value as it is stored. Null if there is none, or only a newer version's. */
  snapshot(): string | null {
    this.refresh();
    return this.#isNewer || (this.#text === null && this.isKept) ? null : formatValue(this.peek());
  }

  /** Reads another device's snapshot, as far as it can be read. Null if a newer version wrote it. */
  read(text: string): { value: T; isWhole: boolean } | null {
    return parseValue(this.schema, this.fallback, text);
  }

  erase(): void {
    this.#text = null;
    this.#current.value = this.fallback;
    try {
      for (const key of [this.#key, `${this.#key}.damaged`]) globalThis[this.area].removeItem(key);
    } catch {
      // A storage that is blocked holds nothing.
    }
  }

  set(value: T): void {
    const text = formatValue(value);
    this.isKept = !this.#isNewer && this.#write(this.#key, text);
    if (this.isKept) this.#text = text;
    this.#current.value = value;
  }

  /** Starts from what is in the storage now, so that another tab's change is not lost. */
  update(change: (value: T) => T): void {
    this.refresh();
    this.set(change(this.#current.peek()));
  }

  change(changes: Partial<T>): void {
    this.update((value) => ({ ...value, ...changes }));
  }

  /** Takes in what another tab has written, without waiting to be told. */
  refresh(): void {
    const text = this.#load();
    if (text === null || text === this.#text) return;
    this.#text = text;
    this.#current.value = this.#parse(text);
  }

  #load(): string | null {
    try {
      return globalThis[this.area].getItem(this.#key);
    } catch {
      return null;
    }
  }

  #parse(text: string): T {
    const read = this.read(text);
    this.#isNewer = read === null;
    if (read && !read.isWhole) {
      this.wasDamaged = true;
      this.#write(`${this.#key}.damaged`, text);
    }
    return read ? read.value : this.fallback;
  }

  #write(key: string, text: string): boolean {
    try {
      globalThis[this.area].setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
