// Redraws an emoji's paths on a grid of whole numbers, which pack a quarter smaller.
import svgpath from "svgpath";

/** No point moves by more than half a pixel on the largest tile that a phone shows. */
const STEPS_IN_A_UNIT = 10;
/** The chord of an arc that turns by about 130 degrees, in radii. */
const LONG_CHORD = 1.8;

/** Anything but a filled path has lengths of its own, so a drawing that has more stays as it is. */
export function inWholeNumbers(viewBox: string, body: string): [viewBox: string, body: string] {
  if (/<(?!\/?(g|path)\b)|stroke|transform/.test(body)) return [viewBox, body];
  return [
    viewBox.replace(/[\d.]+/g, (length) => String(Number(length) * STEPS_IN_A_UNIT)),
    body.replace(
      /(?<= d=")[^"]*/g,
      (path) => withoutWideArcs(path).scale(STEPS_IN_A_UNIT).rel().round(0).toString(),
    ),
  ];
}

/** An arc of about half a turn or more swings far when its ends are rounded, so it becomes curves. */
function withoutWideArcs(text: string): typeof svgpath {
  const path = svgpath(text).abs();
  return path.iterate((segment, index, x, y) => {
    if (segment[0] !== "A") return;
    const [, rx, ry, , isLarge, , endX, endY] = segment;
    if (!isLarge && Math.hypot(endX - x, endY - y) < LONG_CHORD * Math.min(rx, ry)) return;
    const curves = svgpath(`M${x} ${y}${segment.join(" ")}`).unarc().segments.slice(1);
    // A smooth curve goes on from a curve before it, as it didn't from the arc.
    return path.segments[index + 1]?.[0] === "S" ? [...curves, ["L", endX, endY]] : curves;
  });
}
