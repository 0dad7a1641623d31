// The labelled fields of the editor's options.
import type { JSX } from "preact";
import { DigitsInput } from "../../../ui/digits_input.tsx";

type SelectProps<T> = {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  onPick(value: T): void;
};

export function SelectField<T>({ label, value, options, onPick }: SelectProps<T>): JSX.Element {
  return (
    <label class="deck-field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onPick(options[Number(currentTarget.value)][0])}
      >
        {options.map(([, text], index) => <option key={index} value={index}>{text}</option>)}
      </select>
    </label>
  );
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
