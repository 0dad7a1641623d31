// The start screen: one tap to a game, and the rest by what people come for.
import type { ComponentChildren, JSX } from "preact";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { directory } from "../../core/net/directory.ts";
import { me } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { IS_WECHAT } from "../../ui/device.ts";
import { Emblem } from "../../ui/emblem.tsx";
import type { IconName } from "../../ui/icon.tsx";
import { isCompact } from "../../ui/media.ts";
import { keptScreen, unfinishedScreen } from "../here/seats/kept_screens.ts";
import { LanguageSelect } from "../play/settings.tsx";
import { PlayerChip, WayBack } from "../players/player_chip.tsx";
import { describeChoice } from "./chosen_setup.ts";
import { CodeForm } from "./code_form.tsx";
import { ThingsToMake, WaysAlone } from "./entries.tsx";
import { RoomList } from "./room_list.tsx";
import { SavedGames } from "./saved_games.tsx";
import { ScreenStarts, SeriesStarts } from "./together.tsx";
import { t } from "../../core/language.ts";

const ROOMS_SHOWN = { compact: 1, roomy: 2 };

export function Title(): JSX.Element {
  const { rooms, isHost } = directory.value;
  const { quick } = preferences.value;
  const page = (icon: IconName, label: string, route: Route): JSX.Element => (
    <Button
      look="quiet"
      icon={icon}
      onClick={() => go(route)}
    >
      {label}
    </Button>
  );
  const together = (
    <Button
      look="jade"
      icon={isCompact() ? undefined : "people"}
      detail={t.openRoomsN(rooms.length)}
      onClick={() => go({ to: "together" })}
    >
      {t.playTogether}
    </Button>
  );

  return (
    <main data-phase="menu" class="title start">
      <Backdrop />
      <div class="title-top">
        <LanguageSelect />
        <PlayerChip />
        {isHost && (isCompact()
          ? <IconButton icon="screen" label={t.hostPage} onClick={() => go({ to: "host" })} />
          : page("screen", t.hostPage, { to: "host" }))}
        <IconButton icon="settings" label={t.settings} onClick={() => go({ to: "settings" })} />
      </div>
      <div class="start-body">
        <div class="start-head">
          <Waiting />
          <Emblem />
        </div>
        <div class="purposes">
          <Purpose title={t.playAlone}>
            <Button
              look="primary"
              icon="play"
              detail={describeChoice(quick)}
              onClick={() => go({ to: "deal", setup: quick })}
            >
              {t.solo}
            </Button>
            <WaysAlone />
          </Purpose>
          <Purpose title={t.withOthers}>
            {isCompact() && !IS_COPY
              ? (
                <div class="pair-together">
                  {together}
                  <Button
                    icon="screen"
                    onClick={() => go({ to: "here" })}
                  >
                    {t.oneScreen}
                  </Button>
                </div>
              )
              : (
                <>
                  {!IS_COPY && together}
                  <div class="button-grid ways-together">
                    <ScreenStarts />
                    {!IS_COPY && <SeriesStarts look="plain" />}
                  </div>
                  {!IS_COPY && <CodeForm />}
                </>
              )}
          </Purpose>
          <Purpose title={t.makeSomething}>
            <ThingsToMake />
          </Purpose>
        </div>
        <div class="actions small">
          {page("trophy", t.records, { to: "records" })}
          {IS_COPY && page("grid", t.pastResults, { to: "results" })}
          {me().name && page("calendar", t.myPage, { to: "player" })}
          {page("help", t.help, { to: "help" })}
          {page("info", t.about, { to: "about" })}
        </div>
      </div>
    </main>
  );
}

function Purpose({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="purpose stack">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** What can't wait: a seat, an open room, a saved game. It takes its room from the emblem, so no button moves. */
function Waiting(): JSX.Element {
  const { rooms, host } = directory.value;
  const screen = unfinishedScreen();
  // Joining this screen's own room would seat a stranger beside its empty zones.
  const others = rooms.filter(({ id }) => !keptScreen(id));
  return (
    <div class="start-waiting">
      {IS_WECHAT && !preferences.value.browserHintSeen && (
        <p class="note dismissible">
          {t.openInBrowser}
          <IconButton
            icon="close"
            label={t.close}
            onClick={() => preferences.change({ browserHintSeen: true })}
          />
        </p>
      )}
      {host === "other-version" && (
        <Button
          look="jade"
          detail={t.otherVersion[0]}
          onClick={() => location.reload()}
        >
          {t.reload}
        </Button>
      )}
      <WayBack />
      {screen && (
        <Button
          look="jade"
          icon="screen"
          detail={screen.to === "whiteboard" ? t.whiteboard : t.oneScreen}
          onClick={() => go({ to: screen.to, id: screen.room } as Route)}
        >
          {t.continueGame}
        </Button>
      )}
      <RoomList rooms={others.slice(0, ROOMS_SHOWN[isCompact() ? "compact" : "roomy"])} />
      <SavedGames />
    </div>
  );
}
