// The sliding puzzle on the screen: it turns taps, swipes and arrows into slides.
import { cellAt } from "../../../game/core/grid.ts";
import { GAP, sizeOf } from "../../../game/slide/board.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import { BaseView } from "../../board/base_view.ts";
import { explainRefusal } from "../../board/feedback.ts";
import type { BoardOptions, BoardRole, Change, Game } from "../../board/game.ts";
import { type Direction, type Fit, type Geometry, STEPS } from "../../board/geometry.ts";
import type { Context } from "../../ui/canvas/paint.ts";
import { announce } from "../../ui/notices.tsx";
import { SlideScene } from "./slide_scene.ts";
import { t } from "../../core/language.ts";

/** Pixels that a finger travels before a tap becomes a swipe. */
const SWIPE = 22;
/** A finger that has been down this many milliseconds when another taps is only resting. */
const RESTING = 600;
const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

/** A finger that is down on a piece, and is not yet a tap or a swipe. */
type Press = { index: number; piece: number; down: PointerEvent };

export class SlideView extends BaseView<"slide"> {
  readonly #size = sizeOf(this.position.tiles);
  readonly #scene = new SlideScene(this.#size);
  /** Oldest first. */
  #presses: Press[] = [];

  constructor(parent: HTMLElement, game: Game<"slide">, role: BoardRole, options: BoardOptions) {
    super(parent, game, role, options);
    this.#scene.show(this.position.tiles);
    this.start({
      press: (index, event) => this.#track(index, event),
      activate: (index) => this.#slide(index),
      arrow: (direction) => this.#push(direction),
    });
    const grid = this.grid?.element;
    grid?.addEventListener("pointermove", (event) => this.#follow(event));
    grid?.addEventListener("pointerup", (event) => this.#lift(event));
    grid?.addEventListener("pointercancel", (event) => this.#forget(event));
  }

  protected get fit(): Fit {
    const size = this.#size;
    return {
      rows: size,
      cols: size,
      margin: size * 0.035,
      stretch: 1,
      largestCell: 860 / size,
      mirrored: false,
    };
  }

  protected draw(context: Context, geometry: Geometry, now: number): boolean {
    return this.#scene.draw(context, geometry, now, this.options);
  }

  protected factsOf(index: number): CellFacts {
    const piece = this.position.tiles[index];
    if (piece === GAP) return { kind: "", name: t.gap };
    return { kind: String(piece), name: t.pieceN(piece), hinted: this.options.pointAt?.includes(piece) };
  }

  protected react({ effects }: Change<"slide">): void {
    const { tiles } = this.position;
    this.#scene.show(tiles);
    for (const effect of effects) {
      if (effect.is !== "slid" || this.role === "other") continue;
      this.outlet.play("slide");
      announce(t.slid(effect.pieces.join(", "), this.grid!.placeOf(tiles.indexOf(GAP))));
    }
  }

  #track(index: number, down: PointerEvent): void {
    if (down.isTrusted) (down.target as Element).setPointerCapture(down.pointerId);
    this.#forget(down);
    this.#setPresses([...this.#presses, { index, piece: this.position.tiles[index], down }]);
  }

  /** A press that travels far enough is a swipe. */
  #follow(event: PointerEvent): void {
    const press = this.#presses.find(({ down }) => down.pointerId === event.pointerId);
    if (!press) return;
    const [x, y] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY];
    if (Math.hypot(x, y) < SWIPE) return;
    const [dx, dy] = this.#onBoard(x, y);
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    this.#forget(event);
    if (this.#leadsToGap(press.index, direction)) this.#slide(press.index);
    else this.#push(direction);
  }

  /** A movement on the screen as the board's player sees it, who may sit at another side of a tablet. */
  #onBoard(x: number, y: number): [number, number] {
    const [first, second] = [...this.grid!.element.firstElementChild!.children]
      .map((cell) => cell.getBoundingClientRect());
    const [rightX, rightY] = [second.x - first.x, second.y - first.y];
    return [x * rightX + y * rightY, y * rightX - x * rightY];
  }

  /** Overlapping taps count in the order in which they began, whichever finger is lifted first. */
  #lift({ pointerId, timeStamp }: PointerEvent): void {
    const count = this.#presses.findIndex(({ down }) => down.pointerId === pointerId) + 1;
    const taps = this.#presses.slice(0, count)
      .filter(({ down }) => down.pointerId === pointerId || timeStamp - down.timeStamp < RESTING);
    this.#setPresses(this.#presses.slice(count));
    // A piece that an earlier tap has already taken along would slide back.
    for (const { index, piece } of taps) if (this.position.tiles[index] === piece) this.#slide(index);
  }

  #forget({ pointerId }: PointerEvent): void {
    this.#setPresses(this.#presses.filter(({ down }) => down.pointerId !== pointerId));
  }

  #setPresses(presses: Press[]): void {
    this.#presses = presses;
    this.#scene.pressed = presses.map(({ piece }) => piece);
    this.stage.redraw();
  }

  #leadsToGap(index: number, direction: Direction): boolean {
    const cell = cellAt(this.fit, index);
    const gap = cellAt(this.fit, this.position.tiles.indexOf(GAP));
    const step = STEPS[direction];
    return Math.sign(gap.row - cell.row) === step.row && Math.sign(gap.col - cell.col) === step.col;
  }

  /** Slides the one piece that can move this way. */
  #push(direction: Direction): void {
    const gap = cellAt(this.fit, this.position.tiles.indexOf(GAP));
    const cell = this.geometry?.neighbour(gap, OPPOSITE[direction]);
    if (cell) this.#slide(cell.row * this.#size + cell.col);
  }

  #slide(index: number): void {
    const piece = this.position.tiles[index];
    if (this.options.covered || piece === GAP) return;
    this.options.onInput?.();
    const refusal = this.game.send({ do: "slide", piece });
    if (refusal !== "stuck-piece") return explainRefusal(refusal, this.outlet);
    this.#scene.shake(piece);
    this.stage.redraw();
    this.outlet.play("blocked");
    announce(t.refusals[refusal]);
  }
}
