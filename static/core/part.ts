// A part of the page's code that the first game does without, and that is fetched when it is first needed.
import { signal } from "@preact/signals";

export class Part<Exports> {
  readonly #exports = signal<Exports | null>(null);

  /** `fetch` is an `import()`. The part counts as loaded only once the one that it `needs` is too. */
  constructor(private readonly fetch: () => Promise<Exports>, private readonly needs?: Part<unknown>) {}

  /** Null until it has come. A component that reads this is drawn again then. */
  get loaded(): Exports | null {
    return this.#exports.value;
  }

  /** For code that runs only after a screen has waited for the part. */
  get exports(): Exports {
    const exports = this.#exports.peek();
    if (!exports) throw new Error("A part of the page was used before it had come");
    return exports;
  }

  /** Null if it can't be had. */
  async load(): Promise<Exports | null> {
    const [exports, needed] = await Promise.all([this.fetch().catch(() => null), this.needs?.load()]);
    return this.#exports.value = needed === null ? null : exports;
  }
}
