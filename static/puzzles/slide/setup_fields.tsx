// The choice of size, for solo play and for a room alike.
import type { JSX } from "preact";
import { SIZES, type SlideSetup } from "../../../game/slide/puzzle.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { t } from "../../core/language.ts";

export function SizeField({ setup, onChange }: SetupProps<SlideSetup>): JSX.Element {
  return (
    <ChoiceGroup legend={t.size} layout="row">
      {SIZES.map((size) => (
        <Choice
          key={size}
          group="size"
          checked={setup.size === size}
          onPick={() => onChange({ size })}
        >
          <b>{t.sizes[size]}</b>
          <small>{size}×{size}</small>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
