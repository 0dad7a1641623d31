// Turns the centre lines of brush strokes into SVG outlines that swell and taper.

type Point = { x: number; y: number };
type Knot = Point & { radius: number; bend?: Point };

/** Where a 100-unit character lands. `weight` scales the strokes' widths, whatever the box. */
export type Placement = { x: number; y: number; width: number; height: number; weight: number };

export const WHOLE_FACE: Placement = { x: 0, y: 0, width: 100, height: 100, weight: 1 };

/**
 * A stroke is a list of knots split by commas. "x y width" is reached in a straight line, and
 * "bx by x y width" along a quadratic curve whose control point is (bx, by).
 */
export function brush(strokes: readonly string[], colour: string, place: Placement = WHOLE_FACE): string {
  const outlines = strokes.flatMap((stroke) => {
    const knots = stroke.split(",").map((knot) => parseKnot(knot, place));
    return knots.slice(1).map((knot, index) => outline(knots[index], knot));
  });
  return `<path fill="${colour}" d="${outlines.join("")}"/>`;
}

function parseKnot(text: string, place: Placement): Knot {
  const numbers = text.trim().split(" ").map(Number);
  const point = (x: number, y: number): Point => ({
    x: place.x + x * place.width / 100,
    y: place.y + y * place.height / 100,
  });
  const [x, y, width] = numbers.slice(-3);
  const bend = numbers.length === 5 ? point(numbers[0], numbers[1]) : undefined;
  return { ...point(x, y), radius: width * place.weight / 2, bend };
}

/** Every outline winds the same way, so overlapping ones merge under the default non-zero fill rule. */
function outline(from: Knot, to: Knot): string {
  const bend = to.bend ?? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const startHeading = heading(from, bend);
  const endHeading = heading(bend, to);
  const middleHeading = heading(from, to);
  // The edges' control points lie further out than the edges do, and more so on a sharper bend.
  const middleRadius = (from.radius + to.radius) / 2 / Math.cos(middleHeading - startHeading);
  const start = (side: number) => beside(from, startHeading, side * from.radius);
  const middle = (side: number) => beside(bend, middleHeading, side * middleRadius);
  const end = (side: number) => beside(to, endHeading, side * to.radius);
  // A radius too small to span its ends is scaled up by the renderer, which gives a half circle.
  const cap = "A.1 .1 0 0 0 ";
  return `M${start(1)}Q${middle(1)} ${end(1)}${cap}${end(-1)}Q${middle(-1)} ${start(-1)}${cap}${start(1)}Z`;
}

function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function beside(point: Point, direction: number, distance: number): string {
  const coordinates = [point.x - Math.sin(direction) * distance, point.y + Math.cos(direction) * distance];
  return coordinates.map((value) => Number(value.toFixed(1))).join(" ");
}
