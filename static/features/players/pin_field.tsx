// The field for four digits. It is no password field, since a shared tablet's browser would offer to remember it.
import type { JSX } from "preact";
import { PIN_LENGTH } from "../../core/storage/pin_check.ts";
import { DigitsInput } from "../../ui/digits_input.tsx";

type Props = { label: string; value: string; onInput(digits: string): void };

export function PinField({ label, value, onInput }: Props): JSX.Element {
  return (
    <label class="pin-field">
      <span>{label}</span>
      <DigitsInput placeholder="····" most={PIN_LENGTH} value={value} onInput={onInput} />
    </label>
  );
}
