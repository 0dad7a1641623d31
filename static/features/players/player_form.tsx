// The dialog for a new player, or for the current one's name, avatar and PIN.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AVATARS } from "../../../game/players/player.ts";
import { nameKey, readName } from "../../../game/core/text.ts";
import { FIRST_THEME, IS_COPY } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { waitingRecords } from "../../core/net/record_outbox.ts";
import { eraseValues, reportValues } from "../../core/storage/player_stored.ts";
import { editMe, guestOrNew, me, signOut, switchTo } from "../../core/storage/players.ts";
import { useTask } from "../../ui/asking.ts";
import { animalUrl } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import { setPin, type Wanted } from "./becoming.ts";
import { useChoosing } from "./choosing.tsx";
import { PIN_LENGTH, PinField } from "./pin_field.tsx";
import { describeFailure } from "./requests.ts";

/** `others` are the players whose names are taken. */
type Props = {
  isNew: boolean;
  others: Wanted[];
  onChoose(wanted: Wanted): void;
  onSaved(): void;
  onClose(): void;
};

export function PlayerForm({ isNew, others, onChoose, onSaved, onClose }: Props): JSX.Element {
  const [player] = useState(() => isNew ? guestOrNew() : me());
  const [text, setText] = useState(player.name ?? "");
  const [avatar, setAvatar] = useState(player.avatar);
  const [digits, setDigits] = useState("");
  const [problem, setProblem] = useState<{ text: string; namesake?: Wanted } | null>(null);
  const [isBusy, run] = useTask();
  const isShown = useIsShown();
  const approval = useChoosing(() => run(() => changePin(digits || null)));

  async function save(): Promise<void> {
    const name = readName(text);
    if ("refused" in name) return setProblem({ text: t.refusals[name.refused] });
    const key = nameKey(name.text);
    const namesake = key !== nameKey(player.name ?? "") &&
      others.find((other) => nameKey(other.name) === key);
    if (namesake) return setProblem({ text: t.nameIsTaken, namesake });
    if (digits && digits.length < PIN_LENGTH) return setProblem({ text: t.pinHasFourDigits });

    if (isNew) switchTo(player);
    editMe({
      ...name.text !== player.name && { name: name.text },
      ...avatar !== player.avatar && { avatar },
    });
    if (digits) await changePin(digits);
    else onSaved();
  }

  async function changePin(pin: string | null): Promise<void> {
    const failure = await setPin(pin);
    // Whoever has closed the dialog may be in a game by now.
    if (isShown()) {
      if (failure?.refused === "needs-approval") {
        return approval.prove({ ...me(), name: text }, t.pinNeedsHost);
      }
      onSaved();
    }
    if (failure) toast(t.pinNotSet(describeFailure(failure)));
  }

  async function forget(): Promise<void> {
    await syncPlayers();
    if (!isShown()) return;
    const isAllSent = me().id && !me().edits && waitingRecords.value.length === 0 &&
      reportValues(player.slot).every(({ text }) => text === undefined);
    if (!isAllSent) return setProblem({ text: t.notAllOnHost });
    signOut(player.slot, { forget: true });
    eraseValues(player.slot);
    onClose();
  }

  return approval.dialog ?? (
    <Dialog title={isNew ? t.newPlayer : t.editMe} onClose={onClose}>
      <TextForm
        label={t.nickname}
        value={text}
        disabled={player.group !== null}
        onInput={setText}
        onSubmit={() => run(save)}
      >
        <Button look="primary" submit>{t.save}</Button>
      </TextForm>
      {player.group !== null && <small class="muted">{t.nameIsHosts}</small>}
      {isBusy && <p class="muted" role="status">{t.loading}</p>}
      {problem && <p class="problem" role="alert">{problem.text}</p>}
      {isNew && problem?.namesake && (
        <Button onClick={() => onChoose(problem.namesake!)}>{t.thatIsMe}</Button>
      )}
      {!IS_COPY && (
        <PinField label={player.hasPin ? t.changedPin : t.optionalPin} value={digits} onInput={setDigits} />
      )}
      <div class="avatar-choices" role="radiogroup" aria-label={t.yourAvatar}>
        {FIRST_THEME.slice(0, AVATARS).map(({ names }, index) => (
          <label key={index}>
            <input type="radio" name="avatar" checked={index === avatar} onChange={() => setAvatar(index)} />
            <img src={animalUrl(index)} alt={names[language.value]} />
          </label>
        ))}
      </div>
      {player.hasPin && (
        <Button look="quiet" icon="lock" onClick={() => run(() => changePin(null))}>{t.removePin}</Button>
      )}
      {player.id && <Button look="quiet" icon="leave" onClick={() => run(forget)}>{t.forgetMeHere}</Button>}
    </Dialog>
  );
}
