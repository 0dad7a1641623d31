// The frame of each change to the list: a form that is sent once, and that stays with the reason if it is refused.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedPlayer, PlayerRefusal } from "../../../../game/players/player.ts";
import { shownName } from "../../../core/format.ts";
import { ask, bearing, type Failure } from "../../../core/net/api.ts";
import { useTask } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useIsShown } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/notices.tsx";
import { holdWhileComposing } from "../../../ui/text_form.tsx";
import { t } from "../../../core/language.ts";

/** `onDone` may name the group that the list should show next. */
export type TaskProps = {
  players: ListedPlayer[];
  groups: string[];
  /** The task is on a class of the caller's own, and not on the host's list. */
  asTeacher?: boolean;
  onDone(group?: string | null): void;
  onDelete(): void;
  onClose(): void;
};

/** The sentence that says what was done, or why not. */
export type Sent = { done: string; group?: string | null } | Refused | { problem: string };
type Refused = Failure | { refused: PlayerRefusal; name?: string };

/** Deleting a player with many records takes longer than most requests. */
const PATIENCE = 30_000;

export function askHost<T extends object>(method: string, path: string, body?: object): Promise<T | Refused> {
  return ask(`host/${path}`, { method, body: body && JSON.stringify(body) }, PATIENCE);
}

export function askAsTeacher<T extends object>(
  method: string,
  path: string,
  body?: object,
): Promise<T | Refused> {
  return ask(path, { method, body: body && JSON.stringify(body), headers: bearing() }, PATIENCE);
}

function describe(refusal: Refused): string {
  if (refusal.refused === "name-taken" && refusal.name) return t.groupHasName(shownName(refusal.name));
  return { ...t.refusals, ...t.playerRefusals, ...t.rosterRefusals }[refusal.refused];
}

type Props = Pick<TaskProps, "onDone" | "onClose"> & {
  title: string;
  action: string;
  disabled?: boolean;
  send(): Promise<Sent>;
  children: ComponentChildren;
};

export function TaskDialog({ title, action, disabled, send, onDone, onClose, children }: Props): JSX.Element {
  const [isSending, run] = useTask();
  const [problem, setProblem] = useState("");
  const isShown = useIsShown();
  async function submit(): Promise<void> {
    setProblem("");
    const sent = await send();
    // The dialog may have been closed meanwhile.
    if (!("done" in sent)) {
      return (isShown() ? setProblem : toast)("problem" in sent ? sent.problem : describe(sent));
    }
    toast(sent.done);
    onDone(sent.group);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="roster-form stack"
        onSubmit={(event) => (event.preventDefault(), run(submit))}
        onKeyDown={holdWhileComposing}
      >
        {children}
        <div class="roster-foot stack">
          {problem && <p class="problem" role="alert">{problem}</p>}
          <div class="actions">
            <Button onClick={onClose}>{t.cancel}</Button>
            <Button look="primary" submit disabled={disabled || isSending}>{action}</Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}

type FieldProps = {
  label: string;
  value: string;
  example?: string;
  offers?: string[];
  onInput(text: string): void;
};

export function Field({ label, value, example, offers, onInput }: FieldProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="text"
        autoComplete="off"
        placeholder={example}
        list={offers && "roster-offers"}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {offers && (
        <datalist id="roster-offers">{offers.map((offer) => <option key={offer} value={offer} />)}</datalist>
      )}
    </label>
  );
}

type GroupProps = Pick<FieldProps, "example" | "onInput"> & { group: string; groups: string[] };

export function GroupField({ group, groups, example = t.rosterNoGroup, onInput }: GroupProps): JSX.Element {
  return <Field label={t.rosterGroup} value={group} example={example} offers={groups} onInput={onInput} />;
}
