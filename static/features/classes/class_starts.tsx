// The buttons that start a lesson for one class.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";
import { go } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { expectGroup } from "../series/people/class_list.tsx";

export function LessonButton({ group }: { group: string }): JSX.Element {
  function start(): void {
    expectGroup(group);
    go({ to: "room", id: null, series: { kind: "class" } });
  }
  return <Button look="jade" icon="play" detail={t.classLessonHelp} onClick={start}>{t.classLesson}</Button>;
}

export function WhiteboardButton({ group }: { group?: string }): JSX.Element {
  return (
    <Button icon="hand" detail={t.classWhiteboardHelp} onClick={() => go({ to: "whiteboard", group })}>
      {t.whiteboard}
    </Button>
  );
}
