// Paints the back that all of Memory's tiles share: red lacquer with a gold lattice, which stands out from the felt.
import { palette, roundedBox } from "../../ui/canvas/paint.ts";
import { CORNER, paintBody, type Painter } from "../../puzzles/link/tile_art.ts";

const LACQUER = { face: "#d9432e", shade: "#b93322", side: "#f4ead3", base: "#d9c9a3" };

/** Lengths are shares of the cell's shorter side. */
export const paintBack: Painter = (context, { width, height }) => {
  const side = Math.min(width, height);
  const [gap, border] = [side * 0.025, side * 0.12];
  const shape = { gap, thickness: side * 0.08, corner: side * CORNER, outline: roundedBox };
  const top = paintBody(context, width, height, shape, LACQUER);
  const [x, y] = [width / 2, gap + top / 2];
  context.strokeStyle = context.fillStyle = palette().gold;
  context.lineWidth = side * 0.022;
  context.lineJoin = "round";
  roundedBox(context, border, border, width - 2 * border, top + 2 * gap - 2 * border, side * 0.09);
  context.stroke();

  function diamond(dx: number, dy: number, radius: number): void {
    const [left, middle, reach] = [x + dx * side, y + dy * side, radius * side];
    context.moveTo(left - reach, middle);
    context.lineTo(left, middle - reach);
    context.lineTo(left + reach, middle);
    context.lineTo(left, middle + reach);
    context.closePath();
  }
  context.beginPath();
  for (const [dx, dy] of [[-0.1, 0], [0.1, 0], [0, -0.1], [0, 0.1]]) diamond(dx, dy, 0.14);
  context.stroke();
  context.beginPath();
  diamond(0, 0, 0.04);
  context.fill();
};
