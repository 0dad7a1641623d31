// Draws the line of a link: glowing for a match, dotted for a hint.
import { type Context, type MarkDirty, palette, type Point } from "../../ui/canvas/paint.ts";

const GLOW_WIDTH = 0.36;

/** Draws the first `share` of the line. Wide faint strokes make the glow, since a blur is slow on phones. */
export function drawGlowingLine(
  context: Context,
  points: Point[],
  size: number,
  share: number,
  colour?: string,
): void {
  const length = trace(context, points);
  const opacity = context.globalAlpha;
  context.setLineDash([length * share, length + 1]);
  const strokes: [width: number, alpha: number, colour: string][] = [
    [GLOW_WIDTH, 0.22, colour ?? palette().gold],
    [0.17, 1, colour ?? palette().gold],
    [0.06, 1, palette().ivory],
  ];
  for (const [width, alpha, style] of strokes) {
    context.lineWidth = size * width;
    context.globalAlpha = opacity * alpha;
    context.strokeStyle = style;
    context.stroke();
  }
  context.setLineDash([]);
  context.globalAlpha = opacity;
}

export function drawDottedLine(context: Context, points: Point[], size: number): void {
  trace(context, points);
  context.setLineDash([0.1, size * 0.21]);
  context.lineWidth = size * 0.13;
  context.strokeStyle = palette().gold;
  context.stroke();
  context.setLineDash([]);
}

/** Reports where either kind of line may have drawn. */
export function markLineDirty(markDirty: MarkDirty, points: Point[], size: number): void {
  const reach = size * GLOW_WIDTH / 2 + 1;
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    markDirty(
      (a.x + b.x) / 2,
      (a.y + b.y) / 2,
      Math.abs(a.x - b.x) / 2 + reach,
      Math.abs(a.y - b.y) / 2 + reach,
    );
  }
}

/** Returns the line's length. */
function trace(context: Context, points: Point[]): number {
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  let length = 0;
  points.forEach(({ x, y }, index) => {
    context.lineTo(x, y);
    if (index > 0) length += Math.hypot(x - points[index - 1].x, y - points[index - 1].y);
  });
  return length;
}
