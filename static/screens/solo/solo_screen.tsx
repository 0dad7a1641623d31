// Opens a solo game: the saved one at this address if there is one, else a new deal.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOpen } from "../../../game/link/campaign.ts";
import { type Arrival, rename, replaceWith } from "../../core/navigation/history.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { refreshInfo } from "../../core/net/directory.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { findSave, type Save } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/wording/mod.ts";
import { dealFor } from "./deal_for.ts";
import { SoloPlay } from "./solo_play.tsx";
import { SoloRun } from "./solo_run.ts";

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

function Attempts({ route, by, today }: Props & { today: string }): JSX.Element {
  const [first] = useState(() => {
    const save = findSave(formatRoute(route));
    // A daily board resumes even after Leave, since it has only one first try.
    const resumes = save && (by === "return" || (by === "link" && !save.parked) || route.to === "daily");
    return resumes ? new SoloRun(route, save, true) : new SoloRun(route, dealFor(route, today), false);
  });
  const [teaches] = useState(by === "tap" && !preferences.value.taught);
  const [count, setCount] = useState(0);
  const current = useRef(first);
  const run = current.current;
  useLayoutEffect(() => () => current.current.dispose(), []);

  function begin(start: Save): void {
    current.current.dispose();
    current.current = new SoloRun(route, start, false);
    setCount(count + 1);
  }

  function newGame(): void {
    if (route.to === "daily") replaceWith({ to: "deal", setup: run.game.round.spec.setup });
    else if (route.to === "deal" && route.seed !== undefined) replaceWith({ ...route, seed: undefined });
    else begin(dealFor(route, today));
  }

  return (
    <SoloPlay
      key={count}
      run={run}
      teaches={teaches && count === 0}
      onRestart={() => begin(run.again)}
      onNewGame={newGame}
    />
  );
}
