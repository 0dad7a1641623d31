// What the views of all puzzles share: a stage, a geometry, the accessible grid, and the tie to a game.
import type { Position, PuzzleName } from "../../game/puzzles.ts";
import { language } from "../core/language.ts";
import type { Context } from "../ui/canvas/paint.ts";
import { Stage } from "../ui/canvas/stage.ts";
import { AccessibleGrid, type CellFacts, type GridInput } from "./accessible_grid.ts";
import type { BoardOptions, BoardRole, BoardView, Change, Game } from "./game.ts";
import { followGamepads } from "./gamepad.ts";
import { filling, type Fit, Geometry } from "./geometry.ts";
import { type Outlet, PAGE_OUTLET } from "./outlet.ts";

export abstract class BaseView<Name extends PuzzleName> implements BoardView {
  protected readonly stage: Stage;
  protected readonly outlet: Outlet;
  protected grid: AccessibleGrid | null = null;
  protected geometry: Geometry | null = null;
  protected position: Position<Name>;
  protected readonly cleanUps: (() => void)[] = [];

  constructor(
    protected readonly parent: HTMLElement,
    protected readonly game: Game<Name>,
    protected readonly role: BoardRole,
    protected options: BoardOptions,
  ) {
    this.position = game.round.position;
    this.outlet = game.outlet ?? PAGE_OUTLET;
    this.stage = new Stage(parent, {
      resize: (width, height, ratio) => this.#arrange(width, height, ratio),
      draw: (context, now) => this.draw(context, this.geometry!, now),
    });
  }

  protected abstract get fit(): Fit;
  protected abstract draw(context: Context, geometry: Geometry, now: number): boolean;
  protected abstract factsOf(index: number): CellFacts;
  /** `position` is already the new one. */
  protected abstract react(change: Change<Name>): void;

  /** A subclass calls this last in its constructor, once its own fields are set. */
  protected start(input: GridInput): void {
    const ignored: GridInput = { press() {}, activate() {} };
    if (this.role !== "other") {
      this.grid = new AccessibleGrid(
        this.parent,
        this.fit.rows,
        this.fit.cols,
        this.role === "own" ? input : ignored,
        Boolean(this.options.onGrid),
      );
      this.cleanUps.push(language.subscribe(() => (this.grid!.reword(), this.refresh())));
    }
    if (this.role === "own") this.#takeControls(this.grid!);
    this.cleanUps.push(this.game.subscribe((change) => {
      if (this.position === this.game.round.position && change.effects.length === 0) return;
      this.position = this.game.round.position;
      this.react(change);
      this.refresh();
    }));
    this.stage.fit();
  }

  configure(options: BoardOptions): void {
    const before = this.options;
    this.options = options;
    if (this.geometry && this.geometry.fit.mirrored !== this.fit.mirrored) {
      this.#arrange(this.geometry.width, this.geometry.height, this.geometry.ratio);
    }
    this.grid?.cover(options.covered ?? false);
    if (looksOf(before) !== looksOf(options) || before.picture !== options.picture) this.refresh();
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.stage.dispose();
    this.grid?.dispose();
  }

  /** The accessible grid changes at once, and the canvas in the next frame. */
  protected refresh(): void {
    this.grid?.describe((index) => this.factsOf(index));
    this.stage.redraw();
  }

  #takeControls(grid: AccessibleGrid): void {
    const { onGrid } = this.options;
    grid.element.classList.add("played");
    onGrid?.(grid);
    this.cleanUps.push(onGrid ? () => onGrid(null) : followGamepads(grid));
  }

  #arrange(width: number, height: number, ratio: number): void {
    this.geometry = new Geometry(this.options.fills ? filling(this.fit) : this.fit, width, height, ratio);
    this.grid?.place(this.geometry);
    this.options.onTurn?.(this.geometry.turned);
    this.refresh();
  }
}

/** Equal for options that draw the same, so that a screen's own redraws cost the canvas nothing. */
function looksOf({ covered, fogged, numbers, pointAt, selections }: BoardOptions): string {
  return JSON.stringify([covered, fogged, numbers, pointAt, selections && [...selections]]);
}
