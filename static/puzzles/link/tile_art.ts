// Paints a tile as an object: an ivory face on a jade back, with thickness and a soft shadow.
import { onCanvasLoss } from "../../ui/canvas/loss.ts";
import { type Context, createCanvas, freeCanvas, palette, roundedBox } from "../../ui/canvas/paint.ts";

/** Shares of the cell's shorter side. */
const GAP = 0.025;
const THICKNESS = 0.1;
export const CORNER = 0.17;
const FACE = 0.8;
/** Above this many device pixels a face can afford more room round it. */
const ROOMY = 100;
const SHADOW = "rgba(0, 0, 0, 0.28)";
const FOG = "rgba(226, 234, 236, 0.88)";
/** Added to a face to veil it, and so higher than any face. */
export const FOGGED = 1 << 20;
const KEPT_SETS = 6;
/** Each count of each fuse is a sprite of its own, so a set can go on growing. */
const KEPT_SPRITES = 300;

/** In device pixels, `ratio` of them to one of the page's. */
export type TileSize = { width: number; height: number; ratio: number };
/** Fills a cell at the origin with the tile of one face. */
export type Painter = (context: Context, size: TileSize, face: number) => void;

/** In device pixels. `outline` starts the path of one slab. */
type Shape = { gap: number; thickness: number; corner: number; outline: typeof roundedBox };
export type TileColours = { face: string; shade: string; side: string; base: string };

export function ivory(): TileColours {
  const colours = palette();
  return {
    face: colours.ivory,
    shade: colours["ivory-shade"],
    side: colours["tile-side"],
    base: colours["tile-back"],
  };
}

/** Stacks a tile's shadow, base, side and face. Returns the face's height, and leaves its outline as the path. */
export function paintBody(
  context: Context,
  width: number,
  height: number,
  { gap, thickness, corner, outline }: Shape,
  { face, shade, side, base }: TileColours,
): number {
  const top = height - 2 * gap - thickness;
  const sheen = context.createLinearGradient(0, 0, 0, top);
  sheen.addColorStop(0.55, face);
  sheen.addColorStop(1, shade);
  const slabs = [[thickness + gap, SHADOW], [thickness, base], [thickness / 2, side], [0, sheen]] as const;
  for (const [drop, fill] of slabs) {
    outline(context, gap, gap + drop, width - 2 * gap, top, corner);
    context.fillStyle = fill;
    context.fill();
  }
  return top;
}

/** Fills a cell of this size at the origin. A tile without a face is seen from the back. */
export function paintTile(
  context: Context,
  width: number,
  height: number,
  face: HTMLImageElement | null,
): void {
  const side = Math.min(width, height);
  const gap = side * GAP;
  const shape = { gap, thickness: side * THICKNESS, corner: side * CORNER, outline: roundedBox };
  const front = ivory();
  const back = { face: front.base, shade: front.base, side: front.shade, base: front.side };
  const top = paintBody(context, width, height, shape, face ? front : back);
  if (!face) {
    roundedBox(context, width * 0.22, gap + top * 0.2, width * 0.56, top * 0.6, side * 0.1);
    context.strokeStyle = "rgba(255, 255, 255, 0.25)";
    context.lineWidth = side * 0.04;
    context.stroke();
    return;
  }
  const size = Math.round(side * (side > ROOMY ? FACE * 0.93 : FACE));
  context.drawImage(face, Math.round((width - size) / 2), Math.round(gap + (top - size) / 2), size, size);
}

/** The tiles of one painter at one size. Each is painted once, since SVG is slow to draw. */
export class TileSprites {
  static #recent: TileSprites[] = [];
  readonly #byFace = new Map<number, HTMLCanvasElement>();

  static {
    onCanvasLoss(() => TileSprites.#keep(0));
  }

  private constructor(readonly painter: Painter, readonly size: TileSize) {}

  /** Boards of one size, such as the opponents', share their sprites. */
  static for(painter: Painter, size: TileSize): TileSprites {
    const fits = (set: TileSprites): boolean =>
      set.painter === painter && set.size.width === size.width && set.size.height === size.height;
    const sprites = TileSprites.#recent.find(fits) ?? new TileSprites(painter, size);
    TileSprites.#recent = [sprites, ...TileSprites.#recent.filter((set) => set !== sprites)];
    TileSprites.#keep(KEPT_SETS);
    return sprites;
  }

  static #keep(count: number): void {
    for (const set of TileSprites.#recent.splice(count)) set.#free();
  }

  #free(): void {
    this.#byFace.forEach(freeCanvas);
    this.#byFace.clear();
  }

  /** Face 0 is the back, and adding `FOGGED` to a face veils it. */
  get(face: number): HTMLCanvasElement {
    let sprite = this.#byFace.get(face);
    if (!sprite) {
      if (this.#byFace.size === KEPT_SPRITES) this.#free();
      const { width, height } = this.size;
      const context = createCanvas(width, height);
      if (face % FOGGED === 0) paintTile(context, width, height, null);
      else this.painter(context, this.size, face % FOGGED);
      if (face >= FOGGED) {
        context.fillStyle = FOG;
        context.fillRect(0, 0, width, height);
      }
      this.#byFace.set(face, sprite = context.canvas);
    }
    return sprite;
  }
}
