// Adding a class by pasting its names. What was read is shown before anything is added.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseNames } from "../../../../game/players/class_list.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { AddedClass } from "../../../../game/players/player.ts";
import { ListFile } from "../../lists/list_file_button.tsx";
import { NamesLeftOut } from "./names_left_out.tsx";
import { askHost, GroupField, type Sent, TaskDialog, type TaskProps } from "./task_dialog.tsx";
import { t } from "../../../core/language.ts";

const BLANK = { group: "", pasted: "" };

/** Outlasts the dialog, which a stray tap beside it closes, until the host has the names. */
const draft = signal(BLANK);

/** Names that are added without a group go into `usualGroup`, if there is one. */
type Props = Pick<TaskProps, "groups" | "onDone" | "onClose"> & { usualGroup?: string };

export function ClassDialog({ groups, usualGroup, onDone, onClose }: Props): JSX.Element {
  const typed = draft.value;
  const { group, pasted } = typed;
  const change = (changes: Partial<typeof BLANK>): void =>
    void (draft.value = { ...draft.value, ...changes });
  const list = useMemo(() => parseNames(pasted), [pasted]);
  const { names } = list;
  const isTooMany = names.length > LIMITS.namesPasted;

  async function send(): Promise<Sent> {
    const answer = await askHost<AddedClass>("POST", "players", {
      names: pasted,
      group: group.trim() || usualGroup,
    });
    if ("refused" in answer) return answer;
    if (draft.value === typed) draft.value = BLANK;
    const { added, known } = answer;
    return { done: t.classAdded(added.length, known.length), group: [...added, ...known][0].group };
  }

  return (
    <TaskDialog
      title={t.addClass}
      action={names.length > 0 ? t.classAdd(names.length) : t.addClass}
      disabled={names.length === 0 || isTooMany}
      {...{ send, onDone, onClose }}
    >
      <GroupField
        {...{ group, groups }}
        example={usualGroup ?? t.classGroupExample}
        onInput={(group) => change({ group })}
      />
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
      {names.length > 0 && !group.trim() && !usualGroup && <p class="muted">{t.classNeedsGroup}</p>}
    </TaskDialog>
  );
}
