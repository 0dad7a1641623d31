// The part of Help that explains the special tiles.
import type { JSX } from "preact";
import { SpecialIcon } from "./special_icon.tsx";
import { ruleOf, SPECIALS } from "./specials.ts";
import { t } from "../../core/language.ts";

export function SpecialHelp(): JSX.Element {
  return (
    <>
      <h3>{t.specialTiles}</h3>
      <ul class="special-help">
        {SPECIALS.map((special) => (
          <li key={special}>
            <SpecialIcon special={special} />
            <span>
              <b>{t.specialNames[special]}</b> {ruleOf(special)}
            </span>
          </li>
        ))}
      </ul>
      <p>{t.specialHelp}</p>
    </>
  );
}
