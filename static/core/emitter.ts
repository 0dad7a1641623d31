// Events that happen once, such as a move's effects. What lasts is kept in a signal instead.

export class Emitter<T> {
  readonly #listeners = new Set<(event: T) => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: T): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
