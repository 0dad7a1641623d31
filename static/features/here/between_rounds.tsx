// The standings and the champion on one screen: the TV's own, with the lead's buttons under them.
import type { JSX } from "preact";
import { hasScores } from "../../../game/series/series.ts";
import { t } from "../../core/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { Invitation } from "../room/lobby/invitation.tsx";
import { pickedIn } from "../room/lobby/room_picture.ts";
import { AgainButton, ConsoleButton, NextRoundButtons } from "../series/console/controls.tsx";
import { SeriesEnd } from "../series/results/series_end.tsx";
import { seriesIn } from "../series/series_presence.ts";
import { describeInterval } from "../tv/big_screen.tsx";
import { Finale } from "../tv/finale.tsx";
import { Interval } from "../tv/interval.tsx";
import { FullScreenButton } from "./full_screen.tsx";
import { hasPhones, type HereProps } from "./here_gate.tsx";

export function BetweenRounds({ presence, onLeave }: HereProps): JSX.Element {
  const { session, room, me, isOnline } = presence;
  const series = seriesIn(presence);
  const isOver = series.phase === "champion";
  const status = isOver ? "" : pickedIn(presence).problem || describeInterval(room.match);
  return (
    <main
      data-phase={isOver ? "champion" : "standings"}
      class={`big-screen here-between ${isOver ? "final" : ""}`}
    >
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={onLeave} />
        <h1>{isOver ? t.seriesFinal : t.seriesAfterRound(series.round, series.playlist.length)}</h1>
        <p class="status" role="status">{isOnline ? status : t.reconnecting}</p>
        <FullScreenButton />
      </div>
      {!isOver && hasPhones(room) && <Invitation room={room} />}
      {isOver
        ? <Finale key={series.id} presence={presence} />
        : <Interval key={room.match?.number} presence={presence} />}
      <div class="here-actions" key={series.phase}>
        {isOver
          ? (
            <>
              {hasScores(series) && <SeriesEnd series={{ ...series }} you={me.id} token={session.token} />}
              <AgainButton presence={presence} look="primary" />
            </>
          )
          : (
            <>
              <ConsoleButton presence={presence} />
              <NextRoundButtons presence={presence} />
            </>
          )}
      </div>
    </main>
  );
}
