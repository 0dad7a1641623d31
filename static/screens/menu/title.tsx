// The start screen: one tap to a game, and every other way to play beneath it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { playBack } from "../../../game/round/replay.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { formatClock } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { parseRoute, type Route, type SoloRoute } from "../../core/navigation/routes.ts";
import { directory } from "../../core/net/directory.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { type Save, saves } from "../../core/storage/saves.ts";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { describeSetup, describeSolo } from "../play/describe.ts";
import { LanguageSelect } from "../play/settings.tsx";
import { CodeForm, RoomList } from "./together.tsx";
import { t } from "./wording/mod.ts";

const ROOMS_SHOWN = 2;

export function Title(): JSX.Element {
  const { rooms, isHost, today, host } = directory.value;
  const { quick, browserHintSeen } = preferences.value;
  const { stars, daysTried } = progress.value;
  const save = saves.value.find(({ replay }) => replay.log.some(({ command }) => command.do !== "pause"));
  const earned = stars.reduce((sum, count) => sum + count, 0);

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
          <RoomList rooms={rooms.slice(0, ROOMS_SHOWN)} />
          {save && <Continue save={save} />}
          <div class="main-actions">
            <Button
              look="primary"
              icon="play"
              detail={describeSetup(quick)}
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
            {mode("grid", t.levels, { to: "quick" })}
            {mode(
              "flag",
              t.campaign,
              { to: "campaign" },
              earned > 0 ? `${earned}/${CAMPAIGN.length * 3}` : undefined,
            )}
            {mode("calendar", t.daily, { to: "daily" }, daysTried.includes(today) ? undefined : t.isNew)}
            {mode("picture", t.picturePuzzle, { to: "pictures" })}
            {mode("leaf", t.relaxed, { to: "relaxed" })}
            {mode("bot", t.demo, { to: "deal", setup: quick, mode: "demo" })}
          </div>
          <div class="actions small">
            {page("trophy", t.records, { to: "records" })}
            {page("help", t.help, { to: "help" })}
            {page("info", t.about, { to: "about" })}
          </div>
        </div>
      </div>
    </main>
  );
}

function Continue({ save }: { save: Save }): JSX.Element {
  const route = parseRoute(save.hash) as SoloRoute;
  const detail = `${describeSolo(route, save.replay.spec)} · ${formatClock(Math.floor(save.time / 1000))}`;
  const isWon = useMemo(() => playBack(save.replay).round.status === "won", [save]);
  return (
    <Button icon={isWon ? "trophy" : "clock"} detail={detail} onClick={() => go(route, "return")}>
      {isWon ? t.saveRecord : t.continueGame}
    </Button>
  );
}
