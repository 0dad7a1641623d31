// Paints the track's runners and their trails on one canvas, and in each frame only the lanes that move.
import type { Entrant } from "../../../game/room/match.ts";
import {
  type Context,
  createCanvas,
  easeOut,
  freeCanvas,
  mix,
  prefersReducedMotion,
  progressOf,
  roundedBox,
} from "../../ui/canvas/paint.ts";
import { Stage } from "../../ui/canvas/stage.ts";
import { Brush } from "../results/poster_brush.ts";

const RUN_TIME = 350;

/** `road` is the element whose box the runner keeps to. */
export type TrackLane = { entrant: Entrant; colour: string; road: Element };
type Run = { from: number; to: number; start: number };
type Box = { x: number; y: number; width: number; height: number };

export class TrackCanvas {
  readonly #stage: Stage;
  /** The avatars side by side, painted once: drawing an SVG in every frame would be slow. */
  readonly #avatars = createCanvas(0, 0);
  readonly #runs = new Map<string, Run>();
  readonly #moving = new Set<number>();
  #brush?: Brush;
  #lanes: TrackLane[] = [];
  #boxes: Box[] | null = null;
  #ratio = 1;

  /** `shareOf` says how far along the road a player is now, from 0 to 1. */
  constructor(private readonly parent: HTMLElement, private readonly shareOf: (entrant: Entrant) => number) {
    this.#stage = new Stage(parent, {
      resize: (_width, _height, ratio) => (this.#ratio = ratio, this.#boxes = null),
      draw: (context, now) => this.#draw(context, now),
    });
    Brush.open(this.#avatars).then((brush) => (this.#brush = brush, this.arrange(this.#lanes)));
  }

  arrange(lanes: TrackLane[]): void {
    this.#lanes = lanes;
    this.#boxes = null;
    this.follow();
    this.#stage.redraw();
  }

  /** Sets off whoever has got further. */
  follow(): void {
    const now = performance.now();
    this.#lanes.forEach(({ entrant }, index) => {
      const [run, to] = [this.#runs.get(entrant.id), this.shareOf(entrant)];
      if (run?.to === to) return;
      const from = run && !prefersReducedMotion() ? positionOf(run, now) : to;
      this.#runs.set(entrant.id, { from, to, start: now });
      this.#moving.add(index);
      this.#stage.redraw();
    });
  }

  dispose(): void {
    this.#stage.dispose();
    freeCanvas(this.#avatars.canvas);
  }

  #draw(context: Context, now: number): boolean {
    const boxes = this.#boxes ??= this.#measure(context);
    const side = this.#avatars.canvas.height;
    for (const index of this.#moving) {
      const { entrant, colour } = this.#lanes[index];
      const { x, y, width, height } = boxes[index];
      const run = this.#runs.get(entrant.id)!;
      const way = positionOf(run, now) * Math.max(0, width - height);
      context.clearRect(x - 1, y - 1, width + 2, height + 2);
      roundedBox(context, x, y, way + height, height, height / 2);
      context.fillStyle = colour;
      context.fill();
      context.drawImage(this.#avatars.canvas, index * side, 0, side, side, x + way, y, height, height);
      if (run.from === run.to || now >= run.start + RUN_TIME) this.#moving.delete(index);
    }
    return this.#moving.size > 0;
  }

  /** Starts afresh: finds the roads, paints the avatars at their size, and marks every lane. */
  #measure(context: Context): Box[] {
    const frame = this.parent.getBoundingClientRect();
    const boxes = this.#lanes.map(({ road }) => {
      const { x, y, width, height } = road.getBoundingClientRect();
      return { x: x - frame.x, y: y - frame.y, width, height };
    });
    const side = Math.max(1, Math.ceil((boxes[0]?.height ?? 0) * this.#ratio));
    Object.assign(this.#avatars.canvas, { width: side * boxes.length, height: side });
    context.clearRect(0, 0, frame.width, frame.height);
    this.#moving.clear();
    this.#lanes.forEach(({ entrant, colour }, index) => {
      this.#brush?.avatar(entrant, (index + 0.5) * side, side / 2, side / 2, colour);
      this.#moving.add(index);
    });
    return boxes;
  }
}

function positionOf({ from, to, start }: Run, now: number): number {
  return mix(from, to, easeOut(progressOf(now, start, RUN_TIME)));
}
