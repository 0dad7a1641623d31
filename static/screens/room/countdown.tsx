// The 3-2-1 before a match, on the server's clock.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../../game/room/match.ts";
import { COUNTDOWN } from "../../../game/room/referee.ts";
import { playSound } from "../../core/audio/mod.ts";
import { useRedrawIn } from "../../ui/hooks.ts";
import { announce } from "../../ui/notices.tsx";
import { t } from "../../core/wording/mod.ts";
import type { RoomSession } from "./room_session.ts";

/** Whole seconds until the match starts, or 0. As each one passes it is called out, and the component redrawn. */
export function useCountdown(session: RoomSession, match: Match | null): number {
  const wait = match && !match.verdict ? Math.max(0, match.startsAt - session.now()) : 0;
  useRedrawIn(wait > 0 ? wait % 1000 || 1000 : null);
  const seconds = Math.ceil(Math.min(wait, COUNTDOWN) / 1000);
  const wasCounting = useRef(false);
  useLayoutEffect(() => {
    if (seconds > 0 || (wasCounting.current && !match?.verdict)) {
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
      <b key={seconds}>{seconds}</b>
      <p>{rule}</p>
    </div>
  );
}
