// One runner and their trail, on a canvas as small as the road. A move then redraws only that road.
import type { Entrant } from "../../../../game/room/match.ts";
import {
  type Context,
  createCanvas,
  easeOut,
  freeCanvas,
  mix,
  prefersReducedMotion,
  progressOf,
  roundedBox,
  wipe,
} from "../../../ui/canvas/paint.ts";
import { Stage } from "../../../ui/canvas/stage.ts";
import { Brush } from "../../series/results/poster/poster_brush.ts";

const RUN_TIME = 350;

export class Trail {
  readonly #stage: Stage;
  /** Painted once: drawing an SVG in every frame would be slow. */
  readonly #avatar = createCanvas(0, 0);
  #brush?: Brush;
  #run: { from: number; to: number; start: number };
  /** Where the runner is drawn, in whole device pixels. Null while the canvas is bare. */
  #drawnAt: number | null = null;

  /** A `share` is how far along the road the runner is, from 0 to 1. */
  constructor(
    road: HTMLElement,
    private readonly who: Entrant,
    private readonly colour: string,
    share: number,
  ) {
    this.#run = { from: share, to: share, start: 0 };
    this.#stage = new Stage(road, {
      resize: () => this.#drawnAt = null,
      draw: (context, now) => this.#draw(context, now),
    });
    Brush.open(this.#avatar).then((brush) => {
      [this.#brush, this.#drawnAt] = [brush, null];
      this.#stage.redraw();
    });
  }

  runTo(share: number): void {
    if (share === this.#run.to) return;
    const now = performance.now();
    this.#run = { from: prefersReducedMotion() ? share : this.#shareAt(now), to: share, start: now };
    this.#stage.redraw();
  }

  dispose(): void {
    this.#stage.dispose();
    freeCanvas(this.#avatar.canvas);
  }

  #shareAt(now: number): number {
    const { from, to, start } = this.#run;
    return mix(from, to, easeOut(progressOf(now, start, RUN_TIME)));
  }

  #draw(context: Context, now: number): boolean {
    const { width, height } = context.canvas;
    const pixelsAt = (share: number): number => Math.round(share * Math.max(0, width - height));
    const way = pixelsAt(this.#shareAt(now));
    if (this.#drawnAt === null) {
      Object.assign(this.#avatar.canvas, { width: height, height });
      this.#brush?.avatar(this.who, height / 2, height / 2, height / 2, this.colour);
    }
    if (way !== this.#drawnAt) {
      this.#drawnAt = way;
      wipe(context);
      context.resetTransform();
      roundedBox(context, 0, 0, way + height, height, height / 2);
      context.fillStyle = this.colour;
      context.fill();
      context.drawImage(this.#avatar.canvas, way, 0);
    }
    return way !== pixelsAt(this.#run.to);
  }
}
