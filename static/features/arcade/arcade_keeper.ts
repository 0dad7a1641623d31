// An arcade run in the page: the board in play, the step to the next, its save and its record.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { type Arcade, hasEnded, nextBoard, standing, takeBoon } from "../../../game/arcade/arcade.ts";
import type { Boon } from "../../../game/arcade/boons.ts";
import { type ArcadeLog, playBoards } from "../../../game/arcade/judge.ts";
import type { Replay } from "../../../game/round/replay.ts";
import { isOver } from "../../../game/round/round.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type Delivery, submitRecord } from "../../core/net/record_outbox.ts";
import { noteGame } from "../players/history.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { currentSlot, type LocalPlayer, me } from "../../core/storage/players.ts";
import { entrantName, usualEntrant } from "../solo/entrant.ts";
import { LocalGame } from "../solo/local_game.ts";
import { countPairs } from "../solo/pair_count.ts";
import { arcadeBest, arcadeRuns, bestOf, writeRun } from "./stored_runs.ts";

/** `earlier` are the boards that have ended, and `before` is the run as this one began. */
type Board = { earlier: Replay[]; boons: (string | undefined)[]; before: Arcade; game: LocalGame };

export class ArcadeSession {
  readonly seed: number;
  readonly bestBefore = arcadeBest.of(usualEntrant().slot).value;
  readonly blocked = signal(0);
  readonly #slot = currentSlot.peek();
  readonly #holder = newSecret();
  readonly #board: Signal<Board>;
  readonly #isGivenUp = signal(false);
  readonly #isClosed = signal(false);
  readonly #now = computed(() => standing(this.before, this.game.round));
  readonly #stops: (() => void)[];

  /** Carries on from a log, as far as the rules accept it. A run that is `resumed` comes back paused. */
  constructor(log: ArcadeLog, resumed: boolean) {
    const boards = [...playBoards(log)];
    const { before, replay } = boards.pop()!;
    this.seed = before.seed;
    this.#board = signal({
      earlier: boards.map(({ replay }) => replay),
      boons: log.arcade.slice(0, boards.length).map(({ boon }) => boon),
      before,
      game: new LocalGame(replay, 0),
    });
    this.blocked.value = arcadeRuns.value[this.seed]?.item?.blocked ?? 0;
    if (resumed) this.game.pause();
    this.#write();
    this.#stops = [
      effect(() => (this.now, this.blocked.value, untracked(() => this.#save()))),
      effect(() => void ((this.isTaken || this.hasEnded) && untracked(() => this.game.pause()))),
    ];
  }

  get game(): LocalGame {
    return this.#board.value.game;
  }

  get before(): Arcade {
    return this.#board.value.before;
  }

  get now(): Arcade {
    return this.#now.value;
  }

  get hasEnded(): boolean {
    return this.#isGivenUp.value || hasEnded(this.now);
  }

  /** Every board so far, the present one last. */
  get boards(): Replay[] {
    const { earlier, game } = this.#board.peek();
    return [...earlier, game.replay];
  }

  get isRanked(): boolean {
    return this.now.stage > 1 && !IS_COPY;
  }

  /** Whether it has ended and its record has yet to be entered. */
  get awaitsName(): boolean {
    return this.hasEnded && this.isRanked && !this.#isClosed.value && !this.isTaken;
  }

  /** Whether another tab or device has opened the run since, or another player has taken this one's place. */
  get isTaken(): boolean {
    const holder = arcadeRuns.value[this.seed]?.item?.holder;
    return !this.#isClosed.value && holder !== this.#holder;
  }

  /** Deals the next board. A second tap finds that board in play, and does nothing. */
  goOn(boon?: Boon): void {
    const { earlier, boons, game } = this.#board.value;
    if (!isOver(game.round) || this.hasEnded) return;
    const before = boon ? takeBoon(this.now, boon) : this.now;
    game.dispose();
    this.#board.value = {
      earlier: [...earlier, game.replay],
      boons: [...boons, boon],
      before,
      game: new LocalGame({ ...game.replay, spec: nextBoard(before).spec, log: [] }, 0),
    };
  }

  giveUp(): void {
    this.#isGivenUp.value = true;
  }

  /** From here on the outbox keeps the run, and its save can go. */
  enter(player: LocalPlayer, tell: (delivery: Delivery) => void): void {
    if (!this.awaitsName) return;
    submitRecord({ name: entrantName(player), ...this.#log() }, player, tell);
    this.#close(player);
  }

  dispose(): void {
    this.game.pause();
    this.#save();
    for (const stop of this.#stops) stop();
    if (this.hasEnded && !this.awaitsName && !this.isTaken) this.#close(me());
    this.game.dispose();
  }

  #log(): ArcadeLog {
    const { boons } = this.#board.peek();
    const [replay, ...later] = this.boards;
    return { replay, arcade: later.map(({ log }, index) => ({ boon: boons[index], log })) };
  }

  #save(): void {
    arcadeRuns.refresh();
    if (!this.isTaken && !this.#isClosed.value) this.#write();
  }

  #write(): void {
    const { stage, score, lives } = this.now;
    const blocked = this.blocked.peek() || undefined;
    writeRun(this.#slot, this.seed, { log: this.#log(), holder: this.#holder, stage, score, lives, blocked });
  }

  /** Only now is it known whose run it was. */
  #close(player: LocalPlayer): void {
    if (this.#isClosed.value) return;
    const { score, stage, elapsed } = this.now;
    const boards = stage - 1;
    const counted = countPairs(this.boards);
    batch(() => {
      arcadeBest.update((best) => bestOf(best, { score, boards }), player.slot);
      const outcome = boards > 0 ? "won" : "lost";
      noteGame({ id: `arcade/${this.seed}`, boards, outcome, time: elapsed, ...counted }, player);
      this.#isClosed.value = true;
      writeRun(this.#slot, this.seed, null);
    });
  }
}
