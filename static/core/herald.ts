// A shared screen's one voice. Words that come at once are said in turn, and those that would come too late are left out.
import type { Saying } from "./speech.ts";

/** Besides the one being said. With four zones, a word from each at the same instant is still heard. */
const MOST_WAITING = 3;
/** Milliseconds between looks at whether the voice is done, and after which one that never says so is taken to be. */
const GLANCE = 100;
const LONGEST_SAYING = 5000;

export type Voice = { say(sayings: Saying[]): void; isSpeaking(): boolean };

type Entry = { sayings: Saying[]; asker?: object; onSay?(): void };

export class Herald {
  #waiting: Entry[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly voice: Voice) {}

  add(sayings: Saying[]): void {
    if (sayings.length === 0) return;
    this.#waiting = [...this.#waiting, { sayings }].slice(-MOST_WAITING);
    if (this.#timer === undefined) this.#sayNext();
  }

  /** Each `asker` has one place in the queue, for the last thing that they asked for, so nobody is crowded out. */
  addFor(asker: object, sayings: Saying[], onSay?: () => void): void {
    const place = this.#waiting.findIndex((entry) => entry.asker === asker);
    this.#waiting[place < 0 ? this.#waiting.length : place] = { sayings, asker, onSay };
    if (this.#timer === undefined) this.#sayNext();
  }

  /** Cuts short whatever is being said or waits. */
  interrupt(sayings: Saying[]): void {
    this.dispose();
    this.add(sayings);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #sayNext(): void {
    this.#timer = undefined;
    const next = this.#waiting.shift();
    if (!next) return;
    this.voice.say(next.sayings);
    next.onSay?.();
    this.#listen(LONGEST_SAYING);
  }

  #listen(patience: number): void {
    this.#timer = setTimeout(
      () => patience > GLANCE && this.voice.isSpeaking() ? this.#listen(patience - GLANCE) : this.#sayNext(),
      GLANCE,
    );
  }
}
