// The dialog for a new player, or for the current one's name, avatar, mark and PIN.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AVATARS } from "../../../game/players/player.ts";
import { nameKey, readName } from "../../../game/core/text.ts";
import { FIRST_THEME, IS_COPY } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { waitingRecords } from "../../core/net/record_outbox.ts";
import { eraseValues, reportValues } from "../../core/storage/player_stored.ts";
import { PIN_LENGTH } from "../../core/storage/pin_check.ts";
import {
  editLocal,
  findLocal,
  isProved,
  type LocalPlayer,
  maySetNeeds,
  me,
  newLocal,
  retire,
} from "../../core/storage/players.ts";
import { useTask } from "../../ui/asking.ts";
import { animalUrl } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import { setPin, type Wanted } from "./becoming.ts";
import { useProof } from "./choosing.tsx";
import { isGuestWithThings, playAs } from "./guest.ts";
import { GuestThings } from "./guest_question.tsx";
import { canNameGuest, giveName, type Listed, namesakesOf } from "./naming.ts";
import { NeedsField } from "./needs_field.tsx";
import { PinField } from "./pin_field.tsx";
import { Namesakes } from "./player_buttons.tsx";
import { useAttempts } from "./proof_dialog.tsx";
import { describeFailure } from "./requests.ts";

type Props = {
  isNew: boolean;
  /** The new player is someone else at this screen, so the browser's player stays who they are. */
  isAnother?: boolean;
  onChoose(wanted: Wanted): void;
  onSaved(player: LocalPlayer): void;
  onClose(): void;
};

export function PlayerForm({ isNew, isAnother, onChoose, onSaved, onClose }: Props): JSX.Element {
  const [player] = useState(() => isAnother || (isNew && !canNameGuest()) ? newLocal() : me());
  const [text, setText] = useState(isNew ? "" : player.name ?? "");
  const [avatar, setAvatar] = useState(player.avatar);
  const [needs, setNeeds] = useState(player.needs ?? null);
  const [guest] = useState(() => isNew && !isAnother && isGuestWithThings(me()) && me());
  const [isGuestMine, setGuestMine] = useState(true);
  const [digits, setDigits] = useState("");
  const [problem, setProblem] = useState("");
  const [taken, setTaken] = useState<{ name: string; players: Listed[] } | null>(null);
  const [isBusy, run] = useTask();
  const isShown = useIsShown();
  const proof = useProof();
  const oldPin = useAttempts();

  async function submit(): Promise<void> {
    const read = readName(text);
    if ("refused" in read) return setProblem(t.refusals[read.refused]);
    if (digits && digits.length < PIN_LENGTH) return setProblem(t.pinHasFourDigits);
    setProblem("");
    const found = isNew || nameKey(read.text) !== nameKey(player.name ?? "")
      ? await namesakesOf(read.text)
      : [];
    const players = found.filter(({ slot }) => slot !== player.slot);
    if (!isShown()) return;
    if (players.length > 0) setTaken({ name: read.text, players });
    else await save(read.text, false);
  }

  async function save(name: string, isNamesake: boolean): Promise<void> {
    const named = guest && !isGuestMine ? newLocal() : player;
    if (isNew || name !== named.name) giveName(name, { player: named, isNamesake });
    if (avatar !== named.avatar) editLocal(named.slot, { avatar });
    if (needs !== (named.needs ?? null)) editLocal(named.slot, { needs });
    if (!isAnother) playAs(named.slot, guest && isGuestMine);
    const saved = isAnother ? findLocal(named.slot)! : me();
    if (digits) await changePin(digits, saved);
    else onSaved(saved);
  }

  async function changePin(pin: string | null, whose = me()): Promise<void> {
    if (whose.hasPin) {
      const who = { name: whose.name ?? "", avatar };
      return oldPin.start(
        { who, note: t.typeOldPin, send: (old) => setPin(pin, old), onDone: onSaved },
        "needs-pin",
      );
    }
    const outcome = await setPin(pin, {}, whose);
    // Whoever has closed the dialog may be in a game by now.
    if (isShown()) onSaved(whose);
    if ("refused" in outcome) toast(t.pinNotSet(describeFailure(outcome)));
  }

  async function forget(): Promise<void> {
    await syncPlayers();
    if (!isShown()) return;
    const isAllSent = me().id && !me().edits && waitingRecords.value.length === 0 &&
      reportValues(player.slot).every(({ text }) => text === undefined);
    if (!isAllSent) return setProblem(t.notAllOnHost);
    retire(player.slot, null);
    eraseValues(player.slot);
    onClose();
  }

  const status = (
    <>
      {isBusy && <p class="muted" role="status">{t.loading}</p>}
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
  const forgetButton = !isNew && player.id && (
    <Button look="quiet" icon="leave" onClick={() => run(forget)}>{t.forgetMeHere}</Button>
  );

  if (!isNew && !isProved(me())) {
    return proof.dialog ?? (
      <Dialog title={t.editMe} onClose={onClose}>
        <p>{t.tappedNote}</p>
        <Button look="primary" onClick={proof.askHost}>{t.askTheHost}</Button>
        {status}
        {forgetButton}
      </Dialog>
    );
  }
  return oldPin.dialog ?? (
    <Dialog title={isNew ? t.newPlayer : t.editMe} onClose={onClose}>
      <TextForm
        label={t.nickname}
        value={text}
        disabled={player.group !== null}
        onInput={(text) => (setText(text), setTaken(null))}
        onSubmit={() => run(submit)}
      >
        <Button look="primary" submit>{t.save}</Button>
      </TextForm>
      {player.group !== null && <small class="muted">{t.nameIsHosts}</small>}
      {status}
      {taken && (
        <Namesakes
          {...taken}
          onChoose={onChoose}
          onAnother={() => run(() => save(taken.name, true))}
        />
      )}
      {guest && !taken && (
        <>
          <Switch label={t.keepGuestThings} on={isGuestMine} onChange={setGuestMine} />
          <GuestThings guest={guest} />
        </>
      )}
      {!IS_COPY && (
        <PinField label={player.hasPin ? t.changedPin : t.optionalPin} value={digits} onInput={setDigits} />
      )}
      <NeedsField needs={needs} disabled={!maySetNeeds(player)} onPick={setNeeds} />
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
      {forgetButton}
    </Dialog>
  );
}
