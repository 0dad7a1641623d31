// Whether the players sit on opposite sides of the screen, as at a tablet that lies flat.
import * as v from "valibot";
import { Stored } from "../../core/storage/stored.ts";
import { isPortrait } from "../../ui/media.ts";

/** A touch screen whose longer side has more pixels than this stands on a wall or a desk. */
const LARGEST_TABLET = 1400;

/** Null until someone has chosen. */
export const facing = new Stored("facing", v.nullable(v.boolean()), null);

export function canFace(): boolean {
  return navigator.maxTouchPoints > 0;
}

/** Two players at a tablet or a phone in portrait have one end each. In landscape it is usually propped up. */
export function isFacing(zones: number): boolean {
  const isHandy = Math.max(screen.width, screen.height) <= LARGEST_TABLET;
  return canFace() && (facing.value ?? (zones === 2 && isHandy && isPortrait()));
}
