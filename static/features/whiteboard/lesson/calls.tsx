// Between heats: the names that are called, large for the class, and below them the places that those pupils touch.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { calledTo, passOver, type Runner, welcome } from "../../../../game/whiteboard/turns.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { teamColour, teamName } from "../../series/teams.ts";
import { Large } from "./large.tsx";
import { changeTurns, type InLesson, isStarting } from "./relay.ts";

/** Milliseconds within which another tap on Absent is the same one, and not meant for the pupil who is called instead. */
const DOUBLE_TAP = 600;

export function Calls({ here, presence, lesson: { turns } }: InLesson): JSX.Element {
  const { teams } = seriesIn(presence);
  const [passed, setPassed] = useState<Record<number, { name: string; at: number } | undefined>>({});
  function pass(zone: number, name: string): void {
    const at = performance.now();
    if (isStarting(presence) || at - (passed[zone]?.at ?? -Infinity) < DOUBLE_TAP) return;
    setPassed({ ...passed, [zone]: { name, at } });
    changeTurns(here, (turns) => passOver(turns, name));
  }
  return (
    <ol class="lesson-columns lesson-calls" aria-label={t.lessonComeUp} aria-live="polite">
      {calledTo(turns).map((runner, zone) => {
        const absent = turns.runners.find(({ name, isAbsent }) => isAbsent && name === passed[zone]?.name);
        return (
          <li key={zone} style={runner ? { "--player": teamColour(teams[runner.team]) } : undefined}>
            <div class="lesson-passing">
              {runner && <bdi>{teamName(teams[runner.team])}</bdi>}
              {absent && (
                <Button
                  look="quiet"
                  icon="undo"
                  onClick={() => changeTurns(here, (turns) => welcome(turns, absent.name, absent.team))}
                >
                  {t.lessonIsHere(absent.name)}
                </Button>
              )}
              {runner && <Button onClick={() => pass(zone, runner.name)}>{t.lessonAbsent}</Button>}
            </div>
            {runner
              ? <Large key={runner.name} class="called" face={{ text: runner.name }} />
              : <p class="muted">{t.lessonNobodyLeft}</p>}
          </li>
        );
      })}
    </ol>
  );
}

/** `onAllReady` is null while a heat can't start. */
type PlacesProps = InRoom & { called: (Runner | null)[]; isPaused: boolean; onAllReady: (() => void) | null };

export function Places({ presence, called, isPaused, onAllReady }: PlacesProps): JSX.Element {
  const { teams } = seriesIn(presence);
  const [ready, setReady] = useState<string[]>([]);
  const starts = !isPaused && onAllReady !== null &&
    called.every((runner) => !runner || ready.includes(runner.name));
  useLayoutEffect(() => void (isPaused && setReady([])), [isPaused]);
  // The touches are spent, so that a start which the room refuses isn't sent again and again.
  useLayoutEffect(() => void (starts && (onAllReady(), setReady([]))), [starts]);
  return (
    <div class="lesson-places">
      {called.map((runner, index) => {
        if (!runner) return <div key={index} />;
        const isReady = ready.includes(runner.name) || isStarting(presence);
        function touch(): void {
          if (isReady || isPaused) return;
          playSound("select");
          setReady((names) => [...names, runner!.name]);
        }
        return (
          <button
            key={index}
            type="button"
            data-zone={index + 1}
            aria-pressed={isReady}
            disabled={isPaused}
            style={{ "--player": teamColour(teams[runner.team]) }}
            // A small child presses with a flat hand and holds, which is no click.
            onPointerDown={touch}
            onClick={touch}
          >
            <bdi>{runner.name}</bdi>
            <Icon name={isPaused ? "pause" : isReady ? "check" : "hand"} />
            <span>{isPaused ? t.seriesPaused : isReady ? t.lessonReady : t.lessonTouchHere}</span>
          </button>
        );
      })}
    </div>
  );
}
