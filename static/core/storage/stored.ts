// A value that the browser keeps. Storage may be blocked, full, damaged or written by a newer version, and none of
// that stops the game: the value then lives for as long as the page.
import * as v from "valibot";
import { readJson } from "../../../game/json.ts";
import { Store } from "../store.ts";

const FORMAT = 1;

export class Stored<T> extends Store<T> {
  /** Whether the latest value reached the storage. */
  isKept = true;
  readonly #key: string;
  #isNewer = false;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly fallback: NoInfer<T>,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    super(fallback);
    this.#key = `lianliankan.${name}`;
    this.value = this.#read();
    addEventListener("storage", (event) => {
      if ((event as StorageEvent).key === this.#key) super.set(this.#read());
    });
  }

  override set(value: T): void {
    this.isKept = !this.#isNewer && this.#write(this.#key, JSON.stringify({ v: FORMAT, data: value }));
    super.set(value);
  }

  #read(): T {
    let text: string | null;
    try {
      text = globalThis[this.area].getItem(this.#key);
    } catch {
      return this.fallback;
    }
    if (text === null) return this.fallback;
    const stored = readJson(v.object({ v: v.literal(FORMAT), data: this.schema }), text);
    if (stored) return stored.data as T;
    this.#isNewer = (readJson(v.object({ v: v.number() }), text)?.v ?? 0) > FORMAT;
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
