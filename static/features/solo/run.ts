// One solo board from its opening until the player leaves it, with its demo, its saving and its record.
import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { isOver } from "../../../game/round/round.ts";
import type { Save } from "../../../game/solo/saves.ts";
import type { Best } from "../../../game/players/progress.ts";
import { bestKey, progress } from "../../core/storage/progress.ts";
import { keepBoard } from "./board_keeper.ts";
import { Demo } from "./demo.ts";
import { enterUnasked, usualEntrant } from "./entrant.ts";
import { LocalGame } from "./local_game.ts";
import type { Enter, Keeper, Way } from "./way.ts";

export class Run<S extends Save = Save> {
  readonly game: LocalGame;
  readonly demo: Demo;
  readonly keeper: Keeper<S>;
  /** The text in the result's name field, once the player has changed it. */
  readonly typedName: Signal<string | undefined>;
  /** How many pairs the player has tried that no line joined. */
  readonly blocked: Signal<number>;
  /** The player's best on such a board before this one. */
  readonly bestBefore: Signal<Best | undefined>;
  readonly isGivenUp = signal(false);
  readonly #isEntered = signal(false);
  readonly #hasEnded = computed(() =>
    this.isGivenUp.value || (this.way.row?.hasEnded(this) ?? isOver(this.game.round))
  );
  readonly #stops: (() => void)[];

  /** A game that is `resumed` comes back paused. */
  constructor(readonly way: Way<S>, readonly start: S, resumed: boolean) {
    this.game = new LocalGame(start.replay, start.time);
    this.demo = new Demo(this.game);
    this.typedName = signal(start.name);
    this.blocked = signal(start.blocked ?? 0);
    const { bests } = progress.of(usualEntrant().slot).value;
    this.bestBefore = signal(bests[bestKey(start.replay.spec, this.day)]);
    // A way that adds to its saves must bring a keeper that can load them.
    this.keeper = way.row?.asWhole?.keeper(this) ?? keepBoard(this) as Keeper<S>;
    if (resumed) this.game.pause();
    else if (this.#isDemoLink) this.demo.start();
    way.onOpen?.(this);
    this.#stops = [
      // The end of a row stays saved until the player leaves it, so that a reload shows it again.
      effect(() => this.#save({ isDone: this.hasEnded && !this.awaitsName && !way.row, parked: false })),
      effect(() => void ((this.keeper.isTaken || this.hasEnded) && untracked(() => this.game.pause()))),
    ];
  }

  get attempt(): Save["attempt"] {
    return this.demo.hasPlayed ? "demo" : this.start.attempt;
  }

  /** The day of a daily board. */
  get day(): string | undefined {
    const { route } = this.way;
    return route.to === "daily" ? route.day : undefined;
  }

  /** Whether the player came to watch the computer, and still does. */
  get isOnShow(): boolean {
    return this.demo.isPlaying && this.#isDemoLink;
  }

  /** Whether the whole game has ended. A row may outlast this board, or end in the middle of it. */
  get hasEnded(): boolean {
    return this.#hasEnded.value;
  }

  /** Whether it has a ranked result that the player has yet to enter. */
  get awaitsName(): boolean {
    return this.hasEnded && this.keeper.table !== null && !this.#isEntered.value;
  }

  /** From here on the outbox keeps the result, and the save can go. */
  readonly enter: Enter = (player, tell) => {
    if (!this.awaitsName || this.keeper.isTaken) return;
    this.keeper.enter(player, tell);
    this.#isEntered.value = true;
  };

  /** A result that the player walks away from is entered as if they had pressed Save. */
  dispose(): void {
    for (const stop of this.#stops) stop();
    if (this.awaitsName && !this.keeper.isTaken) enterUnasked(this.typedName.value, this.enter);
    this.game.pause();
    this.#save({ isDone: this.hasEnded, parked: true });
    this.demo.stop();
    this.game.dispose();
  }

  get #isDemoLink(): boolean {
    const { route } = this.way;
    return route.to === "deal" && route.mode === "demo";
  }

  /** A demo is saved only once the player has taken over. */
  #save({ isDone, parked }: { isDone: boolean; parked: boolean }): void {
    const { start, game, keeper, attempt, isOnShow } = this;
    const [name, blocked] = [this.typedName.value, this.blocked.value || undefined];
    // The log is no signal, so the effect follows each move by reading the round.
    void game.round;
    const save = { ...start, replay: game.replay, time: game.time(), attempt, name, blocked, parked };
    // The effect must not follow the saves that it writes.
    untracked(() => {
      if (isDone) keeper.close();
      else if (!isOnShow || keeper.isSaved) keeper.put(save);
    });
  }
}
