// The labelled fields of the editor's options.
import type { JSX } from "preact";
import { DigitsInput } from "../../../ui/digits_input.tsx";
import { Select, type SelectProps } from "../../../ui/select.tsx";

export function SelectField<T>(props: SelectProps<T>): JSX.Element {
  return <Select {...props} look="deck-field" />;
}

const MOST_DIGITS = 6;

type NumberProps = { label: string; value?: number; usual: number; onChange(value?: number): void };

/** A whole number, or nothing for the usual one. */
export function NumberField({ label, value, usual, onChange }: NumberProps): JSX.Element {
  return (
    <label class="deck-field">
      <span>{label}</span>
      <DigitsInput
        placeholder={String(usual)}
        most={MOST_DIGITS}
        value={String(value ?? "")}
        onInput={(digits) => onChange(digits ? Number(digits) : undefined)}
      />
    </label>
  );
}
