// Random boards for property tests, frozen, from 1×1 to 30×16 either way round and from bare to full.
import * as fc from "fast-check";
import { parseBoard } from "../../../game/mod.ts";
import { createRandom } from "../../../game/core/random.ts";
import { frozen } from "../frozen.ts";

const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

const upTo = (max) => fc.integer({ min: 1, max });
const sizes = fc.oneof(fc.tuple(upTo(6), upTo(6)), fc.tuple(upTo(30), upTo(16)), fc.constant([30, 16]));

/** `tilesPerKind` bounds the pairs that the slow reference has to try. */
export function boardTexts(tilesPerKind = 8) {
  return fc.tuple(sizes, fc.boolean(), fc.constantFrom(0.1, 0.3, 0.5, 0.7, 0.9, 1), fc.nat()).map(
    ([[long, short], turned, density, seed]) => {
      const random = createRandom(seed);
      const [cols, rows] = turned ? [short, long] : [long, short];
      const kinds = Math.min(SYMBOLS.length, Math.ceil(cols * rows * density / tilesPerKind));
      const symbol = () => random() < density ? SYMBOLS[Math.floor(random() * kinds)] : ".";
      return Array.from({ length: rows }, () => Array.from({ length: cols }, symbol).join("")).join("/");
    },
  );
}

export function boards(tilesPerKind = 8) {
  return boardTexts(tilesPerKind).map((text) => frozen(parseBoard(text)));
}

export const evenShapes = boardTexts().map((text) => {
  const shape = text.replace(/\w/g, "#");
  return shape.split("#").length % 2 === 0 ? shape.replace("#", ".") : shape;
});
