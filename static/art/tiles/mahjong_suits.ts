// The inks of the mahjong faces and the pieces that its three suits are built from.
import { brush } from "./brush.ts";
import { CHARACTERS } from "./characters.ts";

export const RED = "#d42f22";
export const GREEN = "#12804f";
export const BLUE = "#1c56c4";
export const INK = "#1b2440";
export const GOLD = "#f0a616";
export const PINK = "#ee5c8d";
export const PURPLE = "#7440b8";
export const IVORY = "#fffaf0";

export type Spot = readonly [x: number, y: number, turn?: number];

export function disc(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
}

export function shape(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}"/>`;
}

export function line(path: string, colour: string, width: number): string {
  const pen = `stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path d="${path}" fill="none" ${pen}/>`;
}

/** Copies markup drawn around the origin to each spot. */
export function stamp(markup: string, ...spots: Spot[]): string {
  return spots.map(([x, y, turn]) =>
    `<g transform="translate(${x} ${y})${turn ? `rotate(${turn})` : ""}">${markup}</g>`
  ).join("");
}

/** Repeats markup drawn around the origin evenly about a centre. */
export function rosette(markup: string, count: number, x: number, y: number, turn = 0): string {
  return stamp(markup, ...Array.from({ length: count }, (_, i): Spot => [x, y, turn + i * 360 / count]));
}

/** Coins too small for a ring get a plain hole, which still shows at 30 px. */
export function dots(colour: string, radius: number, ...spots: Spot[]): string {
  const centre = radius < 17
    ? disc(0, 0, Math.round(radius * 0.32), IVORY)
    : disc(0, 0, Math.round(radius * 0.6), IVORY) + disc(0, 0, Math.round(radius * 0.38), colour);
  return stamp(disc(0, 0, radius, colour) + centre, ...spots);
}

export function sticks(colour: string, length: number, width: number, ...spots: Spot[]): string {
  const knot = width * 0.36;
  const end = (length - knot) / 2;
  const reach = width * 0.45;
  const joints = [-end, 0, end].map((y) => `M${-reach} ${y.toFixed(1)}H${reach}`).join("");
  const stem = shape(`M${-width / 2} ${-end}h${width}V${end}h${-width}Z`, colour);
  const groove = `M0 ${-end + knot}V${-knot}M0 ${knot}V${end - knot}`;
  return stamp(stem + line(joints, colour, knot) + line(groove, "#ffffff99", width / 7), ...spots);
}

/** The numeral is larger than on a real tile, since it alone tells these faces apart. */
export function myriads(numeral: keyof typeof CHARACTERS, colour: string): string {
  return brush(CHARACTERS[numeral], colour, { x: 4, y: 2, width: 92, height: 52, weight: 0.95 }) +
    brush(CHARACTERS.萬, RED, { x: 20, y: 58, width: 60, height: 41, weight: 0.62 });
}
