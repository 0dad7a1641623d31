// The owner's buttons that steer a series, and the one by which a watcher joins it.
import type { JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import { Button } from "../../../ui/button.tsx";
import { pickedIn } from "../../room/lobby/room_picture.ts";
import type { InRoom } from "../../room/session/presence.ts";
import { openSheet } from "../open_sheets.ts";
import { leadsClass, seriesIn } from "../series_presence.ts";
import { proposers } from "./approvals.tsx";
import { t } from "../../../core/language.ts";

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

export function NextRoundButtons({ presence }: InRoom): JSX.Element {
  const { round, nextAt, paused } = seriesIn(presence);
  return (
    <>
      {(paused || nextAt !== null) && <PauseButton presence={presence} />}
      <Button
        key={round}
        look="primary"
        icon="play"
        disabled={pickedIn(presence).isBusy}
        onClick={() => presence.session.do({ do: "next", round })}
      >
        {t.consoleNextRound}
      </Button>
    </>
  );
}

export function AgainButton({ presence, look }: InRoom & { look?: "primary" }): JSX.Element {
  const again = (): void => presence.session.do({ do: "again", series: seriesIn(presence).id });
  return <Button look={look} icon="restart" onClick={again}>{t.seriesAgain}</Button>;
}

export function EndRoundButton({ match }: { match: Match }): JSX.Element {
  return (
    <Button icon="flag" onClick={() => openSheet({ is: "end-round", match: match.number })}>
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

export function SeatButton({ presence }: InRoom): JSX.Element | null {
  const { session, me, isOwner } = presence;
  if (me.role === "seated" || me.lead || leadsClass(presence)) return null;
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
