// One class's page: its pupils, and all that its teacher can change about them and it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedPlayer, TaughtClass } from "../../../game/players/player.ts";
import { t } from "../../core/language.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Message, Page } from "../../ui/page.tsx";
import { sortedByName } from "../players/name_search.tsx";
import { ClassDialog } from "../players/roster/class_dialog.tsx";
import { DeleteDialog, EditDialog } from "../players/roster/player_dialogs.tsx";
import { PlayerSummary } from "../players/roster/player_summary.tsx";
import { DeleteClassDialog, RenameClassDialog } from "./class_dialogs.tsx";
import { LessonButton, WhiteboardButton } from "./class_starts.tsx";
import { useClasses } from "./requests.ts";

const DIALOGS = {
  add: ClassDialog,
  edit: EditDialog,
  delete: DeleteDialog,
  renameClass: RenameClassDialog,
  deleteClass: DeleteClassDialog,
};
type Task = { to: keyof typeof DIALOGS; players: ListedPlayer[] };

export function ClassScreen({ group }: { group: string }): JSX.Element {
  const [answer, reload] = useClasses();
  if (!answer) return <Message title={t.loading} isWait />;
  const found = "classes" in answer && answer.classes.find(({ name }) => name === group);
  if (found) return <ClassPage {...found} onChange={reload} />;
  return (
    <Message
      title={t.teacher}
      text={"refused" in answer ? t.refusals[answer.refused] : t.rosterRefusals["unknown-class"]}
    >
      {"refused" in answer && <Button look="primary" onClick={reload}>{t.tryAgain}</Button>}
      <Button onClick={() => replaceWith({ to: "classes" })}>{t.classesOwn}</Button>
    </Message>
  );
}

function ClassPage({ name, pupils, teachers, onChange }: TaughtClass & { onChange(): void }): JSX.Element {
  const [task, setTask] = useState<Task | null>(null);
  const start = (to: Task["to"], players: ListedPlayer[] = []) => () => setTask({ to, players });

  /** `group` is the class's name from now on, or null if it is gone. */
  function finish(group: string | null = name): void {
    // A slow answer must not close a dialog that was opened since.
    setTask((open) => open === task ? null : open);
    if (group === name) onChange();
    else replaceWith({ to: "classes", group: group ?? undefined });
  }

  const Dialog = task && DIALOGS[task.to];
  return (
    <Page
      title={name}
      beside={<IconButton icon="edit" label={t.classRename} onClick={start("renameClass")} />}
      wide
      footer={
        <>
          <LessonButton group={name} />
          <WhiteboardButton group={name} />
        </>
      }
    >
      <div class="roster-teachers">
        <p>{t.classSize(pupils.length)}{teachers.length > 0 && ` · ${t.taughtBy(teachers)}`}</p>
        <Button icon="plus" onClick={start("add")}>{t.classAddPupils}</Button>
      </div>
      {pupils.length > 0 && (
        <div class="roster card">
          <ul>
            {sortedByName(pupils).map((pupil) => (
              <li key={pupil.id}>
                <label>
                  <PlayerSummary player={{ ...pupil, group: null }} />
                  <IconButton icon="edit" label={t.rosterEdit(pupil.name)} onClick={start("edit", [pupil])} />
                </label>
              </li>
            ))}
          </ul>
        </div>
      )}
      <Button look="quiet" icon="bin" onClick={start("deleteClass", pupils)}>{t.classDelete}</Button>
      {Dialog && (
        <Dialog
          key={task.to}
          asTeacher
          into={name}
          players={task.players}
          groups={[]}
          onDone={finish}
          onDelete={start("delete", task.players)}
          onClose={() => setTask(null)}
        />
      )}
    </Page>
  );
}
