// A month of daily boards, with the streak. A day opens its board or its ranking.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, dailyTable } from "../../../../game/core/day.ts";
import { type Days, streaksOf } from "../../../../game/players/profile.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { formatDay, formatTime } from "../../../core/format.ts";
import { language, t } from "../../../core/language.ts";
import { go } from "../../../core/navigation/history.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";

const A_MONDAY = "2024-01-01";
const WEEK = [0, 1, 2, 3, 4, 5, 6];
const LONGEST_MONTH = 31;

export function Calendar({ days, today }: { days: Days; today: string }): JSX.Element {
  const [turnedTo, setFirst] = useState<string>();
  const [opened, setOpened] = useState<string | null>(null);
  const first = turnedTo ?? firstOfMonth(today);
  const next = firstOfMonth(addDays(first, LONGEST_MONTH));
  const month = Array.from({ length: LONGEST_MONTH }, (_, index) => addDays(first, index))
    .filter((day) => day < next);
  const { current, longest } = streaksOf(days, today);
  const stateOf = (day: string) =>
    days[day] === undefined ? "unplayed" : days[day] === null ? "tried" : "cleared";
  const describe = (day: string): string =>
    typeof days[day] === "number"
      ? t.dayCleared(formatTime(days[day]))
      : days[day] === null
      ? t.dayTried
      : t.dayUnplayed;

  return (
    <section class="calendar card" aria-label={t.dailyBoards}>
      <div class="profile-heading">
        <h2>{t.dailyBoards}</h2>
        <b class={current > 0 ? "streak some" : "streak"}>
          <Icon name="bolt" />
          {t.streakN(current)}
        </b>
      </div>
      <div class="calendar-month">
        <IconButton
          icon="back"
          label={t.monthBefore}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <b aria-live="polite">{inWords(first, { year: "numeric", month: "long" })}</b>
        <IconButton icon="back" label={t.monthAfter} disabled={next > today} onClick={() => setFirst(next)} />
      </div>
      <div class="calendar-days">
        {WEEK.map((index) => (
          <small key={index} aria-hidden="true">
            {inWords(addDays(A_MONDAY, index), { weekday: "narrow" })}
          </small>
        ))}
        {month.map((day, index) => (
          <button
            key={day}
            type="button"
            data-day={day}
            data-state={stateOf(day)}
            style={index === 0 ? { gridColumnStart: `${new Date(day).getUTCDay() || 7}` } : undefined}
            aria-label={`${formatDay(day)}: ${describe(day)}`}
            aria-current={day === today ? "date" : undefined}
            disabled={day > today}
            onClick={() => setOpened(day)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      <small class="muted">{longest > 0 ? t.longestStreak(longest) : t.noStreakYet}</small>
      {opened && (
        <Dialog title={formatDay(opened)} onClose={() => setOpened(null)}>
          <p>{describe(opened)}</p>
          <div class="actions">
            {!IS_COPY && (
              <Button
                icon="trophy"
                onClick={() => go({ to: "records", table: dailyTable(opened) })}
              >
                {t.dayRanking}
              </Button>
            )}
            <Button look="primary" icon="play" onClick={() => go({ to: "daily", day: opened })}>
              {t.play}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

function inWords(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}
