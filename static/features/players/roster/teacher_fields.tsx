// What someone must still give before a class can be theirs: a name if they are a guest, and a PIN.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readName } from "../../../../game/core/text.ts";
import { t } from "../../../core/language.ts";
import { directory } from "../../../core/net/directory.ts";
import { PIN_LENGTH } from "../../../core/storage/pin_check.ts";
import { isGuest, isProved, me } from "../../../core/storage/players.ts";
import { DigitsInput } from "../../../ui/digits_input.tsx";
import { setPin } from "../becoming.ts";
import { giveName, namesakesOf } from "../naming.ts";
import { ownName } from "../own_name.ts";
import { describeFailure } from "../requests.ts";
import { Field } from "./task_dialog.tsx";

/** A signal's value: whether a class can be made without asking for anything. */
export function mayMakeClass(): boolean {
  const player = me();
  return directory.value.isHost || (isProved(player) && player.group === null && player.hasPin);
}

/** `become` gives the player what was typed, and resolves with what went wrong, if anything. */
type Teacher = { fields: JSX.Element | null; isReady: boolean; become(): Promise<string | null> };

export function useTeacherFields(): Teacher {
  const [name, setName] = useState("");
  const [pin, setDigits] = useState("");
  const player = me();
  const needsName = isGuest(player);
  const asIs = (): Promise<null> => Promise.resolve(null);
  if (directory.value.isHost) return { fields: null, isReady: true, become: asIs };
  if (!isProved(player) || (player.group !== null && !player.teaches?.length)) {
    const why = (player.group === null ? t.teacherIsTapped : t.teacherIsPupil)(ownName());
    return { fields: <p class="problem" role="alert">{why}</p>, isReady: false, become: asIs };
  }

  async function become(): Promise<string | null> {
    if (needsName) {
      const read = readName(name);
      if ("refused" in read) return t.refusals[read.refused];
      const namesakes = await namesakesOf(read.text);
      if (namesakes.some(({ slot }) => slot !== player.slot)) return t.teacherNameTaken;
      giveName(read.text, { player });
    }
    const outcome = player.hasPin ? player : await setPin(pin, {}, player);
    return "refused" in outcome ? describeFailure(outcome) : null;
  }

  const fields = (
    <>
      {needsName && (
        <Field label={t.teacherName} example={t.teacherNameExample} value={name} onInput={setName} />
      )}
      {!player.hasPin && (
        <label>
          {t.teacherPin}
          <DigitsInput placeholder="····" most={PIN_LENGTH} value={pin} onInput={setDigits} />
          <small class="muted">{t.teacherPinHelp}</small>
        </label>
      )}
      {!needsName && <small class="muted">{t.teacherWillOwn(ownName())}</small>}
    </>
  );
  const isReady = (!needsName || name.trim() !== "") && (player.hasPin || pin.length === PIN_LENGTH);
  return { fields, isReady, become };
}
