// Opens a solo game: the saved one at this address if there is one, else a new deal.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Arrival, replaceWith } from "../../core/navigation/history.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { findSave, latestSaveAt, type Save } from "../../core/storage/saves.ts";
import { useResource } from "../../ui/hooks.ts";
import { dealFor } from "./deal_for.ts";
import { MovedAway } from "./moved_away.tsx";
import { openRun } from "./open_run.ts";
import { restartOf } from "./run.ts";
import { SoloPlay } from "./solo_play.tsx";
import type { Way } from "./way.ts";

type Props = { way: Way; route: SoloRoute; by: Arrival };

export function SoloScreen({ way, route, by }: Props): JSX.Element {
  const { Gate } = way;
  const board = (route: SoloRoute, today = ""): JSX.Element => (
    <Attempts way={way} route={route} by={by} today={today} />
  );
  return Gate ? <Gate route={route} board={board} /> : board(route);
}

/** A game that is not resumed stays saved beside the new one. */
function resumes(save: Save, { way, by }: Props): boolean {
  if (way.alwaysResumes?.(save)) return true;
  return by === "return" || (by === "link" && !save.parked);
}

function Attempts({ way, route, by, today }: Props & { today: string }): JSX.Element | null {
  const [attempt, setAttempt] = useState(() => {
    const save = latestSaveAt(formatRoute(route));
    const teaches = by === "tap" && !preferences.value.taught;
    return save && resumes(save, { way, route, by })
      ? { start: save, resumed: true, teaches }
      : { start: dealFor(route, today, way), teaches };
  });
  const run = useResource(() => openRun(route, attempt.start, attempt.resumed ?? false, way), attempt);
  if (!run) return null;

  const begin = (start: Save): void => setAttempt({ start, teaches: false });
  if (run.slot.isTaken) {
    return (
      <MovedAway
        kept={findSave(run.start.id)}
        onContinue={(start) => setAttempt({ start, resumed: true, teaches: false })}
      />
    );
  }

  function restart(): void {
    run!.slot.close();
    begin(restartOf(run!));
  }

  function newGame(): void {
    const elsewhere = way.newGame?.(run!);
    if (elsewhere) return replaceWith(elsewhere);
    run!.slot.close();
    begin(dealFor(route, today, way));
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
