// Short-lived decoration on a canvas: bursts, shock rings, floating words and confetti.
import {
  type Context,
  easeOut,
  type MarkDirty,
  palette,
  playerColour,
  type Point,
  prefersReducedMotion,
  progressOf,
  randomBetween,
} from "./paint.ts";

type Spark = {
  start: number;
  life: number;
  draw(context: Context, progress: number, markDirty: MarkDirty): void;
};

export class Sparks {
  #sparks: Spark[] = [];

  burst({ x, y }: Point, size: number, start: number, count: number, colour?: string): void {
    if (prefersReducedMotion()) return;
    const colours = [colour ?? palette().gold, palette().ivory, colour ?? palette().glow];
    // The diamonds of one colour are one path, which takes a fraction of the calls.
    colours.forEach((fill, first) => {
      const diamonds = Array.from({ length: Math.ceil((count - first) / colours.length) }, (_, i) => {
        const angle = (first + i * colours.length + Math.random()) / count * 2 * Math.PI;
        const reach = size * randomBetween(0.6, 1.3);
        const radius = size * randomBetween(0.07, 0.15);
        return { dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach, radius };
      });
      this.#sparks.push({
        start,
        life: randomBetween(380, 560),
        draw(context, progress, markDirty) {
          const [out, drop] = [easeOut(progress), size * 0.4 * progress ** 2];
          context.beginPath();
          for (const { dx, dy, radius } of diamonds) {
            const [atX, atY, half] = [x + dx * out, y + dy * out + drop, radius * (1 - progress)];
            context.moveTo(atX, atY - half * 1.4);
            context.lineTo(atX + half, atY);
            context.lineTo(atX, atY + half * 1.4);
            context.lineTo(atX - half, atY);
            markDirty(atX, atY, half + 1, half * 1.4 + 1);
          }
          context.fillStyle = fill;
          context.fill();
        },
      });
    });
  }

  ring({ x, y }: Point, radius: number, start: number, colour: string): void {
    if (prefersReducedMotion()) return;
    this.#sparks.push({
      start,
      life: 450,
      draw(context, progress, markDirty) {
        context.globalAlpha = 1 - progress;
        context.strokeStyle = colour;
        context.lineWidth = radius * 0.25 * (1 - progress);
        context.beginPath();
        context.arc(x, y, radius * easeOut(progress), 0, 2 * Math.PI);
        context.stroke();
        markDirty(x, y, radius * 1.15, radius * 1.15);
      },
    });
  }

  /** Kept within `width`, so that a word at the board's edge can be read whole. */
  word(text: string, { x, y }: Point, size: number, start: number, colour: string, width: number): void {
    const rise = prefersReducedMotion() ? 0 : size * 1.1;
    const font = `800 ${Math.round(size)}px ${palette().font}`;
    let half = 0;
    this.#sparks.push({
      start,
      life: 800,
      draw(context, progress, markDirty) {
        context.font = font;
        half ||= context.measureText(text).width / 2 + 4;
        const atX = Math.min(Math.max(x, half), width - half);
        const atY = Math.max(y, size * 1.8) - rise * easeOut(progress);
        context.globalAlpha = Math.min(1, 3 * (1 - progress));
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.lineJoin = "round";
        context.lineWidth = size * 0.22;
        context.strokeStyle = palette()["tile-ink"];
        context.strokeText(text, atX, atY);
        context.fillStyle = colour;
        context.fillText(text, atX, atY);
        markDirty(atX, atY, half + size * 0.2, size * 0.9);
      },
    });
  }

  confetti(width: number, height: number, start: number): void {
    if (prefersReducedMotion()) return;
    for (let i = 0; i < 110; i++) {
      const side = i % 2;
      const reach = width * randomBetween(0.05, 0.75) * (side ? -1 : 1);
      const peak = height * randomBetween(0.45, 1);
      const [size, spin] = [randomBetween(7, 14), randomBetween(8, 22)];
      this.#sparks.push({
        start: start + randomBetween(0, 500),
        life: randomBetween(1800, 2700),
        draw(context, progress) {
          const lift = progress < 0.25 ? easeOut(progress * 4) : 1 - ((progress - 0.25) / 0.75) ** 1.6;
          context.save();
          context.translate(side * width + reach * easeOut(progress), height + size - peak * lift);
          context.rotate(spin * progress);
          context.fillStyle = playerColour(i >> 1);
          context.fillRect(-size / 2, 0, size, size * 0.6 * Math.cos(spin * progress * 1.7));
          context.restore();
        },
      });
    }
  }

  /** Returns whether any are left. Confetti marks nothing dirty, since it falls everywhere. */
  draw(context: Context, now: number, markDirty: MarkDirty): boolean {
    this.#sparks = this.#sparks.filter(({ start, life }) => now < start + life);
    for (const { start, life, draw } of this.#sparks) {
      if (now >= start) draw(context, progressOf(now, start, life), markDirty);
      context.globalAlpha = 1;
    }
    return this.#sparks.length > 0;
  }
}
