// The player's own settings: tiles, sound, vibration, look and language.
import type { JSX } from "preact";
import { type Language, language, LANGUAGES, t } from "../../core/language.ts";
import { LOOKS, preferences } from "../../core/storage/preferences.ts";
import { DESCRIPTORS } from "../../puzzles/mod.ts";
import { Choice, ChoiceGroup, Switch } from "../../ui/choice.tsx";
import { CAN_VIBRATE, IS_IOS } from "../../ui/device.ts";
import { Icon } from "../../ui/icon.tsx";

const LANGUAGE_NAMES: Record<Language, string> = {
  "en": "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

export function SettingsFields(): JSX.Element {
  const { music, effects, vibration, look } = preferences.value;
  return (
    <>
      {DESCRIPTORS.map(({ preferences: own }, index) => own && <own.Fields key={index} />)}
      <Switch label={t.music} on={music} onChange={(music) => preferences.change({ music })} />
      <Switch label={t.soundEffects} on={effects} onChange={(effects) => preferences.change({ effects })} />
      {CAN_VIBRATE && (
        <Switch
          label={t.vibration}
          on={vibration}
          onChange={(vibration) => preferences.change({ vibration })}
        />
      )}
      {IS_IOS && (music || effects) && <p class="note">{t.silentSwitch}</p>}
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

export function LanguageSelect(): JSX.Element {
  return (
    <span class="language">
      <Icon name="globe" />
      <select
        translate={false}
        aria-label={t.language}
        value={language.value}
        onChange={({ currentTarget }) => preferences.change({ language: currentTarget.value as Language })}
      >
        {LANGUAGES.map((each) => <option key={each} value={each} lang={each}>{LANGUAGE_NAMES[each]}</option>)}
      </select>
    </span>
  );
}
