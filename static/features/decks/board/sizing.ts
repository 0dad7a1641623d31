// Measures a hand's words on tiles of any size, to letter them evenly and to say which size shows them best.
import type { Face } from "../../../../game/decks/deck.ts";
import { evenSize, sizeFor } from "../../../../game/decks/even_size.ts";
import { type Size, SMALLEST_PICTURE, SMALLEST_TEXT } from "../../../../game/decks/fit.ts";
import type { TileSize } from "../../../puzzles/link/tile_art.ts";
import { type Context, createCanvas } from "../../../ui/canvas/paint.ts";
import { letterTile } from "./card_art.ts";
import type { Lettering } from "./lettering.ts";

/** Dragging a window's edge passes through many sizes. */
const KEPT_SIZES = 16;

type Measured = { even: number; smallest: number };

/** Only measures, and is never drawn on. */
let ruler: Context | undefined;

export class Sizing {
  readonly #texts: string[];
  readonly #hasPictures: boolean;
  readonly #measured = new Map<string, Measured>();

  constructor(faces: Face[]) {
    this.#texts = [...new Set(faces.flatMap((face) => "text" in face ? [face.text] : []))];
    this.#hasPictures = faces.some((face) => !("text" in face));
  }

  letter(context: Context, size: TileSize, text: string): Lettering {
    return letterTile(context, size, text, sizeFor(text, this.#measure(size).even, size.ratio));
  }

  /** The size of the words in such a cell. One that is too small to read, or a small picture, counts in their place. */
  meritOf(cell: Size): number {
    const { even, smallest } = this.#measure({ ...cell, ratio: 1 });
    const picture = Math.min(cell.width, cell.height) / SMALLEST_PICTURE * SMALLEST_TEXT;
    return Math.min(smallest < SMALLEST_TEXT ? smallest : even, this.#hasPictures ? picture : Infinity);
  }

  #measure(size: TileSize): Measured {
    const key = [size.width, size.height, size.ratio].join();
    if (!this.#measured.has(key)) {
      if (this.#measured.size === KEPT_SIZES) this.#measured.clear();
      const context = ruler ??= createCanvas(1, 1);
      const fitted = this.#texts.map((text) => ({ text, size: letterTile(context, size, text).size }));
      this.#measured.set(key, {
        even: evenSize(fitted),
        smallest: Math.min(...fitted.map(({ size }) => size)),
      });
    }
    return this.#measured.get(key)!;
  }
}
