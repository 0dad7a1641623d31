// The teacher's controls, along the top edge where no child reaches.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasScores } from "../../../../game/series/series.ts";
import { stillToGo } from "../../../../game/whiteboard/turns.ts";
import { nameUnits } from "../../../../game/decks/units.ts";
import { t } from "../../../core/language.ts";
import { hasVoice } from "../../../core/speech.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { toast } from "../../../ui/notices.tsx";
import { FullScreenButton } from "../../here/full_screen.tsx";
import { isRoomAtRisk } from "../../here/seats/page_host.ts";
import { areResultsAtRisk } from "../../series/results/browser_results.ts";
import { SeriesEnd } from "../../series/results/series_end.tsx";
import { useUnits } from "../../series/lesson_name.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { areTurnsAtRisk, choices } from "../stored.ts";
import { Register } from "./register.tsx";
import type { InLesson } from "./relay.ts";

export type Moment = "call" | "heat" | "recap" | "end";

/** `onStart` is null until a heat can start. */
type Props = InLesson & {
  moment: Moment;
  isPaused: boolean;
  isAdjusting: boolean;
  isCountingDown: boolean;
  onStart: (() => void) | null;
  onPause(): void;
  onAdjust(): void;
  onLeave(): void;
};

export function Toolbar(props: Props): JSX.Element {
  const { here, presence, lesson, moment, onLeave } = props;
  const { played, lesson: practised } = seriesIn(presence);
  const heat = played.length + (moment === "recap" ? 0 : 1);
  const title = [
    lesson.className,
    nameUnits(useUnits(presence)),
    practised && t.lessonPractice,
    moment !== "end" && t.heatN(Math.max(1, heat)),
    moment === "call" && played.length > 0 && stillToGo(lesson.turns) === 0 && t.lessonAllHadTurn,
  ];
  return (
    <header class="lesson-bar">
      <IconButton icon="leave" label={t.leave} onClick={onLeave} />
      <h1>{title.filter(Boolean).join(" · ")}</h1>
      {moment === "end" && presence.session.isCutOff.value && (
        <p class="problem" role="alert">{t.refusals.offline}</p>
      )}
      {moment === "end" ? <Afterwards {...props} /> : <Running {...props} />}
      <VoiceButton />
      <FullScreenButton />
      <StorageWarning here={here} />
    </header>
  );
}

/** Start and End take turns in one place, and each is off at first, so that a double tap on one never reaches the other. */
function Running(props: Props): JSX.Element {
  const { presence, moment, isPaused, isAdjusting, isCountingDown, onStart, onPause, onAdjust } = props;
  const { session, room } = presence;
  const { phase, round } = seriesIn(presence);
  const [dialog, setDialog] = useState<"register" | "finish" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      {moment === "heat" && (
        <Button icon="undo" onClick={() => session.do({ do: "skip", round })}>{t.heatAgain}</Button>
      )}
      <div class="lesson-main">
        {moment === "heat"
          ? (
            <Button
              icon="check"
              disabled={isCountingDown}
              onClick={() => session.do({ do: "end-round", match: room.match!.number })}
            >
              {t.heatEnd}
            </Button>
          )
          : (
            <Button look="primary" icon="play" disabled={!onStart || moment === "recap"} onClick={onStart!}>
              {t.heatStart}
            </Button>
          )}
      </div>
      <Button look={isPaused ? "jade" : "plain"} icon={isPaused ? "play" : "pause"} onClick={onPause}>
        {isPaused ? t.resume : t.pause}
      </Button>
      <Button icon="people" onClick={() => setDialog("register")}>{t.lessonRegister}</Button>
      <Button look={isAdjusting ? "jade" : "plain"} icon="hand" onClick={onAdjust}>{t.lessonHeight}</Button>
      <Button icon="flag" disabled={phase === "lobby"} onClick={() => setDialog("finish")}>
        {t.lessonFinish}
      </Button>
      {dialog === "register" && <Register {...props} onClose={close} />}
      {dialog === "finish" && (
        <Confirm
          title={t.lessonFinishTitle}
          text={t.lessonFinishHelp(
            stillToGo(props.lesson.turns),
          )}
          action={t.lessonFinish}
          onConfirm={() => (close(), session.do({ do: "finish" }))}
          onClose={close}
        />
      )}
    </>
  );
}

function Afterwards({ presence }: Props): JSX.Element {
  const { session, me } = presence;
  const series = seriesIn(presence);
  const again = (practice?: string): void => session.do({ do: "again", series: series.id, practice });
  return (
    <>
      {hasScores(series) && (
        <SeriesEnd series={{ ...series }} you={me.id} token={session.token} onPractise={again} />
      )}
      <Button icon="restart" onClick={() => again()}>{t.seriesAgain}</Button>
    </>
  );
}

/** A component of its own, since a room in the page is stored every second. */
function StorageWarning({ here }: Pick<Props, "here">): JSX.Element | null {
  const isAtRisk = areTurnsAtRisk() || (here.isLocal && (isRoomAtRisk() || areResultsAtRisk()));
  return isAtRisk ? <p class="problem lesson-warning" role="alert">{t.lessonNotStored}</p> : null;
}

function VoiceButton(): JSX.Element {
  const speaks = choices.value.speaks && hasVoice();
  return (
    <button
      type="button"
      class="icon-button lesson-voice"
      aria-label={t.readAloudTool}
      title={t.readAloudTool}
      aria-pressed={speaks}
      onClick={() => hasVoice() ? choices.change({ speaks: !speaks }) : toast(t.lessonNoVoice)}
    >
      <Icon name="speaker" />
    </button>
  );
}
