// A recorded round played back, at any speed and from any moment.
import type { Effect } from "../../../game/puzzles.ts";
import { playBack, type Replay } from "../../../game/round/replay.ts";
import { type Round, step } from "../../../game/round/round.ts";
import type { Change, Game, PlayRefusal } from "../../board/game.ts";
import { Signal } from "../../core/store.ts";

const TICK = 50;

export class ReplayGame extends Signal<Change> implements Game {
  round: Round;
  speed = 1;
  readonly length: number;
  /** The clock is redrawn with each change instead. */
  readonly isTicking = false;
  #time = 0;
  #played = 0;
  #timer: ReturnType<typeof setInterval> | null = null;

  constructor(private readonly replay: Replay) {
    super();
    this.round = playBack(replay, -1).round;
    this.length = replay.log[replay.log.length - 1]?.at ?? 0;
    this.play();
  }

  get isPlaying(): boolean {
    return this.#timer !== null;
  }

  time(): number {
    return this.#time;
  }

  send(): PlayRefusal {
    return "not-playing";
  }

  play(): void {
    if (this.#time >= this.length) this.seek(0);
    let last = performance.now();
    this.#timer ??= setInterval(() => {
      const now = performance.now();
      this.#advance((now - last) * this.speed);
      last = now;
    }, TICK);
    this.emit({ effects: [] });
  }

  pause(): void {
    this.dispose();
    this.emit({ effects: [] });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.emit({ effects: [] });
  }

  seek(time: number): void {
    this.#time = time;
    ({ round: this.round, played: this.#played } = playBack(this.replay, time));
    this.emit({ effects: [] });
  }

  dispose(): void {
    if (this.#timer !== null) clearInterval(this.#timer);
    this.#timer = null;
  }

  #advance(by: number): void {
    const { log } = this.replay;
    const effects: Effect[] = [];
    this.#time = Math.min(this.length, this.#time + by);
    for (; log[this.#played]?.at <= this.#time; this.#played++) {
      const result = step(this.round, log[this.#played]);
      if ("refused" in result) continue;
      this.round = result.round;
      effects.push(...result.effects);
    }
    if (this.#time >= this.length) this.dispose();
    this.emit({ effects });
  }
}
