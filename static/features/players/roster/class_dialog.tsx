// Adding a class by pasting its names. What was read is shown before anything is added.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { parseNames } from "../../../../game/players/class_list.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { AddedClass } from "../../../../game/players/player.ts";
import { ListFile } from "../../lists/list_file_button.tsx";
import { NamesLeftOut } from "./names_left_out.tsx";
import { askAsTeacher, askHost, Field, type Sent, TaskDialog, type TaskProps } from "./task_dialog.tsx";
import { useTeacherFields } from "./teacher_fields.tsx";
import { syncPlayers } from "../../../core/net/player_sync.ts";
import { t } from "../../../core/language.ts";

const BLANK = { group: "", pasted: "" };

/** Outlasts the dialog, which a stray tap beside it closes, until the host has the names. */
const draft = signal(BLANK);

type Props = Pick<TaskProps, "groups" | "asTeacher" | "onDone" | "onClose"> & {
  /** Names that are added without a group go into this one. */
  usualGroup?: string;
  /** The class that gets the names, where there is no choice. */
  into?: string;
  /** What the fields hold at first, in place of the draft. */
  start?: typeof BLANK;
};

export function ClassDialog(
  { groups, asTeacher, usualGroup, into, start, onDone, onClose }: Props,
): JSX.Element {
  useLayoutEffect(() => void (start && (draft.value = start)), []);
  const teacher = useTeacherFields();
  const makesOwn = asTeacher && !into;
  const typed = draft.value;
  const { group, pasted } = typed;
  const wanted = into ?? (group.trim() || usualGroup);
  const change = (changes: Partial<typeof BLANK>): void =>
    void (draft.value = { ...draft.value, ...changes });
  const list = useMemo(() => parseNames(pasted), [pasted]);
  const { names } = list;
  const isTooMany = names.length > LIMITS.namesPasted;

  async function send(): Promise<Sent> {
    const problem = makesOwn && await teacher.become();
    if (problem) return { problem };
    const body = { names: pasted, group: wanted };
    const answer = asTeacher
      ? await askAsTeacher<AddedClass>("POST", "classes", body)
      : await askHost<AddedClass>("POST", "players", body);
    if ("refused" in answer) return answer;
    if (draft.value === typed) draft.value = BLANK;
    // The browser learns that she teaches, and then shows her pupils' requests.
    if (makesOwn) syncPlayers();
    const { added, known } = answer;
    return { done: t.classAdded(added.length, known.length), group: [...added, ...known][0].group };
  }

  return (
    <TaskDialog
      title={into ? t.classAddPupils : t.addClass}
      action={names.length > 0 ? t.classAdd(names.length) : into ? t.classAddPupils : t.addClass}
      disabled={names.length === 0 || isTooMany || (makesOwn && !(wanted && teacher.isReady))}
      {...{ send, onDone, onClose }}
    >
      {makesOwn && teacher.fields}
      {!into && (
        <Field
          label={asTeacher ? t.classNameLabel : t.rosterGroup}
          value={group}
          offers={groups}
          example={usualGroup ?? t.classGroupExample}
          onInput={(group) => change({ group })}
        />
      )}
      <label>
        {t.classNames}
        <textarea
          rows={5}
          placeholder={t.classNamesHelp}
          value={pasted}
          onInput={({ currentTarget }) => change({ pasted: currentTarget.value })}
        />
      </label>
      <ListFile onText={(pasted) => change({ pasted })} />
      {isTooMany
        ? <p class="problem" role="alert">{t.classTooMany(LIMITS.namesPasted)}</p>
        : names.length > 0 && (
          <ul class="names-read" tabIndex={0} aria-label={t.classRead(names.length)}>
            {names.map((name) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
      <NamesLeftOut list={list} />
      {names.length > 0 && !wanted && <p class="muted">{t.classNeedsGroup}</p>}
    </TaskDialog>
  );
}
