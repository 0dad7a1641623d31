// Gravity as a picture, and as the player sees it on a turned or mirrored board.
import type { JSX } from "preact";
import { parseShape } from "../../../game/link/board.ts";
import type { Gravity } from "../../../game/link/gravity.ts";
import { LEVELS, type LinkSetup } from "../../../game/link/levels.ts";
import { drawShape } from "../../../game/link/shapes.ts";
import { sourceOf } from "../../../game/link/source.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import { mayTurn } from "../../board/geometry.ts";
import { t } from "../../core/language.ts";

/** Each arrow is its tail and its tip, on a 24-unit square. */
type Arrow = [number, number, number, number];

const INWARD: Arrow[] = [[12, 1.5, 12, 8.5], [12, 22.5, 12, 15.5], [1.5, 12, 8.5, 12], [22.5, 12, 15.5, 12]];
const OUTWARD: Arrow[] = [[12, 9, 12, 2], [12, 15, 12, 22], [9, 12, 2, 12], [15, 12, 22, 12]];

const ARROWS: Record<Gravity, Arrow[]> = {
  "none": [],
  "up": [[12, 20, 12, 4]],
  "down": [[12, 4, 12, 20]],
  "left": [[20, 12, 4, 12]],
  "right": [[4, 12, 20, 12]],
  "centre": INWARD,
  "corner": [[19, 5, 5, 19]],
  "outward": OUTWARD,
  "together-vertical": INWARD.slice(0, 2),
  "together-horizontal": INWARD.slice(2),
  "apart-vertical": OUTWARD.slice(0, 2),
  "apart-horizontal": OUTWARD.slice(2),
  "shear-horizontal": [[20, 7, 4, 7], [4, 17, 20, 17]],
  "shear-vertical": [[7, 4, 7, 20], [17, 20, 17, 4]],
};

/** What each gravity looks like after a quarter turn clockwise. The rest keep their name. */
const TURNED: Partial<Record<Gravity, Gravity>> = {
  "up": "right",
  "right": "down",
  "down": "left",
  "left": "up",
  "together-vertical": "together-horizontal",
  "together-horizontal": "together-vertical",
  "apart-vertical": "apart-horizontal",
  "apart-horizontal": "apart-vertical",
  "shear-horizontal": "shear-vertical",
  "shear-vertical": "shear-horizontal",
};
const MIRRORED: Partial<Record<Gravity, Gravity>> = { left: "right", right: "left" };

type Props = { gravity: Gravity; turned?: boolean; mirrored?: boolean };

export function GravityIcon({ gravity, turned, mirrored }: Props): JSX.Element {
  const transform = `${mirrored ? "translate(24 0) scale(-1 1)" : ""} ${turned ? "rotate(90 12 12)" : ""}`
    .trim();
  const path = ARROWS[gravity].map(arrowPath).join("") || "M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14M7 17L17 7";
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} transform={transform || undefined} />
    </svg>
  );
}

/** As the player sees it. */
export function gravityName({ gravity, turned, mirrored }: Props): string {
  const afterTurn = turned && TURNED[gravity] || gravity;
  return t.gravities[mirrored && MIRRORED[afterTurn] || afterTurn];
}

/** Whether this screen will show that board turned, so that a choice of gravity can look as it will in play. */
export function isTurned(setup: LinkSetup): boolean {
  if (setup.view) return setup.view === "turned";
  const source = sourceOf(setup);
  const rows = source.is === "layout" ? rowsOf(source.layout) : [];
  if (rows.length > 0) return mayTurn({ rows: rows.length, cols: rows[0].length });
  return mayTurn(parseShape(drawShape(setup.shape, LEVELS[setup.level - 1])));
}

export function GravityBadge(
  { setup: { gravity }, turned, mirrored }: Omit<Props, "gravity"> & { setup: LinkSetup },
): JSX.Element | null {
  if (gravity === "none") return null;
  const label = t.gravityIs(gravityName({ gravity, turned, mirrored }));
  return (
    <span class="gravity-badge" role="img" aria-label={label} title={label}>
      <GravityIcon gravity={gravity} turned={turned} mirrored={mirrored} />
    </span>
  );
}

function arrowPath([x1, y1, x2, y2]: Arrow): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const head = length > 10 ? 4 : 2.6;
  const [dx, dy] = [(x2 - x1) / length * head, (y2 - y1) / length * head];
  return `M${x1} ${y1}L${x2} ${y2}M${x2 - dx - dy} ${y2 - dy + dx}L${x2} ${y2}L${x2 - dx + dy} ${
    y2 - dy - dx
  }`;
}
