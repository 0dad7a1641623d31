// The 3-2-1 before a match, on the server's clock.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../../../game/room/match.ts";
import { COUNTDOWN } from "../../../../game/room/opening.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { useClock } from "../../../ui/hooks.ts";
import { announce } from "../../../ui/notices.tsx";
import type { Presence } from "../session/presence.ts";
import { t } from "../../../core/language.ts";

function isRunning(match: Match | null): match is Match {
  return match !== null && !match.verdict && match.pausedAt === undefined;
}

/** It is 0 after the start, and Infinity while the match waits for pictures. */
export function useSecondsToStart(presence: Presence, match: Match | null): number {
  const runs = isRunning(match);
  const untilStart = (): number => runs ? Math.max(0, match.startsAt - presence.session.now()) : 0;
  const wait = useClock(untilStart, (wait) => wait > 0 ? wait % 1000 || 1000 : null);
  return runs && match.awaited ? Infinity : Math.ceil(Math.min(wait, COUNTDOWN) / 1000);
}

/** The same seconds, counted aloud. */
export function useCountdown(presence: Presence, match: Match | null): number {
  const seconds = useSecondsToStart(presence, match);
  const wasCounting = useRef(false);
  useLayoutEffect(() => {
    if (seconds === Infinity) announce(t.awaitingPictures);
    else if (seconds > 0 || (wasCounting.current && isRunning(match))) {
      playSound(seconds > 0 ? "count" : "go");
      announce(seconds > 0 ? String(seconds) : t.go);
    }
    wasCounting.current = seconds > 0;
  }, [seconds]);
  return seconds;
}

export function Countdown({ seconds, rule }: { seconds: number; rule: string }): JSX.Element {
  return (
    <div class="countdown">
      {seconds < Infinity && <b key={seconds}>{seconds}</b>}
      <p>{seconds < Infinity ? rule : t.awaitingPictures}</p>
    </div>
  );
}
