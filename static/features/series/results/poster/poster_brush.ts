// The few things that the party's picture is made of: boxes, discs, lines of text, icons and avatars.
import type { Persona } from "../../../../../game/room/match.ts";
import { visibleCharacters } from "../../../../../game/core/text.ts";
import { FIRST_THEME, loadImage } from "../../../../core/built_in.ts";
import { directionOf } from "../../../../core/direction.ts";
import { animalUrl } from "../../../../ui/avatar.tsx";
import { type Context, palette, roundedBox } from "../../../../ui/canvas/paint.ts";
import { ICON_PATHS, type IconName } from "../../../../ui/icon.tsx";

export const METALS = ["#ffc53d", "#d3dade", "#eab88c"];

/** A line that is too long shrinks to this share of its size or to these pixels, and is then cut short. */
const SMALLEST = { share: 0.7, pixels: 22 };

type Type = { size: number; weight: number; colour: string; width: number; align?: CanvasTextAlign };

export class Brush {
  static #animals?: Promise<HTMLImageElement[]>;

  private constructor(readonly context: Context, private readonly animals: HTMLImageElement[]) {}

  static async open(context: Context): Promise<Brush> {
    Brush.#animals ??= Promise.all(FIRST_THEME.map((_, index) => loadImage(animalUrl(index))));
    return new Brush(context, await Brush.#animals);
  }

  box(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    fill: string | CanvasGradient,
  ): void {
    roundedBox(this.context, x, y, width, height, radius);
    this.context.fillStyle = fill;
    this.context.fill();
  }

  disc(x: number, y: number, radius: number, fill: string): void {
    this.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill);
  }

  /** `y` is the middle of the line. */
  write(text: string, x: number, y: number, { size, weight, colour, width, align = "center" }: Type): void {
    const { context } = this;
    const widthOf = (line: string): number => context.measureText(line).width;
    context.font = `${weight} ${size}px ${palette().font}`;
    const least = Math.min(size * SMALLEST.share, SMALLEST.pixels);
    const fitted = Math.floor(Math.max(least, size * Math.min(1, width / widthOf(text))));
    context.font = `${weight} ${fitted}px ${palette().font}`;
    const characters = visibleCharacters(text);
    let line = text;
    while (widthOf(line) > width && characters.pop()) line = `${characters.join("")}…`;
    Object.assign(context, { fillStyle: colour, textAlign: align, direction: directionOf(text) });
    context.fillText(line, x, y + fitted * 0.35);
  }

  icon(name: IconName, x: number, y: number, side: number, colour: string, isFilled = false): void {
    const { context } = this;
    const path = new Path2D(ICON_PATHS[name]);
    context.save();
    context.translate(x - side / 2, y - side / 2);
    context.scale(side / 24, side / 24);
    Object.assign(context, {
      strokeStyle: colour,
      fillStyle: colour,
      lineWidth: 2,
      lineJoin: "round",
      lineCap: "round",
    });
    if (isFilled) context.fill(path);
    context.stroke(path);
    context.restore();
  }

  avatar({ bot, avatar, colour }: Persona, x: number, y: number, radius: number, ring: string): void {
    const side = radius * 1.35;
    this.disc(x, y, radius, ring);
    this.disc(x, y, radius * 0.87, palette().ivory);
    if (bot) return this.icon("bot", x, y, radius, palette()["tile-ink"]);
    this.context.drawImage(
      this.animals[(avatar ?? colour) % this.animals.length],
      x - side / 2,
      y - side / 2,
      side,
      side,
    );
  }
}
