// The choice of the tiles' theme.
import type { JSX } from "preact";
import { type Theme, THEMES } from "../../art/tiles/face.ts";
import { svgUrl } from "../../core/built_in.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { loadFaces } from "./themes.ts";
import { t } from "../../core/language.ts";

const SAMPLE_KINDS = [0, 1, 2];

export function ThemeField(): JSX.Element {
  return (
    <ChoiceGroup legend={t.tiles} layout="cards">
      {THEMES.map((theme) => <ThemeChoice key={theme} theme={theme} />)}
    </ChoiceGroup>
  );
}

function ThemeChoice({ theme }: { theme: Theme }): JSX.Element {
  const faces = useLoaded(() => loadFaces(theme), []);
  return (
    <Choice
      group="theme"
      checked={preferences.value.theme === theme}
      onPick={() => faces !== null && preferences.change({ theme })}
    >
      <span class="samples">
        {SAMPLE_KINDS.map((kind) => (
          <span key={kind} class="tile">{faces && <img src={svgUrl(faces[kind].svg)} alt="" />}</span>
        ))}
      </span>
      <small>{faces === null ? t.needsHost : t.themes[theme]}</small>
    </Choice>
  );
}
