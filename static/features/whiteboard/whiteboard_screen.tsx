// The whiteboard lesson: its set-up, and then its room.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/language.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import type { WhiteboardRoute } from "../../core/navigation/routes.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { HereGate } from "../here/here_gate.tsx";
import { useHereRoom } from "../here/seats/use_here_room.ts";
import { LessonScreen } from "./lesson/lesson_screen.tsx";
import type { Prepared } from "./setup/preparing.ts";
import { Setup } from "./setup/setup.tsx";
import { choices, keepLesson, lessonIn } from "./stored.ts";

export function WhiteboardScreen({ route }: { route: WhiteboardRoute }): JSX.Element {
  const [prepared, setPrepared] = useState<Prepared>();
  if (route.id && !lessonIn(route.id)) return <Elsewhere />;
  return route.id || prepared
    ? <OpenLesson route={route} prepared={prepared} />
    : <Setup route={route} onReady={setPrepared} />;
}

function OpenLesson({ route, prepared }: { route: WhiteboardRoute; prepared?: Prepared }): JSX.Element {
  const here = useHereRoom(route, () => ({ series: prepared!.series, occupants: [] }));
  const room = here?.lead.id;
  useLayoutEffect(() => void (room && prepared && !lessonIn(room) && keepLesson(room, prepared.lesson)), [
    room,
  ]);
  const lesson = room ? lessonIn(room) : undefined;
  return (
    <HereGate
      here={lesson ? here : null}
      isSilent={!choices.value.speaks}
      show={(props) => <LessonScreen {...props} lesson={lesson!} />}
    />
  );
}

/** Only the browser in which a lesson began knows its turns. */
function Elsewhere(): JSX.Element {
  return (
    <Message title={t.whiteboard} text={t.lessonElsewhere}>
      <Button look="primary" onClick={() => replaceWith({ to: "whiteboard" })}>{t.newLesson}</Button>
      <Button onClick={() => replaceWith({ to: "results" })}>{t.pastResults}</Button>
    </Message>
  );
}
