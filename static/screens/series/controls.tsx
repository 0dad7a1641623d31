// The owner's buttons that steer a series, and the one by which a watcher joins it.
import type { JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { Button } from "../../ui/button.tsx";
import { ResultsButton } from "../results/results_button.tsx";
import type { InRoom } from "../room/presence.ts";
import { BigScreenLink } from "../room/room_menu.tsx";
import { openSheet } from "./open_sheets.ts";
import { describeSpan, LockSwitch } from "./options.tsx";
import { leadsClass, seriesIn } from "./part.ts";
import { proposers } from "./requests.tsx";
import { t } from "./wording/mod.ts";

const ADDED_TIMES = [30_000, 120_000];

/** Two buttons rather than one that changes, so that a double click doesn't undo itself. */
export function PauseButton({ presence, look }: InRoom & { look?: "jade" }): JSX.Element {
  const { session } = presence;
  return seriesIn(presence).paused
    ? (
      <Button
        key="resume"
        look={look ? "primary" : "jade"}
        icon="play"
        onClick={() => session.do({ do: "resume" })}
      >
        {t.consoleResume}
      </Button>
    )
    : (
      <Button key="pause" look={look} icon="pause" onClick={() => session.do({ do: "pause" })}>
        {t.pause}
      </Button>
    );
}

export function EndRoundButton({ presence, match }: InRoom & { match: Match }): JSX.Element {
  return (
    <Button icon="flag" onClick={() => presence.session.do({ do: "end-round", match: match.number })}>
      {t.consoleEndRound}
    </Button>
  );
}

export function ConsoleButton({ presence }: InRoom): JSX.Element {
  const waiting = proposers(presence).length;
  return (
    <Button icon="people" onClick={() => openSheet({ is: "console" })}>
      {t.consoleTitle} {waiting > 0 && <span class="tag double">{waiting}</span>}
    </Button>
  );
}

/** What an owner needs less often than Pause, End round and Next round. */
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
      {leadsClass(presence) && series.played.length > 0 && (
        <ResultsButton id={series.id} token={session.token} />
      )}
    </section>
  );
}

export function SeatButton({ presence }: InRoom): JSX.Element | null {
  const { session, me, isOwner } = presence;
  if (me.role === "seated" || leadsClass(presence)) return null;
  return (
    <Button
      look={isOwner ? "plain" : "jade"}
      icon="hand"
      disabled={me.role === "queued"}
      onClick={() => session.do({ do: "sit" })}
    >
      {me.role === "queued" ? t.queued : t.takeSeat}
    </Button>
  );
}
