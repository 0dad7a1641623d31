// What the views of all puzzles share: a stage, a layout, the twin, and the tie to a game.
import type { Position } from "../../game/puzzles.ts";
import { followGamepads } from "../stage/gamepad.ts";
import { type CellFacts, GridTwin, type TwinInput } from "../stage/grid_twin.ts";
import { type Fit, Layout } from "../stage/layout.ts";
import type { Context } from "../stage/paint.ts";
import { Stage } from "../stage/stage.ts";
import { preferences } from "../storage/preferences.ts";
import type { BoardOptions, BoardRole, BoardView, Change, Game } from "./game.ts";

export abstract class BaseView<Shown extends Position> implements BoardView {
  protected readonly stage: Stage;
  protected twin: GridTwin | null = null;
  protected layout: Layout | null = null;
  protected position: Shown;
  protected readonly cleanUps: (() => void)[] = [];

  constructor(
    private readonly parent: HTMLElement,
    protected readonly game: Game,
    protected readonly role: BoardRole,
    protected options: BoardOptions,
  ) {
    this.position = game.round.position as Shown;
    this.stage = new Stage(parent, {
      resize: (width, height, ratio) => this.#arrange(width, height, ratio),
      draw: (context, now) => this.draw(context, this.layout!, now),
    });
  }

  protected abstract get fit(): Fit;
  protected abstract draw(context: Context, layout: Layout, now: number): boolean;
  protected abstract factsOf(index: number): CellFacts;
  /** `position` is already the new one. */
  protected abstract react(change: Change): void;

  /** A subclass calls this last in its constructor, once its own fields are set. */
  protected start(input: TwinInput): void {
    const ignored: TwinInput = { press() {}, activate() {} };
    if (this.role !== "other") {
      this.twin = new GridTwin(
        this.parent,
        this.fit.rows,
        this.fit.cols,
        this.role === "own" ? input : ignored,
      );
      this.cleanUps.push(preferences.subscribe(() => this.refresh()));
    }
    if (this.role === "own") this.cleanUps.push(followGamepads(this.twin!));
    this.cleanUps.push(this.game.subscribe((change) => {
      if (this.position === this.game.round.position && change.effects.length === 0) return;
      this.position = this.game.round.position as Shown;
      this.react(change);
      this.refresh();
    }));
    this.stage.fit();
  }

  configure(options: BoardOptions): void {
    const before = this.options;
    this.options = options;
    if (this.layout && this.layout.fit.mirrored !== this.fit.mirrored) {
      this.#arrange(this.layout.width, this.layout.height, this.layout.ratio);
    }
    this.twin?.cover(options.covered ?? false);
    if (looksOf(before) !== looksOf(options) || before.picture !== options.picture) this.refresh();
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.stage.dispose();
    this.twin?.dispose();
  }

  /** The twin changes at once, and the canvas in the next frame. */
  protected refresh(): void {
    this.twin?.describe((index) => this.factsOf(index));
    this.stage.redraw();
  }

  #arrange(width: number, height: number, ratio: number): void {
    this.layout = new Layout(this.fit, width, height, ratio);
    this.twin?.place(this.layout);
    this.options.onTurn?.(this.layout.turned);
    this.refresh();
  }
}

/** Equal for options that draw the same, so that a screen's own redraws cost the canvas nothing. */
function looksOf({ covered, fogged, numbers, pointAt, marks }: BoardOptions): string {
  return JSON.stringify([covered, fogged, numbers, pointAt, marks && [...marks]]);
}
