// The screens that come with the page: those on the way to a first game or into a room.
import type { JSX } from "preact";
import { t } from "../core/language.ts";
import { TakeAway } from "../features/menu/take_away.tsx";
import { Help } from "../features/play/help.tsx";
import { SettingsFields } from "../features/play/settings.tsx";
import { Page } from "../ui/page.tsx";

export { Title } from "../features/menu/title.tsx";
export { Together } from "../features/menu/together.tsx";
export { WayScreen } from "../way_list.tsx";

export function HelpScreen(): JSX.Element {
  return (
    <Page title={t.help}>
      <Help />
    </Page>
  );
}

export function SettingsScreen(): JSX.Element {
  return (
    <Page title={t.settings}>
      <SettingsFields />
      <TakeAway />
    </Page>
  );
}
