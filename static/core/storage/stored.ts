// A value that the browser keeps. Storage may be blocked, full, damaged or written by a newer version, and none of
// that stops the game: the value then lives for as long as the page.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { upgrade, versionOf } from "../../../game/formats.ts";
import { readJson } from "../../../game/json.ts";

export class Stored<T> {
  /** Whether the latest value reached the storage. */
  isKept = true;
  readonly #key: string;
  readonly #current: Signal<T>;
  #isNewer = false;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly fallback: NoInfer<T>,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.#key = `lianliankan.${name}`;
    this.#current = signal(this.#read());
    addEventListener("storage", (event) => {
      if ((event as StorageEvent).key === this.#key) this.#current.value = this.#read();
    });
  }

  /** A signal's value: whatever reads it follows its changes, also those made in another tab. */
  get value(): T {
    return this.#current.value;
  }

  set(value: T): void {
    const text = JSON.stringify({ v: versionOf("browser"), data: value });
    this.isKept = !this.#isNewer && this.#write(this.#key, text);
    this.#current.value = value;
  }

  change(changes: Partial<T>): void {
    this.set({ ...this.#current.peek(), ...changes });
  }

  #read(): T {
    let text: string | null;
    try {
      text = globalThis[this.area].getItem(this.#key);
    } catch {
      return this.fallback;
    }
    if (text === null) return this.fallback;
    const stored = upgrade<{ v: number; data: unknown }>("browser", readJson(v.unknown(), text));
    const read = "data" in stored && v.safeParse(this.schema, stored.data, { abortEarly: true });
    if (read && read.success) return read.output;
    this.#isNewer = "refused" in stored && stored.refused === "newer";
    if (!this.#isNewer) this.#write(`${this.#key}.damaged`, text);
    return this.fallback;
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
