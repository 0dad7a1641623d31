// Follows an opened daily board as a try: a short look is free, and whatever ends the game ends the try.
import { batch, effect, signal, untracked } from "@preact/signals";
import { mixSeed } from "../../../game/core/random.ts";
import type { Try } from "../../../game/daily/tries.ts";
import { isOver } from "../../../game/round/round.ts";
import { hasBegun } from "../../../game/solo/saves.ts";
import type { Run } from "../solo/run.ts";
import type { OneTry } from "../solo/way.ts";
import { beginTry, endTry, firstTry, isLaterTry, noteTry } from "./tries.ts";

/** Milliseconds on the round's clock, which stops while the tiles are hidden. */
export const FREE_LOOK = 10_000;

export class BoardTry implements OneTry {
  readonly #id: string;
  readonly #own = signal<Try | null>(null);
  readonly #isSpent = signal(false);
  readonly #stops: (() => void)[];
  #look: ReturnType<typeof setTimeout> | undefined;

  /** A board that has been saved has begun. */
  constructor(private readonly run: Run, private readonly day: string) {
    this.#id = mixSeed(run.start.id).toString(36);
    const first = firstTry(run.slot, day);
    if (isOver(run.game.round) && first?.id === this.#id) this.#own.value = first;
    else if (run.keeper.isSaved) this.#begin();
    this.#stops = [
      effect(() => {
        const isEnding = isOver(run.game.round) || run.demo.hasPlayed;
        untracked(() => isEnding ? this.#end() : this.#watchLook());
      }),
      // An earlier try may turn up in mid-game, from another tab or device. After the end it is for the host to say.
      effect(() => {
        const own = this.#own.value;
        const isLater = own ? isLaterTry(run.slot, day, own) : firstTry(run.slot, day) !== undefined;
        if (isLater && !isOver(run.game.round)) this.#isSpent.value = true;
      }),
    ];
  }

  get hasBegun(): boolean {
    return this.#own.value !== null;
  }

  get isSpent(): boolean {
    return this.#isSpent.value;
  }

  isLaterFor(slot: string): boolean {
    const own = this.#own.value;
    return own !== null && isLaterTry(slot, this.day, own);
  }

  countFor(slot: string): Required<Try> {
    return noteTry(slot, this.day, this.#end());
  }

  giveUp(): void {
    if (this.hasBegun) this.#end();
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#look);
  }

  #watchLook(): void {
    const { game } = this.run;
    clearTimeout(this.#look);
    if (this.hasBegun) return;
    const left = FREE_LOOK - game.time();
    if (left <= 0 || hasBegun(game.replay)) this.#begin();
    else if (game.isTicking) this.#look = setTimeout(() => this.#watchLook(), left);
  }

  /** In one batch, or the new try would be taken for another one. */
  #begin(): Try {
    return batch(() => this.#own.value = beginTry(this.run.slot, this.day, this.#id));
  }

  #end(): Required<Try> {
    const own = this.#own.peek() ?? this.#begin();
    if (own.endedAt !== undefined) return { ...own, endedAt: own.endedAt };
    return batch(() => this.#own.value = endTry(this.run.slot, this.day, own));
  }
}
