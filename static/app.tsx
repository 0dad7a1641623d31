// Chooses the screen for the present address.
import { Fragment, type JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { canDeal } from "../game/puzzles.ts";
import { IS_COPY } from "./core/built_in.ts";
import { goToMenu, type Visit, visit } from "./core/navigation/history.ts";
import { isSoloRoute } from "./core/navigation/routes.ts";
import { watchDirectory } from "./core/net/directory.ts";
import { ProxyNotice } from "./features/host/proxy_notice.tsx";
import { descriptorOf } from "./puzzles/mod.ts";
import { withSpecialView } from "./puzzles/special/descriptor.tsx";
import { TakeAway } from "./features/menu/take_away.tsx";
import { Title } from "./features/menu/title.tsx";
import { Together } from "./features/menu/together.tsx";
import { t } from "./core/language.ts";
import { Help } from "./features/play/help.tsx";
import { SettingsFields } from "./features/play/settings.tsx";
import { WayScreen } from "./way_list.tsx";
import { PlayerNotices } from "./features/players/player_notices.tsx";
import { Button } from "./ui/button.tsx";
import { Notices } from "./ui/notices.tsx";
import { AfterDownload, MissingPartNotice, onDemand } from "./ui/on_demand.tsx";
import { Message, Page } from "./ui/page.tsx";

const About = onDemand(async () => (await import("./features/menu/about.tsx")).About);
const Campaign = onDemand(async () => (await import("./features/campaign/campaign_map.tsx")).Campaign);
const SetupScreen = onDemand(async () => (await import("./features/menu/setup_screen.tsx")).SetupScreen);
const Room = onDemand(async () => (await import("./room_feature_list.tsx")).AnyRoom);
const RecordsScreen = onDemand(async () =>
  (await import("./features/records/records_screen.tsx")).RecordsScreen
);
const ReplayScreen = onDemand(async () =>
  (await import("./features/records/replay_screen.tsx")).ReplayScreen
);
const Host = onDemand(async () => (await import("./features/host/host_screen.tsx")).Host);
const Players = onDemand(async () => (await import("./features/players/players_screen.tsx")).PlayersScreen);
const Roster = onDemand(async () =>
  (await import("./features/players/roster/roster_screen.tsx")).RosterScreen
);
const Profile = onDemand(async () =>
  (await import("./features/players/profile/profile_screen.tsx")).ProfileScreen
);
const Arcade = onDemand(async () =>
  (await withSpecialView(import("./features/arcade/arcade_screen.tsx"))).ArcadeScreen
);
const ArcadeReplay = onDemand(async () => (await import("./features/arcade/arcade_replay.tsx")).ArcadeReplay);
const Editor = onDemand(async () => (await import("./features/editor/editor_screen.tsx")).LayoutEditor);
const Journey = onDemand(async () => (await import("./features/journey/journey_map.tsx")).JourneyMap);
const BigScreen = onDemand(async () => (await import("./features/tv/big_screen.tsx")).BigScreen);
const Results = onDemand(async () =>
  (await import("./features/series/results/results_screen.tsx")).ResultsScreen
);
const Decks = onDemand(async () => (await import("./features/decks/decks_screen.tsx")).DecksScreen);
const Deck = onDemand(async () => (await import("./features/decks/deck_screen.tsx")).DeckScreen);
const DeckEditor = onDemand(async () =>
  (await import("./features/decks/editor/editor_screen.tsx")).EditorScreen
);

export function App(): JSX.Element {
  const current = visit.value;
  const [error, recover] = useErrorBoundary((error) => console.error(error));
  const inRoom = current.route.to === "room";
  useLayoutEffect(() => inRoom ? undefined : watchDirectory(), [inRoom]);
  return (
    <>
      <Fragment key={current.count}>
        {error ? <DeadEnd title={t.pageFailed} onLeave={recover} /> : screenFor(current)}
      </Fragment>
      <PlayerNotices />
      <ProxyNotice />
      <MissingPartNotice />
      <Notices />
    </>
  );
}

function screenFor({ route, by }: Visit): JSX.Element {
  if ("setup" in route && route.setup && !canDeal(route.setup)) {
    const CannotDeal = descriptorOf(route.setup).setups.CannotDeal!;
    return <CannotDeal setup={route.setup} />;
  }
  if (route.to === "deal") {
    const { setup } = route;
    return (
      <AfterDownload download={() => descriptorOf(setup).board.download(setup, "all")}>
        <WayScreen route={route} by={by} />
      </AfterDownload>
    );
  }
  if (isSoloRoute(route)) return <WayScreen route={route} by={by} />;
  switch (route.to) {
    case "menu":
      return <Title />;
    case "quick":
      return <SetupScreen puzzle="link" title={t.quickGame} />;
    case "relaxed":
      return <SetupScreen puzzle="link" title={t.relaxed} relaxed />;
    case "pictures":
      return <SetupScreen puzzle="slide" title={t.picturePuzzle} />;
    case "campaign":
      return <Campaign />;
    case "arcade":
      return <Arcade by={by} />;
    case "editor":
      return <Editor opening={route.opening} />;
    case "journey":
      return <Journey />;
    case "together":
      return <Together />;
    case "room":
      return IS_COPY
        ? <DeadEnd title={t.playTogether} text={t.copyHasNoHost} />
        : <Room route={route} BigScreen={BigScreen} />;
    case "records":
      return <RecordsScreen table={route.table} />;
    case "replay":
      return <ReplayScreen id={route.id} Arcade={ArcadeReplay} />;
    case "results":
      return <Results id={route.id} />;
    case "decks":
      return <Decks />;
    case "deck":
      return <Deck id={route.id} />;
    case "deck-editor":
      return IS_COPY ? <Decks /> : <DeckEditor id={route.id} />;
    case "players":
      return <Players />;
    case "player":
      return <Profile id={route.id} />;
    case "roster":
      return <Roster />;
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
