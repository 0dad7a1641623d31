// The parts of a descriptor that are fetched only when one of them is shown.
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

export class LateParts<Parts> {
  readonly #parts = signal<Parts | null>(null);

  constructor(private readonly fetch: () => Promise<Parts>) {}

  /** Null until they have come. */
  get loaded(): Parts | null {
    return this.#parts.peek();
  }

  /** Null if the host is out of reach. */
  load(): Promise<Parts | null> {
    return this.fetch().then((parts) => this.#parts.value = parts, () => null);
  }

  /** One of the parts' components, which shows only its children until they have come. */
  component<Props extends object>(choose: (parts: Parts) => ComponentType<Props>): ComponentType<Props> {
    return (props: Props & { children?: ComponentChildren }): JSX.Element => {
      useLayoutEffect(() => void (this.loaded || this.load()), []);
      const Part = this.#parts.value && choose(this.#parts.value);
      return Part ? <Part {...props} /> : <>{props.children}</>;
    };
  }
}
