// The brushes: a plain tile, each special tile and the eraser.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LAYOUT_CHARACTERS } from "../../../game/link/special/layout.ts";
import { SpecialCell } from "../../puzzles/special/special_icon.tsx";
import { SPECIALS } from "../../puzzles/special/specials.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { t } from "../../core/language.ts";

/** In the order of the keys 1 to 9 and 0. */
const BRUSHES = ["tile", ...SPECIALS, "empty"] as const;
export type Brush = typeof BRUSHES[number];

export function brushOf(character: string): Brush {
  return BRUSHES.find((brush) => LAYOUT_CHARACTERS[brush] === character)!;
}

export function brushName(brush: Brush): string {
  return brush === "tile" ? t.plainTile : brush === "empty" ? t.eraser : t.specialNames[brush];
}

export function BrushPicture({ brush }: { brush: Exclude<Brush, "empty"> }): JSX.Element {
  return useMemo(() => (
    <svg class="brush-picture" viewBox="0 0 100 100" aria-hidden="true">
      <SpecialCell special={brush === "tile" ? undefined : brush} />
    </svg>
  ), [brush]);
}

export function Palette({ brush, onPick }: { brush: Brush; onPick(brush: Brush): void }): JSX.Element {
  const keyOf = (index: number): number => (index + 1) % 10;
  useKeys(Object.fromEntries(BRUSHES.map((each, index) => [keyOf(index), () => onPick(each)])));
  return (
    <div class="palette" role="radiogroup" aria-label={t.brushes}>
      {BRUSHES.map((each, index) => (
        <Choice
          key={each}
          group="brush"
          label={`${brushName(each)} (${keyOf(index)})`}
          checked={each === brush}
          onPick={() => onPick(each)}
        >
          {each === "empty" ? <Icon name="eraser" /> : <BrushPicture brush={each} />}
          <small>{brushName(each)}</small>
        </Choice>
      ))}
    </div>
  );
}
