// The computer at play: it shows each move, then makes it through the same commands as a player.
import { signal } from "@preact/signals";
import { type Position, rulesOf } from "../../../game/puzzles.ts";
import type { Game } from "../../board/game.ts";
import { descriptorOf } from "../../puzzles/mod.ts";

export class Demo {
  /** The move that is about to be made. */
  readonly pointAt = signal<number[] | undefined>(undefined);
  readonly #state = signal<"unused" | "playing" | "stopped">("unused");
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Rises with each stop, so that a move that was still being chosen is dropped. */
  #stops = 0;

  constructor(private readonly game: Game) {}

  get isPlaying(): boolean {
    return this.#state.value === "playing";
  }

  get hasPlayed(): boolean {
    return this.#state.value !== "unused";
  }

  /** Plays until the round is over or it is stopped. It waits while the round is paused. */
  start(): void {
    if (this.isPlaying) return;
    this.#state.value = "playing";
    const { game } = this;
    const { spec } = game.round;
    const { show, rest, pointsAt, createPlayer } = descriptorOf(spec.setup).demo;
    const choose = createPlayer?.() ??
      ((position: Position) => rulesOf(spec).bots.plan(position, Math.random)[0]);
    const stops = this.#stops;

    const turn = async (): Promise<void> => {
      const { position, status } = game.round;
      if (status === "paused") return void (this.#timer = setTimeout(turn, rest));
      if (status !== "playing") return;
      const action = await choose(position);
      if (stops !== this.#stops) return;
      this.pointAt.value = pointsAt(action);
      this.#timer = setTimeout(() => {
        this.pointAt.value = undefined;
        if (game.round.position === position) game.send(action);
        this.#timer = setTimeout(turn, rest);
      }, show);
    };
    this.#timer = setTimeout(turn, rest);
  }

  stop(): void {
    if (!this.isPlaying) return;
    this.#stops++;
    clearTimeout(this.#timer);
    this.pointAt.value = undefined;
    this.#state.value = "stopped";
  }
}
