// The top of the party's picture: rays and confetti, the champion's name, and the podium.
import { createRandom } from "../../../../../game/core/random.ts";
import type { Persona } from "../../../../../game/room/match.ts";
import { palette, playerColour } from "../../../../ui/canvas/paint.ts";
import { type Brush, METALS } from "./poster_brush.ts";
import { t } from "../../../../core/language.ts";

export const WIDTH = 1080;
export const STAGE_HEIGHT = 900;

const RAYS = 14;
const CONFETTI = 70;
const STEP_WIDTH = 300;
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
  const offsets = standings.length === 2 ? [0.5, -0.5] : [0, -1, 1];
  standings.slice(0, offsets.length).forEach((standing, index) =>
    paintStep(brush, standing, WIDTH / 2 + offsets[index] * (STEP_WIDTH + 12))
  );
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

function paintStep(brush: Brush, { name, colour, faces, place, points }: PosterRow, x: number): void {
  const { ivory, gold, "tile-ink": ink } = palette();
  const top = STAGE_HEIGHT - STEP_HEIGHTS[place - 1];
  const width = STEP_WIDTH - 16;
  brush.box(x - STEP_WIDTH / 2, top, STEP_WIDTH, 60, 22, METALS[place - 1]);
  brush.box(x - STEP_WIDTH / 2, top + 30, STEP_WIDTH, STAGE_HEIGHT - top - 30, 0, METALS[place - 1]);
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
  brush.write(name, x, top - 36, { size: 42, weight: 800, colour: ivory, width });

  const shown = faces.slice(0, FACES_SHOWN);
  const radius = shown.length > 1 ? 48 : place === 1 ? 112 : 84;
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
