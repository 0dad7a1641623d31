// The few boards that stand for all the shapes and gravities, and a surprise from among the rest.
import { GRAVITIES, type Gravity } from "../../../game/link/gravity.ts";
import { type Shape, SHAPES } from "../../../game/link/shapes.ts";

export type BoardStyle = { shape: Shape; gravity: Gravity };
/** What may be chosen: a deck or a layout brings its own shape, and a shared board has no gravity. */
export type Freedom = { shape: boolean; gravity: boolean };
export type PresetName = "classic" | "waterfall" | "magnet" | "valentine" | "garden" | "newYear";

const PRESETS_SHOWN = 4;

function isAllowed({ shape, gravity }: BoardStyle, free: Freedom): boolean {
  return (free.shape || shape === "full") && (free.gravity || gravity === "none");
}

/** A waterfall falls down the player's screen, which on a `turned` board is toward its right. */
export function presetsFor(free: Freedom, turned: boolean): (BoardStyle & { name: PresetName })[] {
  return ([
    { name: "classic", shape: "full", gravity: "none" },
    { name: "waterfall", shape: "full", gravity: turned ? "right" : "down" },
    { name: "magnet", shape: "full", gravity: "centre" },
    { name: "valentine", shape: "heart", gravity: "none" },
    { name: "garden", shape: "butterfly", gravity: "none" },
    { name: "newYear", shape: "lantern", gravity: "none" },
  ] as const).filter((preset) => isAllowed(preset, free)).slice(0, PRESETS_SHOWN);
}

/** Each surprise has a shape or a gravity. Both at once would be no better, since gravity pulls a shape apart. */
export function surprisesAfter(present: BoardStyle, free: Freedom): BoardStyle[] {
  const all: BoardStyle[] = [
    ...SHAPES.map((shape) => ({ shape, gravity: "none" as const })),
    ...GRAVITIES.map((gravity) => ({ shape: "full" as const, gravity })),
  ];
  return all.filter((style) =>
    isAllowed(style, free) && !isSame(style, present) && !isSame(style, { shape: "full", gravity: "none" })
  );
}

export function isSame(a: BoardStyle, b: BoardStyle): boolean {
  return a.shape === b.shape && a.gravity === b.gravity;
}
