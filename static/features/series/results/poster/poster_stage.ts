// The top of the party's picture: rays and confetti, the champion's name, and the podium.
import { createRandom } from "../../../../../game/core/random.ts";
import type { Persona } from "../../../../../game/room/match.ts";
import { palette, playerColour } from "../../../../ui/canvas/paint.ts";
import { stepsOf } from "../../../room/match/podium.ts";
import { type Brush, METALS } from "./poster_brush.ts";
import { t } from "../../../../core/language.ts";

export const WIDTH = 1080;
export const STAGE_HEIGHT = 900;

const RAYS = 14;
const CONFETTI = 70;
const STEP_WIDTH = 300;
const NARROW_STEP = 240;
const STEP_GAP = 12;
const PODIUM_WIDTH = 1000;
/** The names of those who share a step stand below this, each in a box so many times as wide as it is high. */
const NAMES_TOP = 300;
const NAME_SHAPE = 4.5;
const TALLEST_NAME = 100;
/** By place. */
const STEP_HEIGHTS = [250, 185, 140];
const FACES_SHOWN = 6;

/** A player or a team, whose players are its `faces`. */
export type PosterRow = { name: string; colour: string; faces: Persona[]; place: number; points: number };

export function paintStage(brush: Brush, title: string, subtitle: string, standings: PosterRow[]): void {
  const { gold, glow } = palette();
  paintLights(brush);
  brush.write(subtitle, WIDTH / 2, 70, { size: 32, weight: 600, colour: glow, width: WIDTH - 120 });
  brush.write(title, WIDTH / 2, 160, { size: 78, weight: 900, colour: gold, width: WIDTH - 100 });
  const steps = stepsOf(standings.filter(({ points }) => points > 0));
  const isCrowded = steps.some(({ length }) => length > 1);
  const single = isCrowded ? NARROW_STEP : STEP_WIDTH;
  // Only the last step can be shared by more than two, and it takes the room that the others leave.
  const widths = steps.map((_, index) =>
    isCrowded && index === steps.length - 1 ? PODIUM_WIDTH - index * (single + STEP_GAP) : single
  );
  let left = (WIDTH - widths.reduce((sum, width) => sum + width + STEP_GAP, -STEP_GAP)) / 2;
  for (const index of [1, 0, 2].filter((index) => index < steps.length)) {
    paintStep(brush, steps[index], left + widths[index] / 2, widths[index]);
    left += widths[index] + STEP_GAP;
  }
}

function paintLights(brush: Brush): void {
  const { context } = brush;
  const [x, y] = [WIDTH / 2, 470];
  const felt = context.createRadialGradient(x, y, 40, x, y, 760);
  felt.addColorStop(0, "#2b9179");
  felt.addColorStop(1, "#0c3b33");
  context.save();
  brush.box(0, 0, WIDTH, STAGE_HEIGHT, 0, felt);
  context.clip();
  context.fillStyle = "rgba(255, 240, 179, 0.06)";
  for (let ray = 0; ray < RAYS; ray++) {
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, WIDTH, 2 * ray * Math.PI / RAYS, (2 * ray + 1) * Math.PI / RAYS);
    context.fill();
  }
  // The confetti falls below the title and beside the champion, so that it covers neither.
  const random = createRandom(1);
  for (let piece = 0; piece < CONFETTI; piece++) {
    context.setTransform(
      1,
      0,
      0,
      1,
      x + (piece % 2 ? 1 : -1) * (150 + random() * 390),
      230 + random() ** 2 * 270,
    );
    context.rotate(random() * Math.PI);
    brush.box(-9, -4, 12 + random() * 10, 8, 3, playerColour(piece >> 1));
  }
  context.restore();
}

function paintStep(brush: Brush, rows: PosterRow[], x: number, stepWidth: number): void {
  const [{ name, colour, faces, place, points }] = rows;
  const { ivory, gold, "tile-ink": ink } = palette();
  const top = STAGE_HEIGHT - STEP_HEIGHTS[place - 1];
  const width = stepWidth - 16;
  brush.box(x - stepWidth / 2, top, stepWidth, 60, 22, METALS[place - 1]);
  brush.box(x - stepWidth / 2, top + 30, stepWidth, STAGE_HEIGHT - top - 30, 0, METALS[place - 1]);
  const middle = (top + STAGE_HEIGHT) / 2;
  brush.write(String(place), x, middle - 20, {
    size: place === 1 ? 110 : 70,
    weight: 900,
    colour: ink,
    width,
  });
  brush.write(t.keptPoints(points), x, middle + (place === 1 ? 62 : 40), {
    size: 32,
    weight: 700,
    colour: ink,
    width,
  });
  if (rows.length > 1) return paintEquals(brush, rows, x, top - 12, width);
  brush.write(name, x, top - 36, { size: 42, weight: 800, colour: ivory, width });

  const shown = faces.slice(0, FACES_SHOWN);
  const radius = shown.length > 1 ? Math.min(48, stepWidth / 6) : place === 1 ? 112 : 84;
  const across = shown.length === 4 ? 2 : 3;
  shown.forEach((face, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, shown.length - row * across);
    const shift = (index % across - (inRow - 1) / 2) * 2 * radius;
    brush.avatar(face, x + shift, top - 72 - (2 * row + 1) * radius, radius, colour);
  });
  const head = top - 72 - Math.ceil(shown.length / across) * 2 * radius;
  if (place === 1) brush.icon("crown", x, head - 44, 120, gold, true);
}

/** In as many columns as leave each name the most room. */
function paintEquals(brush: Brush, rows: PosterRow[], x: number, bottom: number, width: number): void {
  const { ivory, gold, "tile-ink": ink } = palette();
  const [{ columns, lines, height }] = rows.map((_, index) => {
    const [columns, lines] = [index + 1, Math.ceil(rows.length / (index + 1))];
    return {
      columns,
      lines,
      height: Math.min(TALLEST_NAME, (bottom - NAMES_TOP) / lines, width / columns / NAME_SHAPE),
    };
  }).sort((a, b) => b.height - a.height);
  const cell = Math.min(width / columns, 1.3 * NAME_SHAPE * height);
  const top = bottom - lines * height;
  rows.forEach(({ name, colour, faces }, index) => {
    const line = Math.floor(index / columns);
    const left = x + (index % columns - Math.min(columns, rows.length - line * columns) / 2) * cell;
    const y = top + (line + 0.5) * height;
    const [middle, radius] = [left + 0.54 * height, 0.38 * height];
    brush.box(
      left + 0.06 * height,
      y - 0.45 * height,
      cell - 0.12 * height,
      0.9 * height,
      0.45 * height,
      ivory,
    );
    if (faces.length === 1) brush.avatar(faces[0], middle, y, radius, colour);
    else brush.disc(middle, y, radius, colour);
    const type = { size: Math.round(0.5 * height), weight: 800, colour: ink, width: cell - 1.3 * height };
    brush.write(name, left + height, y, { ...type, align: "left" });
  });
  if (rows[0].place === 1) brush.icon("crown", x, top - 44, 96, gold, true);
}
