// What the host can do to players: edit one, merge two, and group or delete any number. A teacher edits and deletes.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../../../game/players/player.ts";
import { PIN_LENGTH } from "../../../core/storage/pin_check.ts";
import { shownName } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { DigitsInput } from "../../../ui/digits_input.tsx";
import { NeedsField } from "../needs_field.tsx";
import { PlayerSummary } from "./player_summary.tsx";
import {
  askAsTeacher,
  askHost,
  Field,
  GroupField,
  type Sent,
  TaskDialog,
  type TaskProps,
} from "./task_dialog.tsx";
import { t } from "../../../core/language.ts";

const NAMES_SHOWN = 10;

function askAbout(id: string, asTeacher: boolean | undefined, method: string, body?: object) {
  return asTeacher ? askAsTeacher(method, `pupils/${id}`, body) : askHost(method, `players/${id}`, body);
}

export function EditDialog(
  { players: [player], groups, asTeacher, onDone, onDelete, onClose }: TaskProps,
): JSX.Element {
  const [name, setName] = useState(player.name);
  const [group, setGroup] = useState(player.group ?? "");
  const [needs, setNeeds] = useState(player.needs ?? null);
  const [pinTask, setPinTask] = useState<"set" | "reset" | null>(null);
  const [pin, setPin] = useState("");
  const shown = shownName(player.name);

  const sending = (changes: object, done: string) => async (): Promise<Sent> => {
    const answer = await askAbout(player.id, asTeacher, "PATCH", changes);
    return "refused" in answer ? answer : { done };
  };

  if (pinTask === "reset") {
    const send = sending({ pin: null }, t.pinWasReset);
    return (
      <TaskDialog key="reset" title={t.resetPin} action={t.resetPin} {...{ send, onDone, onClose }}>
        <p>{t.resetPinHelp(shown)}</p>
      </TaskDialog>
    );
  }
  if (pinTask === "set") {
    const send = sending({ pin }, t.pinWasGiven);
    return (
      <TaskDialog
        key="set"
        title={t.givePin}
        action={t.save}
        disabled={pin.length < PIN_LENGTH}
        {...{ send, onDone, onClose }}
      >
        <label>
          {t.givePinLabel}
          <DigitsInput placeholder="····" most={PIN_LENGTH} value={pin} onInput={setPin} />
        </label>
        <p>{t.givePinHelp(shown)}</p>
      </TaskDialog>
    );
  }
  const send = sending({ name, group, ...needs !== (player.needs ?? null) && { needs } }, t.rosterSaved);
  return (
    <TaskDialog title={t.rosterEdit(shown)} action={t.save} {...{ send, onDone, onClose }}>
      <Field label={t.nickname} value={name} onInput={setName} />
      {!asTeacher && <GroupField {...{ group, groups }} onInput={setGroup} />}
      <NeedsField needs={needs} onPick={setNeeds} />
      <div class="actions">
        <Button look="quiet" icon="lock" onClick={() => setPinTask("set")}>{t.givePin}</Button>
        {player.hasPin && <Button look="quiet" onClick={() => setPinTask("reset")}>{t.resetPin}</Button>}
        <Button look="quiet" icon="bin" onClick={onDelete}>{t.deletePlayers}</Button>
      </div>
    </TaskDialog>
  );
}

export function GroupDialog({ players, groups, onDone, onClose }: TaskProps): JSX.Element {
  const [group, setGroup] = useState(
    players.every(({ group }) => group === players[0].group) && players[0].group || "",
  );

  async function send(): Promise<Sent> {
    const ids = players.map(({ id }) => id);
    const answer = await askHost<{ players: Player[] }>("POST", "groups", { players: ids, group });
    return "refused" in answer ? answer : { done: t.rosterSaved, group: answer.players[0]?.group };
  }

  return (
    <TaskDialog title={t.moveToGroup} action={t.save} {...{ send, onDone, onClose }}>
      <Names players={players} />
      <GroupField {...{ group, groups }} onInput={setGroup} />
      <small class="muted">{t.moveToGroupHelp}</small>
    </TaskDialog>
  );
}

export function MergeDialog({ players, onDone, onClose }: TaskProps): JSX.Element {
  // The name on a class's list is the likeliest one to keep, and a guest's the least.
  const [kept, setKept] = useState(
    players.find(({ group }) => group) ?? players.find(({ isGuest }) => !isGuest) ?? players[0],
  );

  async function send(): Promise<Sent> {
    const other = players.find((player) => player !== kept)!;
    const answer = await askHost("POST", `players/${other.id}/merge`, { into: kept.id });
    return "refused" in answer ? answer : { done: t.playersMerged };
  }

  return (
    <TaskDialog title={t.mergePlayers} action={t.mergePlayers} {...{ send, onDone, onClose }}>
      <fieldset class="roster">
        <legend>{t.mergeKeep}</legend>
        {players.map((player) => (
          <label key={player.id}>
            <input type="radio" name="kept" checked={player === kept} onChange={() => setKept(player)} />
            <PlayerSummary player={player} />
          </label>
        ))}
      </fieldset>
      <p>{t.mergeHelp}</p>
    </TaskDialog>
  );
}

export function DeleteDialog({ players, asTeacher, onDone, onClose }: TaskProps): JSX.Element {
  /** Deleting someone again is harmless, so a list that was cut short can simply be sent once more. */
  async function send(): Promise<Sent> {
    for (const { id } of players) {
      const answer = await askAbout(id, asTeacher, "DELETE");
      if ("refused" in answer) return answer;
    }
    return { done: t.playersDeleted(players.length) };
  }

  return (
    <TaskDialog
      title={t.deletePlayersTitle(players.length)}
      action={t.deletePlayers}
      {...{ send, onDone, onClose }}
    >
      <Names players={players} />
      <p>{t.deletePlayersHelp}</p>
    </TaskDialog>
  );
}

function Names({ players }: { players: Player[] }): JSX.Element {
  return (
    <ul class="names-read">
      {players.slice(0, NAMES_SHOWN).map(({ id, name }) => (
        <li key={id}>
          <bdi>{shownName(name)}</bdi>
        </li>
      ))}
      {players.length > NAMES_SHOWN && <li>+{players.length - NAMES_SHOWN}</li>}
    </ul>
  );
}
