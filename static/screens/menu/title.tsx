// The start screen: one tap to a game, and every other way to play beneath it.
import type { JSX } from "preact";
import { countStars } from "../../../game/journey/progress.ts";
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { directory } from "../../core/net/directory.ts";
import { me } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { journey } from "../journey/journey.ts";
import { t as journeyWords } from "../journey/wording/mod.ts";
import { LanguageSelect } from "../play/settings.tsx";
import { PlayerChip, WayBack } from "../players/player_chip.tsx";
import { SavedGames } from "./saved_games.tsx";
import { describeChoice } from "./setups.tsx";
import { CodeForm, RoomList } from "./together.tsx";
import { t } from "./wording/mod.ts";

const ROOMS_SHOWN = 2;

export function Title(): JSX.Element {
  const { rooms, isHost, today, host } = directory.value;
  const { quick, browserHintSeen } = preferences.value;
  const { stars, daysTried } = progress.value;
  const earned = stars.reduce((sum, count) => sum + count, 0);
  const journeyStars = countStars(journey.value.stars);

  const mode = (icon: IconName, label: string, route: Route, badge?: string): JSX.Element => (
    <button
      type="button"
      class="mode"
      onClick={() => go(route)}
    >
      <Icon name={icon} />
      <span>{label}</span>
      {badge && <small class="badge">{` ${badge}`}</small>}
    </button>
  );
  const page = (icon: IconName, label: string, route: Route): JSX.Element => (
    <Button
      look="quiet"
      icon={icon}
      onClick={() => go(route)}
    >
      {label}
    </Button>
  );

  return (
    <main data-phase="menu" class="title">
      <Backdrop />
      <div class="title-top">
        <LanguageSelect />
        <PlayerChip />
        {me().name && <IconButton icon="calendar" label={t.myPage} onClick={() => go({ to: "player" })} />}
        {isHost && <Button look="quiet" icon="screen" onClick={() => go({ to: "host" })}>{t.hostPage}
        </Button>}
        <IconButton icon="settings" label={t.settings} onClick={() => go({ to: "settings" })} />
      </div>
      <div class="title-body">
        <Emblem />
        <div class="title-menu stack">
          {/MicroMessenger/.test(navigator.userAgent) && !browserHintSeen && (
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
              detail={t.closeReasons["other-version"][0]}
              onClick={() => location.reload()}
            >
              {t.reload}
            </Button>
          )}
          <WayBack />
          <RoomList rooms={rooms.slice(0, ROOMS_SHOWN)} />
          <SavedGames />
          <div class="main-actions">
            <Button
              look="primary"
              icon="play"
              detail={describeChoice(quick)}
              onClick={() => go({ to: "deal", setup: quick })}
            >
              {t.solo}
            </Button>
            {!IS_COPY && (
              <Button
                look="jade"
                icon="people"
                detail={t.openRoomsN(rooms.length)}
                onClick={() => go({ to: "together" })}
              >
                {t.playTogether}
              </Button>
            )}
          </div>
          {!IS_COPY && <CodeForm />}
          <div class="modes">
            {mode(
              "star",
              journeyWords.journey,
              { to: "journey" },
              journeyStars > 0 ? `★ ${journeyStars}` : undefined,
            )}
            {mode("grid", t.levels, { to: "quick" })}
            {mode(
              "flag",
              t.campaign,
              { to: "campaign" },
              earned > 0 ? `${earned}/${CAMPAIGN.length * 3}` : undefined,
            )}
            {mode("calendar", t.daily, { to: "daily" }, daysTried.includes(today) ? t.isPlayed : t.isNew)}
            {mode("picture", t.picturePuzzle, { to: "pictures" })}
            {mode("leaf", t.relaxed, { to: "relaxed" })}
            {mode("cards", t.decksTitle, { to: "decks" })}
            {mode("heart", t.arcadeTitle, { to: "arcade" })}
            {mode("edit", t.editorTitle, { to: "editor" })}
          </div>
          <div class="actions small">
            {page("trophy", t.records, { to: "records" })}
            {page("bot", t.demo, { to: "deal", setup: quick, mode: "demo" })}
            {page("help", t.help, { to: "help" })}
            {page("info", t.about, { to: "about" })}
          </div>
        </div>
      </div>
    </main>
  );
}
