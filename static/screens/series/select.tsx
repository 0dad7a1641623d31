// A labelled choice from a list of values of any type.
import type { JSX } from "preact";

type Props<T> = {
  label: string;
  value: T;
  options: readonly T[];
  describe(value: T): string;
  onPick(value: T): void;
};

/** A value that another client has set is shown even if it is not among the options. */
export function Select<T>({ label, value, options, describe, onPick }: Props<T>): JSX.Element {
  const all = options.includes(value) ? options : [value, ...options];
  return (
    <label class="switch listed">
      {label}
      <select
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
