// Opens a solo game: the saved one at this address if there is one, else a new deal.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOpen } from "../../../game/link/campaign.ts";
import { type Arrival, replaceWith } from "../../core/navigation/history.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { hasBegun, latestSaveAt, type Save } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useResource } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { DailyGate } from "./daily_gate.tsx";
import { dealFor } from "./deal_for.ts";
import { MovedAway } from "./moved_away.tsx";
import { openRun } from "./open_run.ts";
import { restartOf } from "./run.ts";
import { SoloPlay } from "./solo_play.tsx";
import { t } from "./wording/mod.ts";

type Props = { route: SoloRoute; by: Arrival };

export function SoloScreen({ route, by }: Props): JSX.Element {
  if (route.to === "daily") {
    return (
      <DailyGate day={route.day} board={(dated, today) => <Attempts route={dated} by={by} today={today} />} />
    );
  }
  if (route.to === "round" && !isOpen(route.round, progress.value.stars)) {
    return (
      <Message title={t.roundLocked} text={t.roundLockedHelp}>
        <Button look="primary" onClick={() => replaceWith({ to: "campaign" })}>{t.campaign}</Button>
      </Message>
    );
  }
  return <Attempts route={route} by={by} today="" />;
}

/** A game that is not resumed stays saved beside the new one. */
function resumes(save: Save, { route, by }: Props): boolean {
  // The daily board has one first try, and a round has one place on the map, so these resume even after Leave.
  if (route.to === "daily" || (route.to === "round" && hasBegun(save.replay))) return true;
  return by === "return" || (by === "link" && !save.parked);
}

function Attempts({ route, by, today }: Props & { today: string }): JSX.Element | null {
  const [attempt, setAttempt] = useState(() => {
    const save = latestSaveAt(formatRoute(route));
    const teaches = by === "tap" && !preferences.value.taught;
    return save && resumes(save, { route, by })
      ? { start: save, resumed: true, teaches }
      : { start: dealFor(route, today), teaches };
  });
  const run = useResource(() => openRun(route, attempt.start, attempt.resumed ?? false), attempt);
  if (!run) return null;

  const begin = (start: Save): void => setAttempt({ start, teaches: false });
  if (run.slot.isTaken) {
    return (
      <MovedAway
        run={run}
        onContinue={(start) => setAttempt({ start, resumed: true, teaches: false })}
      />
    );
  }

  function restart(): void {
    run!.slot.close();
    begin(restartOf(run!));
  }

  function newGame(): void {
    if (route.to === "daily") return replaceWith({ to: "deal", setup: attempt.start.replay.spec.setup });
    run!.slot.close();
    if (route.to === "deal" && route.seed !== undefined) replaceWith({ ...route, seed: undefined });
    else begin(dealFor(route, today));
  }

  return (
    <SoloPlay
      run={run}
      teaches={attempt.teaches}
      onRestart={restart}
      onNewGame={newGame}
    />
  );
}
