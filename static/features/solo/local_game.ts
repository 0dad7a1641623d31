// A game that runs wholly in the page: the round, its log and its clock.
import { batch, type Signal, signal } from "@preact/signals";
import { type Clock, readClock, runningFrom, stoppedAt } from "../../../game/round/clock.ts";
import { playBack, type Replay } from "../../../game/round/replay.ts";
import { type Command, type Entry, type Round, step } from "../../../game/round/round.ts";
import type { Change, Game, PlayRefusal } from "../../board/game.ts";
import { Emitter } from "../../core/emitter.ts";

export class LocalGame extends Emitter<Change> implements Game {
  readonly #round: Signal<Round>;
  readonly #log: Entry[];
  #clock: Clock;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  /** Carries on from a log, as far as the rules accept it, with the clock at `time`. */
  constructor(private readonly start: Replay, time: number) {
    super();
    const { round, played } = playBack(start);
    this.#round = signal(round);
    this.#log = start.log.slice(0, played);
    this.#clock = stoppedAt(round.at);
    this.#setClock(round.status === "playing" ? Math.max(time, round.at) : round.at);
  }

  get round(): Round {
    return this.#round.value;
  }

  get replay(): Replay {
    return { ...this.start, log: [...this.#log] };
  }

  get isTicking(): boolean {
    return this.round.status === "playing";
  }

  time(): number {
    return readClock(this.#clock, performance.now());
  }

  send(command: Command): PlayRefusal | null {
    const entry = { at: Math.max(this.round.at, this.time()), command };
    const result = step(this.round, entry);
    if ("refused" in result) {
      if (result.refused === "time-up") this.send({ do: "expire" });
      return result.refused;
    }
    // Whatever follows the round must find the log and the clock already in step with it.
    batch(() => {
      const before = this.round;
      this.#round.value = result.round;
      this.#log.push(entry);
      if (before.status !== this.round.status) this.#setClock(this.round.at);
    });
    this.emit({ effects: result.effects });
    return null;
  }

  pause(): void {
    this.send({ do: "pause" });
  }

  dispose(): void {
    clearTimeout(this.#expiry);
  }

  #setClock(time: number): void {
    this.#clock = this.isTicking ? runningFrom(time, performance.now()) : stoppedAt(time);
    this.#watchLimit();
  }

  /** If time has been added meanwhile the rules refuse to expire, and the watch is set again. */
  #watchLimit(): void {
    clearTimeout(this.#expiry);
    const { limit } = this.round.position;
    if (limit === null || !this.isTicking) return;
    this.#expiry = setTimeout(() => this.send({ do: "expire" }) && this.#watchLimit(), limit - this.time());
  }
}
