// The tags beside a player's name: their handicap, which only the owner's console shows, and their team.
import type { JSX } from "preact";
import { t } from "../../../core/language.ts";

export function HandicapTag({ handicap }: { handicap?: number }): JSX.Element | null {
  if (!handicap) return null;
  const label = t.handicapOf(handicap);
  return <span class="handicap" role="img" aria-label={label} title={label}>−{handicap}%</span>;
}

export function TeamTag({ name, colour }: { name: string; colour: string }): JSX.Element {
  return <bdi class="tag team-tag name" style={{ "--team": colour }}>{name}</bdi>;
}
