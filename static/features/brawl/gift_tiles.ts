// Dresses any set of tiles for a brawl: a parcel on those that carry a gift, and ice where the set draws none.
import { computed } from "@preact/signals";
import type { LinkPosition } from "../../../game/link/position.ts";
import { type Context, palette, roundedBox } from "../../ui/canvas/paint.ts";
import { CORNER, FOGGED, type Painter, type TileSize } from "../../puzzles/link/tile_art.ts";
import type { TileSet } from "../../puzzles/link/tile_set.ts";
import type { Debris } from "../../puzzles/special/debris.ts";
import { lookPainter, packLook, unpackLook } from "../../puzzles/special/looks.ts";

/** Added to a face that carries a gift. */
const GIFT = FOGGED / 2;
/** The parcel's share of a tile's shorter side, and its most pixels on a card, where words need the room. */
const PARCEL = 0.4;
const PARCEL_ON_CARD = 22;

/** Boards with one painter share their sprites, so each painter is dressed once. */
const dressed = new WeakMap<TileSet["painter"], TileSet["painter"]>();

export function giftTiles(tiles: TileSet, positionOf: () => LinkPosition, debris: Debris): TileSet {
  const { scenery, fit } = tiles;
  if (!dressed.has(tiles.painter)) {
    const painter = computed(() =>
      scenery ? tiles.painter.value : withIce(tiles.painter.value, lookPainter.value)
    );
    dressed.set(
      tiles.painter,
      computed(() => withParcel(painter.value, fit?.cell ? PARCEL_ON_CARD : Infinity)),
    );
  }
  return {
    painter: dressed.get(tiles.painter)!,
    nameOf: (face) => tiles.nameOf(face),
    faceOf(tile) {
      const { brawl, marks } = positionOf();
      const face = tiles.faceOf(tile);
      const look = !scenery && marks?.ice.includes(tile) ? packLook({ face, drawing: "ice" }) : face;
      return brawl!.gifts.includes(tile) ? look + GIFT : look;
    },
    scenery: {
      putTerrain: (resting) => scenery?.putTerrain(resting),
      turnOf: (tile, now) => scenery?.turnOf(tile, now) ?? null,
      draw: (...frame) => [scenery?.draw(...frame), debris.draw(...frame)].some(Boolean),
    },
  };
}

function withIce(paintFace: Painter, paintLook: Painter): Painter {
  return (context, size, look) => {
    const { face, drawing } = unpackLook(look);
    if (face) paintFace(context, size, face);
    if (drawing) paintLook(context, size, packLook({ drawing }));
  };
}

function withParcel(paint: Painter, largest: number): Painter {
  return (context, size, look) => {
    paint(context, size, look % GIFT);
    if (look >= GIFT) paintParcel(context, size, largest);
  };
}

/** A gold rim, and a parcel in the top right corner. */
function paintParcel(context: Context, { width, height, ratio }: TileSize, largest: number): void {
  const { gold, vermilion, "tile-ink": ink } = palette();
  const side = Math.min(width, height);
  const unit = Math.min(side * PARCEL, largest * ratio) / 24;
  const rim = unit * 2.8;
  context.save();
  const inset = side * 0.025 + rim / 2;
  roundedBox(
    context,
    inset,
    inset,
    width - 2 * inset,
    height - 2 * inset - side * 0.1,
    side * CORNER - rim / 2,
  );
  Object.assign(context, { strokeStyle: gold, lineWidth: rim, lineJoin: "round" });
  context.stroke();

  context.setTransform(unit, 0, 0, unit, width - 24 * unit, 0);
  const box = new Path2D("M2 8h20v5h-1.5v9.5h-17V13H2z");
  const bow = new Path2D("M12 8C4 9 4 1 8 1.5c2 0 3.5 3 4 6.5c.5-3.5 2-6.5 4-6.5C20 1 20 9 12 8z");
  Object.assign(context, { strokeStyle: ink, lineWidth: 2.4 });
  for (const [path, fill] of [[bow, gold], [box, vermilion]] as const) {
    context.stroke(path);
    context.fillStyle = fill;
    context.fill(path);
  }
  context.fillStyle = "rgba(0, 0, 0, 0.25)";
  context.fillRect(3.5, 13, 17, 1.5);
  context.fillStyle = gold;
  context.fillRect(10, 8, 4, 14.5);
  context.restore();
}
