// The mark by which everyone sees that a player has an easier board.
import type { JSX } from "preact";
import { t } from "../../../core/language.ts";

export function HandicapTag({ handicap }: { handicap?: number }): JSX.Element | null {
  if (!handicap) return null;
  const label = t.handicapOf(handicap);
  return <span class="handicap" role="img" aria-label={label} title={label}>−{handicap}%</span>;
}
