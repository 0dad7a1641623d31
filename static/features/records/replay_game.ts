// A recorded round played back, at any speed and from any moment.
import { type Signal, signal } from "@preact/signals";
import type { Effect } from "../../../game/puzzles.ts";
import { playBack, type Replay } from "../../../game/round/replay.ts";
import { type Round, step } from "../../../game/round/round.ts";
import type { Change, Game, PlayRefusal } from "../../board/game.ts";
import { Emitter } from "../../core/emitter.ts";

const TICK = 50;

export class ReplayGame extends Emitter<Change> implements Game {
  readonly speed = signal(1);
  readonly length: number;
  /** Its time is a signal, so the clock needs no timer of its own. */
  readonly isTicking = false;
  /** `played` counts the entries of the log that led to `round`. */
  readonly #moment: Signal<{ time: number; round: Round; played: number }>;
  readonly #timer = signal<ReturnType<typeof setInterval> | undefined>(undefined);

  constructor(private readonly replay: Replay) {
    super();
    this.#moment = signal({ ...playBack(replay, -1), time: 0 });
    this.length = replay.log[replay.log.length - 1]?.at ?? 0;
  }

  get round(): Round {
    return this.#moment.value.round;
  }

  get isPlaying(): boolean {
    return this.#timer.value !== undefined;
  }

  time(): number {
    return this.#moment.value.time;
  }

  send(): PlayRefusal {
    return "not-playing";
  }

  play(): void {
    if (this.time() >= this.length) this.seek(0);
    let last = performance.now();
    this.#timer.value ??= setInterval(() => {
      const now = performance.now();
      this.#advance((now - last) * this.speed.value);
      last = now;
    }, TICK);
  }

  pause(): void {
    clearInterval(this.#timer.value);
    this.#timer.value = undefined;
  }

  seek(time: number): void {
    this.#moment.value = { ...playBack(this.replay, time), time };
    this.emit({ effects: [] });
  }

  #advance(by: number): void {
    const { log } = this.replay;
    const effects: Effect[] = [];
    const time = Math.min(this.length, this.time() + by);
    let { round, played } = this.#moment.value;
    for (; log[played]?.at <= time; played++) {
      const result = step(round, log[played]);
      if ("refused" in result) continue;
      round = result.round;
      effects.push(...result.effects);
    }
    this.#moment.value = { time, round, played };
    if (time >= this.length) this.pause();
    this.emit({ effects });
  }
}
