// Opens a solo game: the saved one at this address if there is one, else a new deal.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOpen } from "../../../game/link/campaign.ts";
import { type Arrival, rename, replaceWith } from "../../core/navigation/history.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { refreshInfo } from "../../core/net/directory.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { findSave, type Save } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded, useResource } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { dealFor } from "./deal_for.ts";
import { openRun } from "./open_run.ts";
import { restartOf } from "./run.ts";
import { SoloPlay } from "./solo_play.tsx";
import { t } from "./wording/mod.ts";

type Props = { route: SoloRoute; by: Arrival };

export function SoloScreen({ route, by }: Props): JSX.Element {
  if (route.to === "daily") return <Daily day={route.day} by={by} />;
  if (route.to === "round" && !isOpen(route.round, progress.value.stars)) {
    return (
      <Message title={t.roundLocked} text={t.roundLockedHelp}>
        <Button look="primary" onClick={() => replaceWith({ to: "campaign" })}>{t.campaign}</Button>
      </Message>
    );
  }
  return <Attempts route={route} by={by} today="" />;
}

/** The daily board waits for the host's date. */
function Daily({ day, by }: { day?: string; by: Arrival }): JSX.Element {
  const today = useLoaded(async () => (await refreshInfo()).today, []);
  const route: SoloRoute = { to: "daily", day: day ?? today };
  useLayoutEffect(() => rename(route), [today]);
  if (!today) return <Message title={t.loading} />;
  return route.day! <= today
    ? <Attempts route={route} by={by} today={today} />
    : (
      <Message title={t.dayToCome}>
        <Button look="primary" onClick={() => replaceWith({ to: "daily" })}>{t.daily}</Button>
      </Message>
    );
}

function Attempts({ route, by, today }: Props & { today: string }): JSX.Element | null {
  const [attempt, setAttempt] = useState(() => {
    const save = findSave(formatRoute(route));
    // A daily board resumes even after Leave, since it has only one first try.
    const resumes = by === "return" || (by === "link" && !save?.parked) || route.to === "daily";
    const teaches = by === "tap" && !preferences.value.taught;
    return save && resumes
      ? { start: save, resumed: true, teaches }
      : { start: dealFor(route, today), teaches };
  });
  const run = useResource(() => openRun(route, attempt.start, attempt.resumed ?? false), attempt);
  if (!run) return null;

  const begin = (start: Save): void => setAttempt({ start, teaches: false });

  function newGame(): void {
    if (route.to === "daily") replaceWith({ to: "deal", setup: attempt.start.replay.spec.setup });
    else if (route.to === "deal" && route.seed !== undefined) replaceWith({ ...route, seed: undefined });
    else begin(dealFor(route, today));
  }

  return (
    <SoloPlay
      run={run}
      teaches={attempt.teaches}
      onRestart={() => begin(restartOf(run))}
      onNewGame={newGame}
    />
  );
}
