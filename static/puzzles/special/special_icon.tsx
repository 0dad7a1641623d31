// A special tile as a small picture, for Help, tips and the picture of a layout.
import type { JSX } from "preact";
import { type Drawing, FUSE_COUNT, specialSvg } from "../../art/special_tiles.ts";
import { svgUrl } from "../../core/built_in.ts";
import { animalUrl } from "../../ui/avatar.tsx";
import type { Special } from "./specials.ts";

const DRAWINGS: Record<Special, Drawing> = {
  stones: "stone",
  crates: "crate",
  ice: "ice",
  faceDown: "faceDown",
  keys: "key",
  locks: "lock",
  fuses: "fuse",
  clocks: "clock",
};
const OVER_A_TILE: Special[] = ["ice", "locks", "fuses", "clocks"];

/** Fills 100 units of an SVG each way. Without a `special` it is a blank tile. */
export function SpecialCell({ special, face }: { special?: Special; face?: string }): JSX.Element {
  const hasTile = !special || OVER_A_TILE.includes(special);
  return (
    <>
      {hasTile && <rect x={2.5} y={12.5} width={95} height={85} rx={17} fill="var(--tile-side)" />}
      {hasTile && <rect x={2.5} y={2.5} width={95} height={85} rx={17} fill="var(--ivory)" />}
      {hasTile && face && <image href={face} x={13} y={8} width={74} height={74} />}
      {special && <image href={svgUrl(specialSvg(DRAWINGS[special]))} width={100} height={100} />}
    </>
  );
}

export function SpecialIcon({ special }: { special: Special }): JSX.Element {
  const { x, y, size } = FUSE_COUNT;
  return (
    <svg class="special-icon" viewBox="0 0 100 100" aria-hidden="true">
      <SpecialCell special={special} face={animalUrl(OVER_A_TILE.indexOf(special) + 1)} />
      {special === "fuses" && <text x={x} y={y + size / 3} font-size={size}>5</text>}
    </svg>
  );
}
