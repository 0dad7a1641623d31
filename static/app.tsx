// Chooses the screen for the present address.
import { Fragment, type JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { IS_COPY } from "./core/built_in.ts";
import { goToMenu, type Visit, visit } from "./core/navigation/history.ts";
import { watchDirectory } from "./core/net/directory.ts";
import { RecordsScreen } from "./screens/records/records_screen.tsx";
import { ReplayScreen } from "./screens/records/replay_screen.tsx";
import { RoomScreen } from "./screens/room/room_screen.tsx";
import { About, TakeAway } from "./screens/menu/about.tsx";
import { Campaign } from "./screens/menu/campaign.tsx";
import { Help } from "./screens/play/help.tsx";
import { Host } from "./screens/host/host_screen.tsx";
import { SettingsFields } from "./screens/play/settings.tsx";
import { LinkSetupScreen, SlideSetupScreen } from "./screens/menu/setups.tsx";
import { Title } from "./screens/menu/title.tsx";
import { Together } from "./screens/menu/together.tsx";
import { SoloScreen } from "./screens/solo/solo_screen.tsx";
import { preferences } from "./core/storage/preferences.ts";
import { Button } from "./ui/button.tsx";
import { useChanges, useStore } from "./ui/hooks.ts";
import { Notices } from "./ui/notices.tsx";
import { Message, Page } from "./ui/page.tsx";
import { t } from "./core/wording/mod.ts";

export function App(): JSX.Element {
  useChanges(preferences);
  const current = useStore(visit);
  const [error, recover] = useErrorBoundary((error) => console.error(error));
  const inRoom = current.route.to === "room";
  useLayoutEffect(() => inRoom ? undefined : watchDirectory(), [inRoom]);
  return (
    <>
      <Fragment key={current.count}>
        {error ? <DeadEnd title={t.pageFailed} onLeave={recover} /> : screenFor(current)}
      </Fragment>
      <Notices />
    </>
  );
}

function screenFor({ route, by }: Visit): JSX.Element {
  switch (route.to) {
    case "menu":
      return <Title />;
    case "deal":
    case "round":
    case "daily":
      return <SoloScreen route={route} by={by} />;
    case "quick":
    case "relaxed":
      return <LinkSetupScreen relaxed={route.to === "relaxed"} />;
    case "pictures":
      return <SlideSetupScreen />;
    case "campaign":
      return <Campaign />;
    case "together":
      return <Together />;
    case "room":
      return IS_COPY
        ? <DeadEnd title={t.playTogether} text={t.copyHasNoHost} />
        : <RoomScreen route={route} />;
    case "records":
      return <RecordsScreen table={route.table} />;
    case "replay":
      return <ReplayScreen id={route.id} />;
    case "host":
      return <Host />;
    case "about":
      return <About />;
    case "help":
      return (
        <Page title={t.help}>
          <Help />
        </Page>
      );
    case "settings":
      return (
        <Page title={t.settings}>
          <SettingsFields />
          <TakeAway />
        </Page>
      );
    case "broken":
      return <DeadEnd title={t.brokenLink} text={t.brokenLinkHelp(route.part.slice(0, 60))} />;
  }
}

function DeadEnd({ title, text, onLeave }: { title: string; text?: string; onLeave?(): void }): JSX.Element {
  return (
    <Message title={title} text={text}>
      <Button look="primary" onClick={() => (goToMenu(), onLeave?.())}>{t.menu}</Button>
    </Message>
  );
}
