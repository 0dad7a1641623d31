// Values that screens follow.

export class Signal<T = void> {
  readonly #listeners = new Set<(value: T) => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}

export class Store<T> extends Signal<T> {
  constructor(public value: T) {
    super();
  }

  set(value: T): void {
    this.value = value;
    this.emit(value);
  }

  change(changes: Partial<T>): void {
    this.set({ ...this.value, ...changes });
  }
}
