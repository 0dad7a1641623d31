// The field for four digits. It is no password field, since a shared tablet's browser would offer to remember it.
import type { JSX } from "preact";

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
        onInput={({ currentTarget: field }) => {
          // A Chinese keyboard may type full-width digits.
          field.value = field.value.normalize("NFKC").replace(/\D/g, "").slice(0, PIN_LENGTH);
          onInput(field.value);
        }}
      />
    </label>
  );
}
