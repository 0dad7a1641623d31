// Runs work one piece at a time, so that each piece sees all that came before it.

export class Queue {
  #last: Promise<void> = Promise.resolve();

  /** A piece that fails holds up none of the later ones. */
  run<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.#last.then(work);
    this.#last = done.then(() => {}, () => {});
    return done;
  }

  /** Resolves when every piece that has been added so far is over. */
  idle(): Promise<void> {
    return this.#last;
  }
}
