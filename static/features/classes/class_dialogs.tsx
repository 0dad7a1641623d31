// Renaming a class, and deleting one with its pupils.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/language.ts";
import {
  askAsTeacher,
  Field,
  type Sent,
  TaskDialog,
  type TaskProps,
} from "../players/roster/task_dialog.tsx";
import { classLists, renameClassList } from "../whiteboard/stored.ts";

type Props = TaskProps & { into: string };

export function RenameClassDialog({ into: group, onDone, onClose }: Props): JSX.Element {
  const [name, setName] = useState(group);

  async function send(): Promise<Sent> {
    const answer = await askAsTeacher<{ group: string }>("PATCH", "classes", { group, name });
    if ("refused" in answer) return answer;
    renameClassList(group, answer.group);
    return { done: t.rosterSaved, group: answer.group };
  }

  return (
    <TaskDialog title={t.classRename} action={t.save} disabled={!name.trim()} {...{ send, onDone, onClose }}>
      <Field label={t.classNameLabel} value={name} onInput={setName} />
    </TaskDialog>
  );
}

export function DeleteClassDialog({ into: group, players, onDone, onClose }: Props): JSX.Element {
  async function send(): Promise<Sent> {
    const answer = await askAsTeacher("DELETE", `classes?${new URLSearchParams({ group })}`);
    // The answer to an earlier try may have been lost.
    if ("refused" in answer && answer.refused !== "unknown-class") return answer;
    classLists.update((all) => all.filter(({ name }) => name !== group));
    return { done: t.classDeleted, group: null };
  }

  return (
    <TaskDialog title={t.classDelete} action={t.deletePlayers} {...{ send, onDone, onClose }}>
      <p>
        <b>{t.classDeleteHelp(group, players.length)}</b>
      </p>
      <p>{t.deletePlayersHelp}</p>
    </TaskDialog>
  );
}
