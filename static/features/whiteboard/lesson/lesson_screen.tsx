// A lesson on the whiteboard. From the top: the teacher's controls, the scores, what the seated class reads, the zones.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { liveMatch } from "../../../../game/room/state.ts";
import { calledTo } from "../../../../game/whiteboard/turns.ts";
import { t } from "../../../core/language.ts";
import { Backdrop } from "../../../ui/backdrop.tsx";
import { useIsBefore } from "../../../ui/hooks.ts";
import { type HereProps } from "../../here/here_gate.tsx";
import { useRoundPhase, Zones } from "../../here/zones.tsx";
import { seriesIn } from "../../series/series_presence.ts";
import { choices } from "../stored.ts";
import { Calls, Places } from "./calls.tsx";
import { Ending } from "./ending.tsx";
import { MatchedWords, Recap } from "./heat.tsx";
import { HeightHandle } from "./height.tsx";
import { type InLesson, useRelay } from "./relay.ts";
import { Scores } from "./scores.tsx";
import { useCalling, useHerald, useMatched } from "./speaking.ts";
import { type Moment, Toolbar } from "./toolbar.tsx";

/** How long a heat's words and points stay. The pupils walk back meanwhile, so none touches the next one's zone. */
const RECAP_TIME = 4000;

export function LessonScreen(props: InLesson & HereProps): JSX.Element {
  const { here, presence, lesson, onLeave } = props;
  const { session, room } = presence;
  const series = seriesIn(presence);
  const match = liveMatch(room);
  const isSeated = useRelay(props);
  const verdict = series.phase === "standings" ? room.match?.verdict : null;
  const isRecap = useIsBefore(
    () => session.now(),
    verdict && verdict.why !== "skipped" ? verdict.at + RECAP_TIME : undefined,
  );
  const moment: Moment = series.phase === "champion" ? "end" : match ? "heat" : isRecap ? "recap" : "call";

  // Between heats the room has nothing to pause, but the pupils' touches mustn't start one.
  const [isHeld, setHeld] = useState(false);
  const [isAdjusting, setAdjusting] = useState(false);
  useLayoutEffect(() => void (match && (setHeld(false), setAdjusting(false))), [match?.number]);
  const isPaused = match ? series.paused : isHeld;
  const pause = (): void => match ? session.do({ do: isPaused ? "resume" : "pause" }) : setHeld(!isHeld);
  const start = (): void => session.do({ do: "next", round: series.round });

  const herald = useHerald();
  const matched = useMatched(session, herald);
  const called = calledTo(lesson.turns);
  useCalling(herald, moment === "call" && !isHeld ? called.flatMap((runner) => runner?.name ?? []) : []);
  const roundPhase = useRoundPhase(presence);

  return (
    <main
      data-phase={match ? roundPhase : series.phase}
      class="whiteboard"
      style={{ "--reach": choices.value.height, "--zones": called.length }}
    >
      {moment === "end" && <Backdrop />}
      <Toolbar
        {...{ ...props, moment, isPaused, isAdjusting }}
        isCountingDown={roundPhase === "countdown"}
        onStart={isSeated ? start : null}
        onPause={pause}
        onAdjust={() => setAdjusting(!isAdjusting)}
        onLeave={onLeave}
      />
      {moment === "end" ? <Ending presence={presence} herald={herald} /> : (
        <>
          <Scores presence={presence} showsGains={moment === "recap"} />
          {moment === "call" ? <Calls {...props} /> : <MatchedWords {...props} matched={matched} />}
          <div class="lesson-floor">
            {moment === "heat"
              ? <Zones here={here} />
              : moment === "recap"
              ? <Recap presence={presence} zones={called.length} />
              : (
                <Places
                  key={`${series.id}/${series.round}`}
                  {...{ presence, called, isPaused }}
                  onAllReady={isSeated && !isAdjusting ? start : null}
                />
              )}
            {session.isCutOff.value
              ? <div class="veil" role="alert">{t.refusals.offline}</div>
              : match && isPaused && <div class="veil" role="status">{t.seriesPaused}</div>}
            {isAdjusting && <HeightHandle onDone={() => setAdjusting(false)} />}
          </div>
        </>
      )}
    </main>
  );
}
