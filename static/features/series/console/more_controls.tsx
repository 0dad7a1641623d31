// What an owner needs less often than Pause, End round and Next round.
import type { JSX } from "preact";
import { liveMatch } from "../../../../game/room/state.ts";
import { hasScores } from "../../../../game/series/series.ts";
import { Button } from "../../../ui/button.tsx";
import { ResultsButton } from "../results/results_button.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { BigScreenLink } from "../../room/lobby/room_menu.tsx";
import { SeatButton } from "./controls.tsx";
import { describeSpan } from "../describe_rules.ts";
import { openSheet } from "../open_sheets.ts";
import { LockSwitch } from "./options.tsx";
import { leadsClass, seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

const ADDED_TIMES = [30_000, 120_000];

export function MoreControls({ presence }: InRoom): JSX.Element {
  const { session, room } = presence;
  const series = seriesIn(presence);
  const { round } = series;
  const match = liveMatch(room);
  const isTimed = match?.rounds.some(({ position }) => position.limit !== null);
  return (
    <section class="more-controls card stack" aria-label={t.consoleTitle}>
      <div class="button-grid">
        {isTimed && ADDED_TIMES.map((time) => (
          <Button
            key={time}
            icon="time"
            onClick={() => session.do({ do: "add-time", match: match!.number, time })}
          >
            {t.consoleAddTime(describeSpan(time))}
          </Button>
        ))}
        <Button icon="redo" onClick={() => openSheet({ is: "skip", round })}>
          {t.consoleSkip(round + 1)}
        </Button>
        <Button icon="trophy" onClick={() => openSheet({ is: "finish" })}>{t.consoleFinish}</Button>
        <Button icon="settings" onClick={() => openSheet({ is: "options" })}>{t.seriesOptions}</Button>
        <BigScreenLink presence={presence} />
      </div>
      <LockSwitch presence={presence} />
      <SeatButton presence={presence} />
      {leadsClass(presence) && hasScores(series) && <ResultsButton id={series.id} token={session.token} />}
    </section>
  );
}
