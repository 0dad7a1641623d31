// A run's lives as hearts, and its safety nets beside them.
import type { JSX } from "preact";
import { FIRST_LIVES } from "../../../game/arcade/boons.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../core/language.ts";

export function Lives({ lives, nets = 0 }: { lives: number; nets?: number }): JSX.Element {
  const label = t.livesLeft(lives) + (nets > 0 ? ` · ${t.boonNames.nets} ${nets}` : "");
  return (
    <span class="lives" role="img" aria-label={label} title={label}>
      {Array.from(
        { length: Math.max(lives, FIRST_LIVES) },
        (_, index) => (
          <span key={`${index} ${index < lives}`} class={index < lives ? "life" : "life spent"}>
            <Icon name="heart" />
          </span>
        ),
      )}
      {Array.from({ length: nets }, (_, index) => <Icon key={index} name="net" />)}
    </span>
  );
}
