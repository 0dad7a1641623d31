// Drawing helpers that every canvas shares: the colours from the styles, rounded boxes, and easing.
import { watchForLoss } from "./loss.ts";

export type Context = CanvasRenderingContext2D;
export type Point = { x: number; y: number };
/** Reports a box that was drawn in, by its centre. The next frame repaints only such boxes. */
export type MarkDirty = (x: number, y: number, halfWidth: number, halfHeight: number) => void;

const NAMES = [
  "ivory",
  "ivory-shade",
  "tile-side",
  "tile-back",
  "gold",
  "glow",
  "vermilion",
  "tile-ink",
  "font",
] as const;
export type Palette = Record<typeof NAMES[number], string>;

let colours: Palette | undefined;

/** These variables are the same in the light and the dark look, so they are read once. */
export function palette(): Palette {
  const read = (name: string): string => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  return colours ??= Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Palette;
}

const PLAYER_COLOURS = [
  "#ff6b57",
  "#4db5ff",
  "#ffd23f",
  "#c58bff",
  "#5fe0a0",
  "#ff9f43",
  "#ff8fc7",
  "#7ee8f0",
];

export function playerColour(index: number): string {
  return PLAYER_COLOURS[index % PLAYER_COLOURS.length];
}

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return REDUCED_MOTION.matches;
}

/** Whoever keeps the canvas paints it again in `onCanvasLoss`, and calls `freeCanvas` when it is finished with. */
export function createCanvas(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  watchForLoss(canvas);
  return canvas.getContext("2d")!;
}

/** iOS counts a canvas against a small budget until it is collected, and then refuses new ones. */
export function freeCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export function wipe(context: Context): void {
  context.save();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** Starts a new path. iOS 15 has no `roundRect`. */
export function roundedBox(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(x + width, y, x + width, y + height, radius);
  context.arcTo(x + width, y + height, x, y + height, radius);
  context.arcTo(x, y + height, x, y, radius);
  context.arcTo(x, y, x + width, y, radius);
  context.closePath();
}

/** How far an animation has come, from 0 to 1. Time, not frames, drives it, so it is the same at any refresh rate. */
export function progressOf(now: number, start: number, duration: number): number {
  return duration <= 0 ? 1 : Math.min(1, Math.max(0, (now - start) / duration));
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function randomBetween(low: number, high: number): number {
  return mix(low, high, Math.random());
}
