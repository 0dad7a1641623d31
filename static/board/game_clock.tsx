// The round's clock. It wakes once a second, on the second, and only while it runs.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { secondsLeft } from "../../game/core/shown_time.ts";
import { playSound } from "../core/audio/mod.ts";
import { formatClock } from "../core/format.ts";
import { useClock } from "../ui/hooks.ts";
import { announce } from "../ui/notices.tsx";
import type { Game } from "./game.ts";
import { t } from "../core/language.ts";

const LAST_SECONDS = 10;

export function useGameTime(game: Pick<Game, "time" | "isTicking">): number {
  return useClock(() => game.time(), (time) => game.isTicking ? 1000 - time % 1000 : null);
}

export function GameClock({ game }: { game: Pick<Game, "round" | "time" | "isTicking"> }): JSX.Element {
  const time = useGameTime(game);
  const { limit } = game.round.position;
  const seconds = limit === null ? Math.floor(time / 1000) : secondsLeft(limit, time);
  const urgent = game.isTicking && limit !== null && seconds <= LAST_SECONDS;
  useLayoutEffect(() => {
    if (urgent) playSound("tick");
    if (urgent && seconds === LAST_SECONDS) announce(t.secondsLeft(seconds));
  }, [seconds]);

  return (
    <div class={urgent ? "clock urgent" : "clock"} translate={false}>
      <b role="timer" aria-label={limit === null ? t.time : t.timeLeft} key={urgent && seconds}>
        {formatClock(seconds)}
      </b>
      {limit !== null && (
        <span class="meter">
          <span style={{ width: `${100 * seconds * 1000 / limit}%` }} />
        </span>
      )}
    </div>
  );
}
