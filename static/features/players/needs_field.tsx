// The choice of a player's mark: a small child, large print or neither.
import type { JSX } from "preact";
import { NEEDS, type Needs } from "../../../game/core/needs.ts";
import { t } from "../../core/language.ts";
import { Select } from "../../ui/select.tsx";

type Props = { needs?: Needs | null; disabled?: boolean; onPick(needs: Needs | null): void };

export function NeedsField({ needs = null, disabled, onPick }: Props): JSX.Element {
  return (
    <>
      <Select
        label={t.needs}
        value={needs}
        options={[null, ...NEEDS]}
        describe={(each) => t.needsNames[each ?? "none"]}
        disabled={disabled}
        onPick={onPick}
      />
      {needs && <small class="muted">{t.needsHelp}</small>}
    </>
  );
}
