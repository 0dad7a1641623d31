// A labelled choice from a list of values of any type.
import type { JSX } from "preact";

export type SelectProps<T> = {
  label: string;
  value: T;
  options: readonly T[];
  /** Without it, a value is shown as it is. */
  describe?(value: T): string;
  /** The label's class. Without it, the label and the list stand at the two ends of a row. */
  look?: string;
  disabled?: boolean;
  onPick(value: T): void;
};

/** A value that another client has set is shown even if it is not among the options. */
export function Select<T>(
  { label, value, options, describe = String, look = "switch listed", disabled, onPick }: SelectProps<T>,
): JSX.Element {
  const all = options.includes(value) ? options : [value, ...options];
  return (
    <label class={look}>
      <span>{label}</span>
      <select
        disabled={disabled}
        value={String(value)}
        onChange={({ currentTarget }) => onPick(all[currentTarget.selectedIndex])}
      >
        {all.map((option) => <option key={option} value={String(option)}>{describe(option)}</option>)}
      </select>
    </label>
  );
}

/** The whole numbers from one to the other, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
