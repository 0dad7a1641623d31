// A sharp canvas that fills its parent and draws only while something moves.
import { onCanvasLoss } from "./loss.ts";
import { type Context, createCanvas, freeCanvas } from "./paint.ts";

export type Scene = {
  resize(width: number, height: number, ratio: number): void;
  /** The canvas still holds the last frame, unless `resize` came between. Returns whether another is needed. */
  draw(context: Context, now: number): boolean;
};

const MAX_PIXEL_RATIO = 3;
/** Pixels in all, so that a 4K television doesn't get a canvas that it can't fill in a frame. */
const MAX_PIXELS = 9_000_000;
const NO_SIZE = { width: 0, height: 0, ratio: 1 };

export class Stage {
  /** The stages that want the next frame. */
  static #due = new Set<Stage>();

  readonly #context = createCanvas(0, 0);
  readonly canvas = this.#context.canvas;
  readonly #stopWatching = onCanvasLoss(() => this.#renew());
  readonly #observer = new ResizeObserver(() => this.fit());
  #size = NO_SIZE;

  constructor(private readonly parent: HTMLElement, private readonly scene: Scene) {
    this.canvas.setAttribute("aria-hidden", "true");
    parent.append(this.canvas);
    this.#observer.observe(parent);
    // Zooming changes only the ratio.
    addEventListener("resize", this.fit);
  }

  /** Any number of calls, on any number of stages, make one frame. */
  redraw(): void {
    if (Stage.#due.size === 0) requestAnimationFrame(Stage.#paintDue);
    Stage.#due.add(this);
  }

  static #paintDue(): void {
    const due = Stage.#due;
    Stage.#due = new Set();
    for (const stage of due) stage.#paint();
  }

  readonly fit = (): void => {
    const { clientWidth: width, clientHeight: height } = this.parent;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
    if (width === this.#size.width && height === this.#size.height && ratio === this.#size.ratio) return;
    this.#size = { width, height, ratio };
    this.canvas.width = Math.round(width * ratio);
    this.canvas.height = Math.round(height * ratio);
    this.canvas.style.cssText = `width:${this.canvas.width / ratio}px;height:${this.canvas.height / ratio}px`;
    this.#context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.scene.resize(width, height, ratio);
    this.#paint();
  };

  dispose(): void {
    this.#size = NO_SIZE;
    this.#observer.disconnect();
    this.#stopWatching();
    removeEventListener("resize", this.fit);
    this.canvas.remove();
    freeCanvas(this.canvas);
  }

  #renew(): void {
    this.#size = NO_SIZE;
    this.fit();
  }

  #paint(): void {
    if (this.#size === NO_SIZE) return;
    this.#context.save();
    if (this.scene.draw(this.#context, performance.now())) this.redraw();
    this.#context.restore();
  }
}
