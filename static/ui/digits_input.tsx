// A text field that keeps to digits while it is typed in.
import type { JSX } from "preact";

/** `label` is for one that stands in no `<label>`. */
type Props = {
  label?: string;
  placeholder: string;
  most: number;
  value: string;
  onInput(digits: string): void;
};

export function DigitsInput({ label, placeholder, most, value, onInput }: Props): JSX.Element {
  return (
    <input
      type="text"
      inputMode="numeric"
      autoComplete="off"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      // A Chinese keyboard may type full-width digits, and those count.
      onInput={({ currentTarget: field }) =>
        onInput(field.value = field.value.normalize("NFKC").replace(/\D/g, "").slice(0, most))}
    />
  );
}
