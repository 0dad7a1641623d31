// Where each zone lies in the box that the zones share, which way up it is, and from which side it sounds.

export type Size = { width: number; height: number };

/** Rows and columns count from 0. A zone that `isFar` is upside down, for the player opposite. */
export type Spot = { row: number; column: number; span: number; isFar: boolean; pan: number; size: Size };

/** A box that `isSideways` is turned a quarter, so that those who face each other sit at its short ends. */
export type Arrangement = { rows: number; columns: number; isSideways: boolean; spots: Spot[] };

/** Zones stand in one row while each is this many pixels wide, and this wide for its height. */
const NARROWEST = { pixels: 250, share: 0.33 };
/** Sounds are panned by row as well, so that no two zones have the same side. */
const ROW_PAN = { upright: 0.05, sideways: -1 };

/** In two rows the first zones are at the top, or for players who face each other at the near edge. */
export function arrange(count: number, box: Size, isFacing: boolean): Arrangement {
  const isSideways = isFacing && box.width > box.height;
  const { width, height } = isSideways ? { width: box.height, height: box.width } : box;
  const fitsOneRow = width / count >= Math.max(NARROWEST.pixels, NARROWEST.share * height);
  const rows = count > 1 && (isFacing || !fitsOneRow) ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const spots = Array.from({ length: count }, (_, index): Spot => {
    const isSecond = index >= columns;
    const row = rows === 2 && isSecond !== isFacing ? 1 : 0;
    const column = index % columns;
    const span = index === count - 1 ? columns - column : 1;
    const across = (2 * column + span) / columns - 1;
    const down = (2 * row + 1) / rows - 1;
    const pan = isSideways
      ? ROW_PAN.sideways * down + ROW_PAN.upright * across
      : across + ROW_PAN.upright * down;
    const size = { width: width * span / columns, height: height / rows };
    return { row, column, span, isFar: isFacing && isSecond, pan, size };
  });
  return { rows, columns, isSideways, spots };
}
