// A result's line for the player's best combo and accuracy.
import type { JSX } from "preact";
import { accuracyOf, NO_TALLY, type Tally } from "../../board/tally.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../core/language.ts";

/** Several boards as one. */
export function totalOf(tallies: Tally[]): Tally {
  return tallies.reduce((total, { right, wrong, combo }) => ({
    right: total.right + right,
    wrong: total.wrong + wrong,
    combo: Math.max(total.combo, combo),
  }), NO_TALLY);
}

/** Shows nothing where no pair was tried, as in a picture puzzle. */
export function TallyLine({ tally }: { tally: Tally }): JSX.Element | null {
  const accuracy = accuracyOf(tally);
  if (accuracy === null) return null;
  return (
    <p class="tally-line">
      <span>
        <Icon name="bolt" /> {t.tallyCombo} <b>×{tally.combo}</b>
      </span>{" "}
      <span>
        <Icon name="check" /> {t.tallyAccuracy} <b>{accuracy}%</b>
      </span>
    </p>
  );
}
