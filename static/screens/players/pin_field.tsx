// The field for four digits. It is no password field, since a shared tablet's browser would offer to remember it.
import type { JSX } from "preact";
import { keepDigits } from "../../ui/digits.ts";

export const PIN_LENGTH = 4;

type Props = { label: string; value: string; onInput(digits: string): void };

export function PinField({ label, value, onInput }: Props): JSX.Element {
  return (
    <label class="pin-field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        placeholder="····"
        value={value}
        onInput={({ currentTarget }) => onInput(keepDigits(currentTarget, PIN_LENGTH))}
      />
    </label>
  );
}
