// The labelled fields of the editor's options.
import type { JSX } from "preact";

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

type NumberProps = { label: string; value?: number; usual: number; onChange(value?: number): void };

/** A whole number, or nothing for the usual one. */
export function NumberField({ label, value, usual, onChange }: NumberProps): JSX.Element {
  return (
    <label class="deck-field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        maxLength={6}
        placeholder={String(usual)}
        value={value ?? ""}
        onInput={({ currentTarget }) => {
          const digits = currentTarget.value = currentTarget.value.normalize("NFKC").replace(/\D/g, "");
          onChange(digits ? Number(digits) : undefined);
        }}
      />
    </label>
  );
}
