// One solo attempt from start to result: its game, its save, its demo, and what a win earns.
import { isComplete, starsFor } from "../../../game/link/campaign.ts";
import { scoreOf, type Submission, wasHelped } from "../../../game/round/record.ts";
import { isOver } from "../../../game/round/round.ts";
import { setupKey, tableOf } from "../../../game/round/tables.ts";
import { playSound } from "../../core/audio/mod.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type DealRoute, formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { submitRecord } from "../../core/net/record_outbox.ts";
import { identity } from "../../core/storage/identity.ts";
import { ownName } from "../../core/storage/own_name.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { type Best, noteBest, noteDayTried, noteStars, progress } from "../../core/storage/progress.ts";
import { dropSave, putSave, type Save } from "../../core/storage/saves.ts";
import { Signal } from "../../core/store.ts";
import { t } from "../../core/wording/mod.ts";
import { Adviser, startSolver } from "../../puzzles/slide/adviser.ts";
import { announce, toast } from "../../ui/notices.tsx";
import { runDemo } from "./demo.ts";
import { LocalGame } from "./local_game.ts";

/** Why a win doesn't enter a leaderboard. */
export type Unranked = "demo" | "again" | "hinted" | "no-table";

export class SoloRun extends Signal {
  readonly game: LocalGame;
  /** The demo's next move, or the sliding puzzle's hint. */
  pointAt: number[] | undefined;
  /** As they stood before this run. */
  readonly bestBefore: Best | undefined;
  readonly campaignWasComplete = isComplete(progress.value.stars);
  readonly #adviser = new Adviser();
  #attempt: Save["attempt"];
  #stopDemo: (() => void) | null = null;
  /** The pieces as they lay when the hint that is showing, or on its way, was asked for. */
  #hintFor: number[] | undefined;
  #recordSent = false;

  /** A game that has been played before comes back paused. */
  constructor(readonly route: SoloRoute, readonly start: Save, resumed: boolean) {
    super();
    this.game = new LocalGame(start.replay, start.time);
    this.#attempt = start.attempt;
    this.bestBefore = progress.value.bests[this.#bestKey];
    if (resumed) this.game.send({ do: "pause" });
    if (route.to === "daily") noteDayTried(route.day!);
    if (start.replay.spec.setup.puzzle === "slide") startSolver();

    this.game.subscribe(() => {
      if (this.#hintFor && this.#hintFor !== this.#pieces) this.#hintFor = this.pointAt = undefined;
      if (this.game.round.status === "won") this.#reward();
      this.#save(false);
      this.emit();
    });
    if (this.#beganAsDemo && !resumed) this.startDemo();
    else this.#save(false);
  }

  get isDemo(): boolean {
    return this.#stopDemo !== null;
  }

  get table(): string | null {
    return tableOf(this.game.round.spec, this.#day);
  }

  get unranked(): Unranked | null {
    if (this.#attempt === "demo") return "demo";
    if (this.table === null || IS_COPY) return "no-table";
    if (this.#attempt === "again") return "again";
    return wasHelped(this.game.round) ? "hinted" : null;
  }

  /** Whether this is a ranked win that the player has yet to enter. */
  get awaitsName(): boolean {
    return this.game.round.status === "won" && this.unranked === null && !this.#recordSent;
  }

  /** The link that gives anyone this deal. */
  get shareHash(): string {
    const { setup, seed, terms } = this.game.round.spec;
    const scene = /^scene:(.*)/.exec(this.start.picture)?.[1];
    const route: DealRoute = {
      to: "deal",
      setup,
      seed,
      scene,
      mode: terms === "relaxed" ? terms : undefined,
    };
    return formatRoute(route);
  }

  /** The same deal from its beginning. */
  get again(): Save {
    return { ...this.start, replay: { ...this.start.replay, log: [] }, time: 0, attempt: "again" };
  }

  pause(): void {
    this.game.send({ do: "pause" });
  }

  startDemo(): void {
    this.#attempt = "demo";
    this.#stopDemo ??= runDemo(this.game, this.#adviser, (at) => this.#point(at));
    this.#save(false);
    this.emit();
  }

  takeOver(): void {
    const stop = this.#stopDemo;
    if (!stop) return;
    this.#stopDemo = null;
    this.#hintFor = undefined;
    stop();
    this.#save(false);
  }

  async hintPiece(): Promise<void> {
    const pieces = this.#pieces;
    if (!pieces || this.#hintFor || this.game.send({ do: "hint" })) return;
    this.#hintFor = pieces;
    const piece = await this.#adviser.nextPiece(pieces);
    if (this.#hintFor !== pieces) return;
    playSound("hint");
    announce(t.hintPiece(piece));
    this.#point([piece]);
  }

  /** From here on the outbox keeps the run. */
  submission(name: string): Submission {
    this.#recordSent = true;
    dropSave(this.start.hash);
    const { replay } = this.game;
    const picture = replay.spec.setup.puzzle === "slide" ? this.start.picture : undefined;
    return { name, device: identity.device, replay, day: this.#day, picture };
  }

  /** The player has left the game's screen. A win is entered under the nickname that they confirmed before, if any. */
  dispose(): void {
    if (this.awaitsName && preferences.value.name !== null) {
      submitRecord(this.submission(ownName()), (delivery) => {
        if ("record" in delivery) toast(t.placed(delivery.record.place), "gold");
      });
    }
    this.#stopDemo?.();
    this.#hintFor = undefined;
    this.pause();
    this.#save(true);
    this.game.dispose();
  }

  get #beganAsDemo(): boolean {
    return this.route.to === "deal" && this.route.mode === "demo";
  }

  get #pieces(): number[] | undefined {
    const { position } = this.game.round;
    return position.puzzle === "slide" ? position.tiles : undefined;
  }

  get #day(): string | undefined {
    return this.route.to === "daily" ? this.route.day : undefined;
  }

  get #bestKey(): string {
    const { setup, terms } = this.start.replay.spec;
    return this.#day ? `daily-${this.#day}` : `${terms}/${setupKey(setup)}`;
  }

  #point(at: number[] | undefined): void {
    this.pointAt = at;
    this.emit();
  }

  #reward(): void {
    if (this.#attempt === "demo") return;
    const { at } = this.game.round;
    noteBest(this.#bestKey, { time: at, score: scoreOf(this.game.round) });
    if (this.route.to === "round") noteStars(this.route.round, starsFor(this.route.round, at));
  }

  /** A finished game stays saved only while its record waits for a name, and a demo only once taken over. */
  #save(parked: boolean): void {
    const { round, replay } = this.game;
    const isOnlyWatched = this.#beganAsDemo && this.isDemo;
    if ((isOver(round) && !this.awaitsName) || isOnlyWatched) dropSave(this.start.hash);
    else putSave({ ...this.start, replay, time: this.game.time(), attempt: this.#attempt, parked });
  }
}
