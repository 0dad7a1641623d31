// The host's page: how others join, who has, and what to try if nobody can.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HostStatus } from "../../../game/host/api.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { MENU } from "../../core/navigation/routes.ts";
import { ask, post } from "../../core/net/api.ts";
import { hostKey } from "../../core/storage/host_key.ts";
import { useHostPictures } from "../pictures/host_pictures.ts";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { QrCode } from "../../ui/qr_code.tsx";
import { LanguageSelect } from "../play/settings.tsx";
import { Backups } from "./backups.tsx";
import { DataNotices, ProgressBar } from "./data_notices.tsx";
import { KeyCard } from "./key_card.tsx";
import { useKeyFromLink } from "./key_link.ts";
import { OpenRooms } from "./open_rooms.tsx";
import { SeriesStarts } from "../menu/together.tsx";
import { t } from "../../core/language.ts";

const POLL_INTERVAL = 1500;
const HELP_AFTER = 30_000;

export function Host(): JSX.Element {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = (): void => setRefreshes((count) => count + 1);
  const [quitting, setQuitting] = useState<"asked" | "done" | null>(null);
  const link = useKeyFromLink();
  const key = hostKey.value;
  const polled = usePolled(async () => ({ key, status: await ask<HostStatus>("host") }), POLL_INTERVAL, [
    refreshes,
    key,
  ]);
  useHostPictures();
  const isQuitting = !!polled && !("refused" in polled.status) && polled.status.isQuitting;
  useEffect(() => void (isQuitting && setQuitting("done")), [isQuitting]);
  // A refusal of the key before says nothing about this one.
  const status = polled && (polled.key === key || !("refused" in polled.status)) ? polled.status : null;
  if (!status || (link === "checking" && !("refused" in status && status.refused === "no-host"))) {
    return <Message title={t.loading} isWait />;
  }
  if ("refused" in status) {
    if (quitting === "done") return <Message title={t.hasQuit} text={t.hasQuitHelp} />;
    return (
      <Message title={t.hostPage} text={t.refusals[status.refused]}>
        {status.refused === "host-only" && (link === "wrong" || key !== null) && (
          <p class="problem" role="alert">{link === "wrong" ? t.wrongKeyLink : t.keyOutdated}</p>
        )}
        <Button look="primary" onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }

  if (isQuitting) {
    return (
      <Message title={t.isQuitting} text={t.isQuittingHelp}>
        <ProgressBar label={t.backingUp} done={status.backingUp?.done ?? null} />
      </Message>
    );
  }

  const { origin, addresses, chosen, devices, aloneFor } = status;
  const quit = (): void => void post("host/quit").then(() => (setQuitting("done"), refresh()));
  return (
    <main data-phase="menu" class="title host">
      <Backdrop />
      <div class="title-top">
        <LanguageSelect />
        <Button look="quiet" icon="power" onClick={() => setQuitting("asked")}>{t.quit}</Button>
      </div>
      <div class="title-body">
        <section class="host-join card stack" aria-label={t.scanToPlay}>
          <h2>{origin ? t.scanToPlay : t.noNetwork}</h2>
          {origin ? <QrCode url={`${origin}/`} /> : <p>{t.noNetworkHelp}</p>}
          {origin && <p class="address">{origin}</p>}
          <p class={devices > 0 ? "devices some" : "devices"} role="status">{t.devicesN(devices)}</p>
          {addresses.length > 1 && (
            <label class="switch">
              {t.hostAddress}
              <select
                value={chosen!}
                onChange={({ currentTarget: { value } }) =>
                  post("host/address", { address: value }).then(refresh)}
              >
                {addresses.map(({ adapter, address }) => (
                  <option key={address} value={address}>{address} · {adapter}</option>
                ))}
              </select>
            </label>
          )}
        </section>
        <div class="title-menu stack">
          <Emblem />
          {link === "wrong" && <p class="problem" role="alert">{t.wrongKeyLink} {t.keptOwnKey}</p>}
          <DataNotices status={status} onChange={refresh} />
          <div class="host-starts">
            <SeriesStarts look="jade" />
          </div>
          <div class="button-grid">
            <Button icon="people" onClick={() => go({ to: "room", id: null })}>{t.createRoom}</Button>
            <Button icon="play" onClick={() => go(MENU)}>{t.playOnThisPc}</Button>
          </div>
          <OpenRooms />
          <details class="card" open={aloneFor >= HELP_AFTER && origin !== null}>
            <summary>{t.cannotJoin}</summary>
            <ul>{t.joinHelp.map((tip) => <li key={tip}>{tip}</li>)}</ul>
          </details>
          <section class="card stack" aria-label={t.picturesFolder}>
            <p>{t.picturesFolder}</p>
            <code>{status.picturesFolder}</code>
          </section>
          <div class="actions">
            <Button icon="people" onClick={() => go({ to: "roster" })}>{t.managePlayers}</Button>
            <Button icon="trophy" onClick={() => go({ to: "records" })}>{t.manageRecords}</Button>
          </div>
          <Backups status={status} onChange={refresh} />
          <KeyCard status={status} />
        </div>
      </div>
      {quitting === "asked" && (
        <Confirm
          title={t.quit}
          text={status.isWaiting ? t.quitLoses : t.quitHelp}
          action={t.quit}
          onConfirm={quit}
          onClose={() => setQuitting(null)}
        />
      )}
    </main>
  );
}
