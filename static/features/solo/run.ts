// One solo board from its opening until the player leaves it, with its demo, its saving and its record.
import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { isOver } from "../../../game/round/round.ts";
import type { Save } from "../../../game/solo/saves.ts";
import type { Best } from "../../../game/players/progress.ts";
import { bestKey, progress } from "../../core/storage/progress.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import { currentSlot, isGuest, type LocalPlayer, localPlayers, me } from "../../core/storage/players.ts";
import { toast } from "../../ui/notices.tsx";
import { keepBoard } from "./board_keeper.ts";
import { Demo } from "./demo.ts";
import { LocalGame } from "./local_game.ts";
import { describeDelivery } from "./ranking.ts";
import type { Keeper, OneTry, Way } from "./way.ts";

export class Run<S extends Save = Save> {
  readonly game: LocalGame;
  readonly demo: Demo;
  readonly keeper: Keeper<S>;
  readonly try?: OneTry;
  readonly #opener = currentSlot.peek();
  /** What has come of the record so far. */
  readonly delivery = signal<Delivery | null>(null);
  /** How many pairs the player has tried that no line joined. */
  readonly blocked: Signal<number>;
  /** The player's best on such a board before this one. */
  readonly bestBefore: Signal<Best | undefined>;
  readonly isGivenUp = signal(false);
  readonly #enteredFor = signal<string | null>(null);
  readonly #hasEnded = computed(() =>
    this.isGivenUp.value || (this.way.row?.hasEnded(this) ?? isOver(this.game.round))
  );
  readonly #stops: (() => void)[];
  #isLeft = false;

  /** A game that is `resumed` comes back paused. */
  constructor(readonly way: Way<S>, readonly start: S, resumed: boolean) {
    this.game = new LocalGame(start.replay, start.time);
    this.demo = new Demo(this.game);
    this.blocked = signal(start.blocked ?? 0);
    const { bests } = progress.of(this.slot).value;
    this.bestBefore = signal(bests[bestKey(start.replay.spec, this.day)]);
    // A way that adds to its saves must bring a keeper that can load them.
    this.keeper = way.row?.asWhole?.keeper(this) ?? keepBoard(this) as Keeper<S>;
    if (resumed) this.game.pause();
    else if (this.#isDemoLink) this.demo.start();
    way.onOpen?.(this);
    this.try = way.followTry?.(this);
    this.#stops = [
      // Only a guest is asked whose the result is.
      effect(() =>
        void (this.awaitsPlayer && untracked(() => isGuest(this.player) || this.enter(this.player)))
      ),
      // The end of a row stays saved until the player leaves it, so that a reload shows it again.
      effect(() => this.#save({ isDone: this.hasEnded && !this.awaitsPlayer && !way.row, parked: false })),
      effect(() => void ((this.keeper.isTaken || this.hasEnded) && untracked(() => this.game.pause()))),
    ];
  }

  get attempt(): Save["attempt"] {
    return this.demo.hasPlayed ? "demo" : this.try?.isSpent ? "again" : this.start.attempt;
  }

  /**
   * Where the game is saved: with the player who was chosen before it, whoever is chosen meanwhile. If they have been
   * merged into the current player, the save has gone along. If they were deleted, it is nowhere and the game stops.
   */
  get slot(): string {
    const opener = localPlayers.value.find(({ slot }) => slot === this.#opener);
    return opener && opener.givenTo === undefined ? opener.slot : currentSlot.value;
  }

  /** Whose the result is: the player who was chosen before the game, or the one whom a guest has given it to. */
  get player(): LocalPlayer {
    const wanted = this.#enteredFor.value ?? this.slot;
    return localPlayers.value.find(({ slot }) => slot === wanted) ?? me();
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

  /** Whether it has a ranked result that is nobody's yet. */
  get awaitsPlayer(): boolean {
    return this.hasEnded && this.keeper.table !== null && this.#enteredFor.value === null;
  }

  /** From here on the outbox keeps the result, and the save can go. */
  enter(player: LocalPlayer): void {
    if (!this.awaitsPlayer || this.keeper.isTaken) return;
    this.keeper.enter(player, (delivery) => this.#tell(delivery));
    this.#enteredFor.value = player.slot;
  }

  /** A result that a guest walks away from is the guest's. */
  dispose(): void {
    this.#isLeft = true;
    for (const stop of this.#stops) stop();
    this.enter(this.player);
    this.game.pause();
    this.try?.dispose();
    this.#save({ isDone: this.hasEnded, parked: true });
    this.demo.stop();
    this.game.dispose();
  }

  /** Once the result has been left, toasts tell what comes of it, and say only once that it waits. */
  #tell(delivery: Delivery): void {
    const isNews = "record" in delivery || !delivery.waits || !this.delivery.peek();
    this.delivery.value = delivery;
    if (this.#isLeft && isNews) toast(describeDelivery(delivery), "record" in delivery ? "gold" : undefined);
  }

  get #isDemoLink(): boolean {
    const { route } = this.way;
    return route.to === "deal" && route.mode === "demo" && !this.way.hasNoDemo;
  }

  /** A demo is saved only once the player has taken over, and a try once it has begun. */
  #save({ isDone, parked }: { isDone: boolean; parked: boolean }): void {
    const { start, game, keeper, attempt, isOnShow } = this;
    const blocked = this.blocked.value || undefined;
    const isLookedAt = isOnShow || this.try?.hasBegun === false;
    // The log is no signal, so the effect follows each move by reading the round.
    void game.round;
    const save = { ...start, replay: game.replay, time: game.time(), attempt, blocked, parked };
    // The effect must not follow the saves that it writes.
    untracked(() => {
      if (isDone) keeper.close();
      else if (!isLookedAt || keeper.isSaved) keeper.put(save);
    });
  }
}
