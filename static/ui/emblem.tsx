// The game's name as three tiles, inside the link between two pandas.
import type { JSX } from "preact";
import { language, t } from "../core/language.ts";
import { Animal } from "./avatar.tsx";

export function Emblem(): JSX.Element {
  return (
    <div class="emblem">
      <div class="emblem-tiles" aria-hidden="true">
        <svg viewBox="0 0 100 12" preserveAspectRatio="none">
          <path d="M8 12V4.5q0-3 3-3h78q3 0 3 3V12" pathLength={1} />
        </svg>
        <Animal index={0} />
        {[...language.value === "zh-Hant" ? "連連看" : "连连看"].map((letter, index) => (
          <span key={index} class="tile letter" lang="zh" data-letter={letter} />
        ))}
        <Animal index={0} />
      </div>
      <h1 class={language.value === "en" ? "" : "unseen"}>{t.gameName}</h1>
      <p>{t.tagline}</p>
    </div>
  );
}
