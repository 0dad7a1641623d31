// The player's own settings: tiles, sound, look and language.
import type { JSX } from "preact";
import { svgUrl } from "../../core/built_in.ts";
import { loadFaces } from "../../puzzles/link/themes.ts";
import { LANGUAGES, LOOKS, preferences, type Theme, THEMES } from "../../core/storage/preferences.ts";
import { Choice, ChoiceGroup, Switch } from "../../ui/choice.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { type Language, language, t } from "../../core/wording/mod.ts";

const LANGUAGE_NAMES: Record<Language, string> = {
  "en": "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};
const SAMPLE_KINDS = [0, 1, 2];

export function SettingsFields(): JSX.Element {
  const { music, effects, look } = preferences.value;
  return (
    <>
      <ChoiceGroup legend={t.tiles} layout="cards">
        {THEMES.map((theme) => <ThemeChoice key={theme} theme={theme} />)}
      </ChoiceGroup>
      <Switch label={t.music} on={music} onChange={(music) => preferences.change({ music })} />
      <Switch label={t.soundEffects} on={effects} onChange={(effects) => preferences.change({ effects })} />
      <ChoiceGroup legend={t.look} layout="row">
        {LOOKS.map((each) => (
          <Choice
            key={each}
            group="look"
            checked={look === each}
            onPick={() => preferences.change({ look: each })}
          >
            <b>{t.looks[each]}</b>
          </Choice>
        ))}
      </ChoiceGroup>
      <div class="switch">
        <span>{t.language}</span>
        <LanguageSelect />
      </div>
    </>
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

export function LanguageSelect(): JSX.Element {
  return (
    <span class="language">
      <Icon name="globe" />
      <select
        aria-label={t.language}
        value={language}
        onChange={({ currentTarget }) => preferences.change({ language: currentTarget.value as Language })}
      >
        {LANGUAGES.map((each) => <option key={each} value={each} lang={each}>{LANGUAGE_NAMES[each]}</option>)}
      </select>
    </span>
  );
}
